"""Judges for the exercises whose answer is not unique."""

import numpy as np

from linclass.checks.compare import Wrong, WrongForm, as_finite, as_shape, close
from linclass.checks.suite import Attempt
from linclass.checks.values import show


def valid_or_not(attempt: Attempt) -> None:
    """Whether a matrix is a Gram matrix."""
    answer = as_shape(attempt.got, ())
    if answer not in (0, 1):
        raise WrongForm(f"The result should be True or False, but it is {show(attempt.got)}.")
    if answer != attempt.expected:
        raise Wrong(f"It should return {attempt.expected} here, but it returned {bool(answer)}.")
    # So that a constant answer earns nothing, it must also get a plain opposite case right.
    opposite = np.diag([1.0, -1.0 if answer else 1.0])
    if as_shape(attempt.call(opposite), ()) != 1 - answer:
        raise Wrong(
            f"It is right to return {bool(answer)} here, but for {show(opposite)} it should return "
            f"{not answer}, and does not.",
            seen="the same for its opposite",
        )


def same_dot_products(attempt: Attempt) -> None:
    """Facts: other points Z, and the kernel's values among the rows of X and Z together."""
    X, c = attempt.args
    Z, kernel = attempt.expected
    n = len(X)
    features = as_finite(as_shape(attempt.got, (n, None)))
    own = features @ features.T
    if not close(own, kernel[:n, :n]):
        raise Wrong(
            "The dot products of your features are not the kernel's values.",
            f"The kernel:   {show(kernel[:n, :n])}\nYour Φ @ Φ.T: {show(own)}",
            seen=own,
        )
    others = as_shape(attempt.call(Z, c), (len(Z), None), f"The result for {show(Z)}")
    if others.shape[1] != features.shape[1] or not close(
        np.vstack([features, others]) @ others.T, kernel[:, n:]
    ):
        raise Wrong(
            "Your features give the kernel among the rows of X, but not with the features of other "
            "points, Z, from a second call.",
            f"Z = {show(Z)}",
            seen="fits only X",
        )
