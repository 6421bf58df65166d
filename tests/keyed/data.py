"""Small data sets and comparisons, for the runs in each lesson's keys.py."""

import numpy as np

import linclass_reference as ref
from linclass import datasets
from linclass.qp import solve_qp

X, y = datasets.blobs(20, distance=1.5, seed=0)
y01, THETA = datasets.zero_one(y), np.array([0.7, -0.4])
S, t = datasets.separable(12, seed=0)
LINE, ENDS = np.array([[-1.0], [1.0]]), np.array([-1, 1])


def same(a, b):
    return np.allclose(np.hstack([a]), np.hstack([b]), atol=1e-4)


def hard(X, y):
    return solve_qp(*ref.hard_margin_qp(X, y))
