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


def own_03(w1, w2, b, p1, p2, q1, q2, r1, r2):
    """Twice the distance from the plane to the nearest point, by projecting onto the line."""
    points = np.array([[p1, p2], [q1, q2], [r1, r2]])
    assert list(np.sign(points @ [w1, w2] + b)) == [1, 1, -1]
    squares = np.linalg.lstsq(np.array([[-w2], [w1]]), (points - [-b / w1, 0]).T)[1]
    return 2 * np.sqrt(squares.min())
