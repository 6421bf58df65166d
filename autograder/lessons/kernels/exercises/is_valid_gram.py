"""Cases, hints and known mistakes for `is_valid_gram`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, between, decimals, halves, pick, signs
from linclass.lessons.kernels import judges
from linclass_reference import is_valid_gram


def gram(X: Array) -> Array:
    return X @ X.T


def cases(rng: Rng) -> Cases:
    a, small = int(rng.integers(8, 40)) / 10, between(rng, 0.0011, 0.0014)
    yield "valid, with negative entries", (np.array([[a, -a - 0.5], [-a - 0.5, 3 * a]]),)
    yield "positive entries, but a negative eigenvalue", (np.array([[a, a + 1], [a + 1, a]]),)
    yield "valid and singular", (gram(np.outer(halves(rng, 3), [1.0])),)
    K = np.array([[a + 1, 0.5], [1, a + 1]])
    yield "not symmetric", (pick(rng, K, K.T.copy()),)
    yield "valid, with a point at the origin", (np.diag(pick(rng, [0, a], [a, 0])),)
    yield "all zeros", (np.zeros(pick(rng, (1, 1), (2, 2), (3, 3))),)
    yield "one negative number", (np.array([[-a]]),)
    yield "a zero, then a negative number, on the diagonal", (np.diag([0, -a]),)
    yield (
        "a positive determinant from two negative eigenvalues",
        (np.full((3, 3), a + 1) - np.eye(3),),
    )
    K = gram(halves(rng, 3, 2)[[0, 1, 2, 2]])
    K[0, 1] = K[1, 0] = K[0, 0] + K[1, 1] + a
    yield "a repeated point, so a zero determinant, and a negative eigenvalue", (K,)
    flips = np.outer(*[signs(rng, 3)] * 2)
    yield (
        "every 2 by 2 block is valid, but the whole is not",
        (a * flips * (1.75 * np.eye(3) - 0.75),),
    )
    yield (
        "singular, with an eigenvalue that rounding made negative",
        (gram(decimals(rng, 4, 2)) - 1e-13 * np.eye(4),),
    )
    yield "symmetric but for rounding", (gram(decimals(rng, 3, 4) / 10) + 1e-13 * np.eye(3, k=1),)
    yield "a slightly negative eigenvalue", (gram(halves(rng, 3, 2) + [2, 0]) - small * np.eye(3),)
    K = gram(decimals(rng, 22, 3)) + np.eye(22)
    K[tuple(rng.choice(np.arange(8, 22), 2, replace=False))] += small
    yield "a large matrix, slightly asymmetric in one entry", (K,)
    yield "a large valid matrix of low rank", (gram(decimals(rng, 22, 3) / 2),)


exercise = Exercise(
    is_valid_gram,
    cases=cases,
    judge=judges.valid_or_not,
    points=2,
    hints=(
        "There are two tests: symmetry, and no negative eigenvalue. Do symmetry first, as "
        "`np.linalg.eigvalsh` reads only one triangle.",
        "Rounding can turn an eigenvalue of 0 into -1e-15. Allow a tolerance in both tests, well "
        "above 1e-12 and well below 1e-3.",
    ),
)


@exercise.mistake(
    "no tolerance for eigenvalues",
    "You reject a valid matrix whose smallest eigenvalue is zero, up to rounding. Singular "
    "matrices can be valid, so allow eigenvalues slightly below zero.",
)
def no_tolerance_for_eigenvalues(K: Array) -> object:
    values = np.linalg.eigvalsh(K)
    return np.allclose(K, K.T) and values[0] >= -5e-14


@exercise.mistake(
    "singular matrices rejected",
    "You reject valid matrices that are singular. Their smallest eigenvalue is 0, or just below it "
    "after rounding, so the test needs a small negative tolerance.",
)
def singular_matrices_rejected(K: Array) -> object:
    return np.allclose(K, K.T) and np.linalg.eigvalsh(K)[0] > 1e-10


@exercise.mistake(
    "symmetry not tested",
    "You accept a matrix that is not symmetric. Eigenvalues cannot tell you that, so test it "
    "separately.",
)
def symmetry_not_tested(K: Array) -> object:
    return np.linalg.eigvalsh(K)[0] >= -1e-8


@exercise.mistake(
    "exact symmetry",
    "You demand exact symmetry, which rounding can spoil. Allow a small tolerance.",
)
def exact_symmetry(K: Array) -> object:
    return np.array_equal(K, K.T) and np.linalg.eigvalsh(K)[0] >= -1e-8


@exercise.mistake(
    "entries for eigenvalues",
    "You test the signs of the entries. Positive semidefinite is about eigenvalues: a valid "
    "matrix can have negative entries, and an invalid one none.",
)
def entries_for_eigenvalues(K: Array) -> object:
    return np.allclose(K, K.T) and K.min() >= 0


@exercise.mistake(
    "diagonal only",
    "A diagonal with no negative entry is necessary, but not enough. Test the eigenvalues.",
)
def diagonal_only(K: Array) -> object:
    return np.allclose(K, K.T) and np.diag(K).min() >= 0


@exercise.mistake(
    "determinant",
    "You test the determinant, the product of the eigenvalues. A zero, or a second negative "
    "one, hides a negative eigenvalue: test the smallest.",
)
def determinant(K: Array) -> object:
    return np.allclose(K, K.T) and np.linalg.det(K) >= -1e-8


@exercise.mistake(
    "tolerance too loose",
    "Your tolerance lets through a fault of over a thousandth, which is far more than "
    "rounding. Choose one between 1e-12 and 1e-3.",
)
def tolerance_too_loose(K: Array) -> object:
    return abs(K - K.T).max() < 0.01 and np.linalg.eigvalsh(K)[0] >= -0.01


@exercise.mistake(
    "symmetry only",
    "You accept every symmetric matrix. A Gram matrix also has no negative eigenvalue.",
)
def symmetry_only(K: Array) -> object:
    return np.allclose(K, K.T)


@exercise.mistake(
    "determinant and diagonal",
    "A determinant and a diagonal that are not negative are necessary, but not enough. Test "
    "the smallest eigenvalue.",
)
def determinant_and_diagonal(K: Array) -> object:
    return np.allclose(K, K.T) and min(np.linalg.det(K), *np.diag(K)) >= -1e-8
