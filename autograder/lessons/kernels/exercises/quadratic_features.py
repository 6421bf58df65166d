"""Cases, hints and known mistakes for `quadratic_features`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, between, decimals, halves, pick
from linclass.lessons.kernels import judges
from linclass_reference import polynomial_kernel, quadratic_features


def cases(rng: Rng) -> Cases:
    c = pick(rng, 0.5, 3.0, 4.0)
    yield "two features", (halves(rng, 2, 2), c)
    yield "c = 0", (halves(rng, 3, 2), 0.0)
    yield "one feature", (halves(rng, 3, 1), c)
    yield "one point", (halves(rng, 1, 3), c)
    yield "three features", (decimals(rng, 3, 3), between(rng, 0.1, 0.9))
    yield "a feature that is always zero", (halves(rng, 3, 2) * rng.permutation(2) + 0.0, c)
    yield "more features than points", (decimals(rng, 2, 6), between(rng, 2.5, 6))
    yield "many points", (decimals(rng, 21, 4), between(rng, 1.1, 1.9))


def others_and_kernel(X: Array, c: float) -> tuple[Array, Array]:
    Z = np.vstack([X[:2, ::-1] + 0.5, np.arange(X.shape[1]) % 3 - 1.5])
    both = np.vstack([X, Z])
    return Z, polynomial_kernel(both, both, 2, c)


exercise = Exercise(
    quadratic_features,
    cases=cases,
    judge=judges.same_dot_products,
    facts=others_and_kernel,
    points=3,
    hints=(
        "Multiply out (xᵀz + c)² for two features by hand. Write each term as (something of x) "
        "times (the same thing of z).",
        "There are three groups of terms: products of two features, single features, and a "
        "constant. A term's coefficient is shared between x and z, so each side takes its square "
        "root.",
        "It must work for any number of columns. Using all d² ordered pairs of features is fine, "
        "and needs no coefficient.",
    ),
)


def _features(X: Array, cross: float, linear: float, constant: float) -> Array:
    j, k = np.triu_indices(X.shape[1], 1)
    return np.c_[X**2, cross * X[:, j] * X[:, k], linear * X, np.full(len(X), constant)]


@exercise.mistake(
    "cross terms lack root 2",
    "Your cross terms count only once. xⱼxₖ occurs twice in the square, so its feature needs "
    "a factor √2, or must be listed in both orders.",
)
def cross_terms_lack_root_2(X: Array, c: float) -> object:
    return _features(X, 1, np.sqrt(2 * c), c)


@exercise.mistake(
    "coefficients not rooted",
    "You put a term's whole coefficient into its feature. The dot product multiplies two "
    "features, so each takes the square root.",
)
def coefficients_not_rooted(X: Array, c: float) -> object:
    return _features(X, 2, 2 * c, c**2)


@exercise.mistake(
    "cross terms left out",
    "The products of two different features are missing. (xᵀz)² has a term for every pair.",
)
def cross_terms_left_out(X: Array, c: float) -> object:
    return _features(X, 0, np.sqrt(2 * c), c)


@exercise.mistake(
    "constant rooted",
    "Your constant feature is √c, which adds c to the dot product. The kernel's constant term "
    "is c².",
)
def constant_rooted(X: Array, c: float) -> object:
    return _features(X, np.sqrt(2), np.sqrt(2 * c), np.sqrt(c))


@exercise.mistake(
    "linear terms lack root 2",
    "Your single features add c·xᵀz to the dot product. The square has twice that.",
)
def linear_terms_lack_root_2(X: Array, c: float) -> object:
    return _features(X, np.sqrt(2), np.sqrt(c), c)


@exercise.mistake(
    "c taken as 1",
    "These features are right only for c = 1. The single features and the constant depend on c.",
)
def c_taken_as_1(X: Array, c: float) -> object:
    return _features(X, np.sqrt(2), np.sqrt(2), 1)


@exercise.mistake(
    "c ignored",
    "These are the features of (xᵀz)². With c > 0 the square also has linear terms and a constant.",
)
def c_ignored(X: Array, c: float) -> object:
    return _features(X, np.sqrt(2), 0, 0)


@exercise.mistake(
    "factorises the Gram matrix",
    "Your features fit only the rows of this X. Each row's features must depend on that row "
    "alone, so that those of two separate calls fit together.",
)
def factorises_the_gram_matrix(X: Array, c: float) -> object:
    values, vectors = np.linalg.eigh((X @ X.T + c) ** 2)
    return vectors * np.sqrt(values.clip(0))


@exercise.mistake(
    "two features only",
    "Your map is written out for exactly two features. X can have any number of columns.",
)
def two_features_only(X: Array, c: float) -> object:
    return _features(X[:, [0, 1]], np.sqrt(2), np.sqrt(2 * c), c)


@exercise.mistake(
    "kernel for features",
    "These are the kernel's values. Return the features whose dot products give them.",
)
def kernel_for_features(X: Array, c: float) -> object:
    return (X @ X.T + c) ** 2
