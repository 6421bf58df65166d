"""The course's data. Every loader returns `(X, y)`: floats `(n, d)` and integer labels `(n,)`.

Labels are -1/+1, except in `challenger` and `breast_cancer`, which belong to the 0/1 notebooks.
CREDITS.md, beside this file, says where the real data comes from.
"""

from linclass.datasets.prepare import Data, split, standardise, with_constant, zero_one
from linclass.datasets.real import breast_cancer, challenger, digits, penguins
from linclass.datasets.toy import blobs, correlated_pair, moons, rings, separable, xor

__all__ = [
    "Data",
    "blobs",
    "breast_cancer",
    "challenger",
    "correlated_pair",
    "digits",
    "moons",
    "penguins",
    "rings",
    "separable",
    "split",
    "standardise",
    "with_constant",
    "xor",
    "zero_one",
]
