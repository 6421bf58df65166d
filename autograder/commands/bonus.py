"""Add points or a per cent to a total: one student's, or a list's."""

import argparse

from autograder.commands import _adjusting

add_arguments = _adjusting.add_arguments


def run(args: argparse.Namespace) -> int:
    return _adjusting.run(args, "bonus", 1)
