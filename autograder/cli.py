"""The `linclass` command as staff have it."""

from collections.abc import Sequence

from linclass import cli

STAFF_COMMANDS = {
    "grade": "grade a notebook, a folder, or a zip from an LMS",
    "mark": "mark the written answers of a graded class",
    "override": "set a student's mark by hand, with a reason",
    "report": "write marks, feedback and the class report again, without regrading",
    "demo": "make a synthetic class of 60, grade it and write its reports",
    "gradescope": "write a Gradescope autograder zip for one notebook",
    "release": "write what students get, as a folder and a zip",
    "build": "generate the notebooks and tests from the masters",
}


def main(argv: Sequence[str] | None = None) -> int:
    staff = {name: (f"autograder.commands.{name}", text) for name, text in STAFF_COMMANDS.items()}
    return cli.main(argv, cli.COMMANDS | staff)
