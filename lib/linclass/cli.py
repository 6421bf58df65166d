"""The `linclass` command as students have it. The staff command adds its own folder of commands.

A command is a module with `add_arguments(parser)` and `run(args) -> int`, whose first line is its
summary. Only the module that was asked for is imported, and it imports anything heavy inside
`run`, so that help is instant.
"""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType

from linclass import commands
from linclass.errors import UserError
from linclass.files import explain


def main(argv: Sequence[str] | None = None, folders: Sequence[ModuleType] = (commands,)) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # any name prints, in any locale
    parser = argparse.ArgumentParser("linclass", description="A course on linear classifiers.")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    found = {
        path.stem: (folder, path)
        for folder in folders
        for path in sorted(Path(folder.__path__[0]).glob("[!_.]*.py"))
    }
    for name, (folder, path) in found.items():
        summary = path.read_text("utf-8").partition("\n")[0].strip('"')
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name in argv[:1]:
            module = import_module(f"{folder.__name__}.{name}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    args, others = parser.parse_known_args(argv)
    if others and "others" not in args:  # only a command that hands them on accepts any
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    args.others = others
    try:
        return args.run(args)
    except (UserError, OSError) as error:
        cause = explain(error) if isinstance(error, OSError) else error
        print(f"linclass: {cause}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nlinclass: interrupted. Run the same command again to go on.", file=sys.stderr)
        return 130
