"""Assertions on one case, which several lessons' inputs.py share."""

from fractions import Fraction

import numpy as np

WHOLE = {"i", "j", "degree", "n_steps", "max_epochs", "y"}


def conventions(v, labels, both=False, whole=WHOLE):
    """Finite floats, but for the parameters in `whole`; and, if `both`, every label occurs."""
    for parameter, value in v.items():
        assert np.isfinite(value).all()
        if parameter != "s" and np.asarray(value).dtype != bool:
            kind = int if parameter in whole else float
            assert value.dtype == kind if isinstance(value, np.ndarray) else type(value) is kind
    if "y" in v:
        found = set(np.ravel(v["y"]))
        assert found == labels if both else found <= labels
    assert "w" not in v or v["w"].any()
    assert "alpha" not in v or v["alpha"].min() >= 0


def exact(*arrays):
    """Short binary fractions: their products and sums are the same in any order."""
    assert all(Fraction(x).denominator <= 2**20 for a in arrays for x in np.ravel(a).tolist())


def moderate_scores(theta, X=None, x=None, **_):
    assert abs((x if X is None else X) @ theta).max() <= 30


def separates(X, y, w=None, u=None, b=0):
    assert (y * (X @ (u if w is None else w) + b)).min() > 0.001
