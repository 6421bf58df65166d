"""The usual judge. An exercise whose answer is not unique has one in its lesson's `judges.py`.

Students can read those files, so a judge holds no exercise's formula. It works from facts that the
build recorded in `attempt.expected`.
"""

from linclass.checks.compare import require_equal
from linclass.checks.suite import Attempt


def equal(attempt: Attempt) -> None:
    require_equal(attempt.got, attempt.expected)
