"""Judges for the exercises whose answer is not unique."""

import numpy as np

from linclass.checks.compare import Wrong, as_shape
from linclass.checks.suite import Attempt
from linclass.checks.values import show


def evenly_spread(attempt: Attempt) -> None:
    """It needs no facts: the labels and k say it all."""
    y, k = attempt.args
    folds = as_shape(attempt.got, y.shape)
    got = f"Got: {show(attempt.got)}"
    if len(strays := folds[~np.isin(folds, np.arange(k))]):
        raise Wrong(
            f"A fold number must be a whole number from 0 to {k - 1}, but one is {strays[0]:g}.",
            got,
            seen="too high" if strays[0] == k else "no fold",
        )
    counts = {label: [int(np.sum(folds[y == label] == f)) for f in range(k)] for label in (-1, 1)}
    for label, found in counts.items():
        if max(found) - min(found) > 1:
            raise Wrong(
                f"The folds hold {found} rows of class {label:+}. These counts may differ by at "
                "most 1.",
                got,
                seen=list(counts.values()),
            )
