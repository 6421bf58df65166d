"""Each graded key, settled by a run. A function returns its question's answer."""

import numpy as np

import linclass_reference as ref
from linclass.qp import solve_qp
from tests.keyed.data import S, X, hard, same, t


def tf_03_a():
    z = hard(np.array([[-1.0, 0], [1, 0], [0, 1]]), np.array([-1, -1, 1]))
    return same(ref.margin_width(z[:2]), np.sqrt(2))


def tf_03_b():
    return same(hard(S, t)[:2], hard(S + [5, -3], t)[:2])


def tf_03_c():
    widths = [ref.margin_width(hard(np.column_stack([S, new]), t)[:3]) for new in X[:12].T]
    return min(widths) >= ref.margin_width(hard(S, t)[:2]) - 1e-9


def tf_03_d():
    w, b = solve_qp(np.diag([1, 0]), [0, 0], [[-1, 1], [-1, -1]], [-1, -5])
    assert same([w, b], [3, 2])
    return same(-b / w, 0)
