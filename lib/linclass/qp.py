"""Quadratic programs in the course's standard form, solved by Clarabel."""

from contextlib import suppress

import clarabel
import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from linclass.errors import UserError

ROUNDING = 1e-9  # asymmetry or negative curvature below this share of P's size is rounding
AIM, ACCEPT = 1e-12, 1e-8  # the accuracy that the solver tries for, and the least that we return
SMALL = 1e-3  # an optimal value below this, once scaled, has lost too many digits
VIOLATION = 1e-6  # the most by which a returned z may break a scaled constraint


class QPError(UserError):
    """The matrices are not a convex quadratic program with a solution. The message says why."""


class Infeasible(QPError):
    """No z satisfies all the constraints."""


class Unbounded(QPError):
    """The objective falls without limit inside the constraints."""


def solve_qp(
    P: ArrayLike,
    q: ArrayLike,
    G: ArrayLike,
    h: ArrayLike,
    A: ArrayLike | None = None,
    c: ArrayLike | None = None,
) -> np.ndarray:
    """The z that minimises ½zᵀPz + qᵀz subject to Gz ≤ h and, if they are given, Az = c.

    P must be symmetric and positive semidefinite, and q, h and c flat. Multiplying the
    objective or any row by a positive number does not change the answer.
    Raises Infeasible, Unbounded, or their parent QPError for any other problem.
    """
    P, q = _objective(P, q)
    if (A is None) != (c is None):
        raise QPError("Give both A and c for the equalities Az = c, or neither.")
    if A is None or c is None:
        A, c = np.zeros((0, len(q))), np.zeros(0)
    A, c = _constraints("A", A, "c", c, len(q))
    G, h = _constraints("G", G, "h", h, len(q))
    with suppress(QPError):
        return _scale_and_solve(P, q, np.vstack([A, G]), np.concatenate([c, h]), len(c))
    # Now and then the solver stalls on a sound problem, and another row order frees it.
    return _scale_and_solve(P, q, np.vstack([A, G[::-1]]), np.concatenate([c, h[::-1]]), len(c))


def _scale_and_solve(
    P: np.ndarray, q: np.ndarray, rows: np.ndarray, limits: np.ndarray, equalities: int
) -> np.ndarray:
    # Choose a unit for each unknown that brings the constraints' numbers close to 1.
    units = _largest(limits) / _largest(rows, axis=0)
    P, q, rows = P * np.outer(units, units), q * units, rows * units
    row_sizes = _largest(rows, axis=1)
    rows, limits = rows / row_sizes[:, None], limits / row_sizes

    size = _largest(np.append(P, q))
    z, value = _solve(P / size, q / size, rows, limits, equalities)
    if abs(value) < SMALL:
        # The solver's tolerance on a small objective is absolute, so magnify it and solve again.
        size *= max(abs(value), AIM)
        z, _ = _solve(P / size, q / size, rows, limits, equalities)
    return z * units


def _solve(
    P: np.ndarray, q: np.ndarray, rows: np.ndarray, limits: np.ndarray, equalities: int
) -> tuple[np.ndarray, float]:
    """Clarabel's solution and its value. The first rows are the equalities."""
    settings = clarabel.DefaultSettings()
    settings.verbose = False
    settings.max_threads = 1
    settings.static_regularization_constant = AIM
    settings.tol_infeas_abs = settings.tol_infeas_rel = AIM
    settings.tol_gap_abs = settings.tol_gap_rel = settings.tol_feas = AIM
    settings.reduced_tol_gap_abs = settings.reduced_tol_gap_rel = settings.reduced_tol_feas = ACCEPT
    cones = [clarabel.ZeroConeT(equalities), clarabel.NonnegativeConeT(len(rows) - equalities)]
    upper, matrix = sparse.csc_array(np.triu(P)), sparse.csc_array(rows)
    solution = clarabel.DefaultSolver(upper, q, matrix, limits, cones, settings).solve()

    status = str(solution.status).removeprefix("Almost")
    if status == "Solved":
        z = np.array(solution.x)
        excess = rows @ z - limits
        excess[:equalities] = np.abs(excess[:equalities])
        if excess.max(initial=0) <= VIOLATION:
            return z, solution.obj_val
    if status == "PrimalInfeasible":
        raise Infeasible(
            "No z satisfies all the constraints at once, so there is nothing to minimise over. "
            "For a hard-margin SVM, this means that no plane separates the two classes."
        )
    if status == "DualInfeasible":
        raise Unbounded(
            "The objective falls without limit, so there is no minimum. "
            "Look for a missing constraint, or one with the wrong sign."
        )
    raise QPError(
        "The solver could not reach an accurate answer. This happens when the constraints can "
        "only just be met, or the numbers differ hugely in size. Try standardising the features."
    )


def _numbers(name: str, value: ArrayLike) -> np.ndarray:
    try:
        array = np.asarray(value).astype(float, casting="same_kind")
    except (TypeError, ValueError):
        raise QPError(f"{name} must be a rectangular array of real numbers.") from None
    if not np.isfinite(array).all():
        raise QPError(f"{name} contains NaN or infinity. Every entry must be a finite number.")
    return array


def _objective(P: ArrayLike, q: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """P and q, checked to describe a convex objective."""
    P, q = _numbers("P", P), _numbers("q", q)
    if P.ndim != 2 or P.shape[0] != P.shape[1] or P.size == 0:
        raise QPError(
            f"P must be square, with a row and a column for each unknown, but its shape is "
            f"{P.shape}."
        )
    if q.shape != (len(P),):
        raise QPError(
            f"q must be flat, with an entry for each row of P: shape {(len(P),)}, not {q.shape}."
        )
    unit = P / _largest(P)
    if np.abs(unit - unit.T).max() > ROUNDING:
        raise QPError("P must be symmetric, but P[i, j] and P[j, i] differ.")
    if np.linalg.eigvalsh(unit)[0] < -ROUNDING * len(P):
        raise QPError(
            "P has a negative eigenvalue, so the objective curves downwards in some direction "
            "and the problem is not convex. Check the sign of P: the solver minimises."
        )
    return P, q


def _constraints(
    left: str, rows: ArrayLike, right: str, limits: ArrayLike, unknowns: int
) -> tuple[np.ndarray, np.ndarray]:
    """Both sides of some constraints, checked, and scaled so each row's largest entry is 1."""
    rows, limits = _numbers(left, rows), _numbers(right, limits)
    if rows.ndim != 2 or rows.shape[1] != unknowns:
        raise QPError(
            f"{left} must be a matrix with a row for each constraint and a column for each of the "
            f"{unknowns} unknowns, but its shape is {rows.shape}."
        )
    if limits.shape != (len(rows),):
        raise QPError(
            f"{right} must be flat, with an entry for each row of {left}: "
            f"shape {(len(rows),)}, not {limits.shape}."
        )
    sizes = _largest(rows, axis=1)
    # A row of zeros compares 0 with its limit, so only the limit's sign matters.
    return rows / sizes[:, None], np.where(rows.any(axis=1), limits / sizes, np.sign(limits))


def _largest(array: np.ndarray, axis: int | None = None) -> np.ndarray:
    """The largest absolute entry, or 1 where all are zero, so that it is safe to divide by."""
    largest = np.abs(array).max(axis=axis, initial=0)
    return np.where(largest > 0, largest, 1)
