"""What every kind of keyed question has. A kind adds `prompt`, `key`, `wrong_key`,
`explanation` and `judge`, and a reader of its answers in `linclass.checks.forms`. Where the key
depends on a draw, `judge` takes one, and the others are for that of the worked notebooks."""

import msgspec

from autograder.settings import Points
from linclass.checks.verdict import Verdict


class Keyed(
    msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True, omit_defaults=True
):
    name: str
    notebook: str
    section: str
    points: Points | None = None


def wrong_answer(given: object, explanation: str, why: str = "", mistake: str = "") -> Verdict:
    headline = f"You answered {given}, which is wrong. {why}".strip()
    return Verdict("failed", f"{headline}\n{explanation}", mistake if why else "")
