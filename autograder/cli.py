"""The `linclass` command as staff have it."""

from collections.abc import Sequence

from autograder import commands
from linclass import cli
from linclass import commands as for_students


def main(argv: Sequence[str] | None = None) -> int:
    return cli.main(argv, (for_students, commands))
