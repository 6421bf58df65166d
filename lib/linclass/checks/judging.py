"""The usual judge. An exercise whose answer is not unique has one in its lesson's `judges.py`.

Students can read those files, so a judge holds no exercise's formula. It works from facts that the
build recorded in `attempt.expected`.
"""

import numpy as np

from linclass.checks.bars import Scores
from linclass.checks.compare import Wrong, as_shape, require_equal
from linclass.checks.suite import Attempt


def equal(attempt: Attempt) -> None:
    require_equal(attempt.got, attempt.expected)


def predictions(attempt: Attempt) -> Scores:
    """An open task's usual judge. Precision and recall are those of the label 1."""
    truth = np.asarray(attempt.expected)
    got = as_shape(attempt.got, truth.shape)
    labels = np.unique(truth)
    if not np.isin(got, labels).all():
        raise Wrong(
            f"Each prediction should be one of the labels {labels.tolist()}, but one is "
            f"{got[~np.isin(got, labels)][0]:g}. Return labels, and not scores or probabilities."
        )
    hits = np.sum((got == 1) & (truth == 1))
    return {
        "accuracy": float(np.mean(got == truth)),
        "precision": float(hits / max(1, np.sum(got == 1))),
        "recall": float(hits / max(1, np.sum(truth == 1))),
    }
