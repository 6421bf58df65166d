"""The `linclass` command as students have it. The staff command adds to the same table.

A command is a module with `add_arguments(parser)` and `run(args) -> int`. Only the module that
was asked for is imported, and it imports anything heavy inside `run`, so that help is instant.
"""

import argparse
import io
import sys
from collections.abc import Mapping, Sequence
from importlib import import_module

from linclass.errors import UserError

COMMANDS = {
    "lab": ("linclass.commands.lab", "open JupyterLab on your own copy of the course"),
    "quiz": ("linclass.commands.quiz", "export the practice questions to Anki"),
}


def main(
    argv: Sequence[str] | None = None, commands: Mapping[str, tuple[str, str]] = COMMANDS
) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # any name prints, in any locale
    parser = argparse.ArgumentParser("linclass", description="A course on linear classifiers.")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, (module_name, summary) in commands.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name in argv[:1]:
            module = import_module(module_name)
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    args, others = parser.parse_known_args(argv)
    if others and "others" not in args:  # only a command that hands them on accepts any
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    args.others = others
    try:
        return args.run(args)
    except (UserError, OSError) as error:
        print(f"linclass: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nlinclass: interrupted. Run the same command again to go on.", file=sys.stderr)
        return 130
