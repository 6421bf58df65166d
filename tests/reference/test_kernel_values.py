"""Kernels against their definitions, and Gram matrices against their properties."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.spatial.distance import cdist
from sklearn.metrics import pairwise

import linclass_reference as ref

seeds = st.integers(0, 2**32)


@given(seeds, st.integers(1, 4), st.integers(1, 4), st.floats(0, 3))
def test_polynomial_kernels(seed, d, degree, c):
    X, Z = np.split(np.random.default_rng(seed).normal(size=(8, d)), [5])
    expected = pairwise.polynomial_kernel(X, Z, degree, gamma=1, coef0=c)
    assert_allclose(ref.polynomial_kernel(X, Z, degree, c), expected, atol=1e-12)
    products = ref.quadratic_features(X, c) @ ref.quadratic_features(Z, c).T
    assert_allclose(products, (X @ Z.T + c) ** 2, atol=1e-12)


@pytest.mark.parametrize("n, d", [(1, 1), (7, 3), (230, 2), (230, 15)])
@pytest.mark.parametrize("offset, gap", [(0, 0), (1e9, 0), (0, 50), (0, 1e4), (0, 1e10)])
def test_rbf_is_accurate_far_from_the_origin(n, d, offset, gap):
    X = np.random.default_rng(0).normal(size=(n, d)) + offset
    X[::2] += gap  # two clusters, so that centring cannot bring both near the origin
    for Z in X, X[: n // 2 + 1] + 0.5:
        K = ref.rbf_kernel(X, Z, 0.3)
        assert_allclose(K, np.exp(-0.3 * cdist(X, Z, "sqeuclidean")), rtol=1e-9, atol=1e-300)
        assert K.max() <= 1


@given(seeds, st.integers(1, 120), st.sampled_from([1e-3, 1, 30, 1e3]))
def test_gram_matrices_are_valid(seed, n, scale):
    X = scale * np.random.default_rng(seed).normal(size=(n, 3))
    X[n // 2] = X[0]
    assert ref.is_valid_gram(X @ X.T)
    assert ref.is_valid_gram(ref.polynomial_kernel(X, X, 3, 1))
    assert ref.is_valid_gram(ref.rbf_kernel(X, X, 0.5))


@pytest.mark.parametrize(
    "K, valid",
    [
        ([[0]], True),
        ([[1, 1], [1, 1]], True),
        ([[1, 0], [0, -9e-13]], True),
        ([[1, 9e-13], [0, 1]], True),
        ([[1, 0], [0, -2e-3]], False),
        ([[1, 2e-3], [0, 1]], False),
        ([[1, 2], [2, 1]], False),
        ([[1, 1], [1, 0]], False),  # (x.z - 1)^2 at x = 0 and x = 1
    ],
)
def test_is_valid_gram(K, valid):
    assert ref.is_valid_gram(K) is valid
