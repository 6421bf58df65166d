"""Export the practice questions to Anki."""

import argparse
from pathlib import Path

from linclass.errors import UserError
from linclass.files import write_whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--anki", metavar="FILE", type=Path, required=True, help="such as linclass.apkg"
    )
    parser.epilog = "To practise on this computer, open the quiz notebook in `linclass lab`."


def run(args: argparse.Namespace) -> int:
    from linclass.quiz import anki, bank

    path: Path = args.anki
    if path.is_dir():
        raise UserError(f"{path} is a folder. Name a file, such as {path / 'linclass.apkg'}.")
    if path.suffix.lower() != ".apkg":  # Anki opens nothing else, and other files stay unharmed
        path = path.with_name(f"{path.name}.apkg")
    write_whole(path, anki.package())
    print(f"Wrote {len(bank.questions())} cards to {path}. Open it with Anki, on any device.")
    return 0
