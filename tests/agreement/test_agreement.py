"""No tick in Jupyter is followed by a lost mark, and no wrong answer gets full marks."""

from tests.agreement.survey import survey
from tests.agreement.ways import WRITING


def test_the_grader_agrees_with_a_real_kernel(tmp_path):
    counts, faults = survey(range(0, len(WRITING), 2), tmp_path)
    assert faults == []
    assert counts["right", "tick", "passed"] >= 5 and counts["wrong", "no tick", "failed"] >= 2
