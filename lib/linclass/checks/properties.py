"""The judges. Most exercises have one right value; the others are judged by a property.

Students can read this file, so a judge holds no exercise's formula. It works from facts that the
build recorded in `attempt.expected`.
"""

from linclass.checks.compare import require_equal
from linclass.checks.suite import Attempt


def equal(attempt: Attempt) -> None:
    require_equal(attempt.got, attempt.expected)
