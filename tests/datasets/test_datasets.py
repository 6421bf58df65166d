import subprocess
import sys

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog

from linclass import datasets

TOYS = [
    datasets.blobs,
    datasets.separable,
    datasets.xor,
    datasets.rings,
    datasets.moons,
    datasets.correlated_pair,
]
seeds = st.integers(0, 10_000)


def is_separable(X, y):
    rows = np.where(y > 0, -1, 1)[:, None] * datasets.with_constant(X)
    return linprog(np.zeros(rows.shape[1]), rows, -np.ones(len(y)), bounds=(None, None)).success


def test_challenger_gives_the_published_fit():
    X, y = datasets.challenger()
    assert (X.shape, y.sum(), X.min(), X.max()) == ((23, 1), 7, 53, 81)
    slope, intercept = sm.Logit(y, datasets.with_constant(X)).fit(disp=False).params
    assert (round(slope, 4), round(intercept, 3)) == (-0.2322, 15.043)


@pytest.mark.parametrize(
    ("load", "shape", "counts", "separable"),
    [
        (lambda: datasets.penguins("Adelie", "Gentoo"), (274, 2), {-1: 151, 1: 123}, True),
        (lambda: datasets.penguins("Adelie", "Chinstrap"), (219, 2), {-1: 151, 1: 68}, False),
        (lambda: datasets.digits(3, 8), (357, 64), {-1: 183, 1: 174}, True),
        (datasets.breast_cancer, (569, 30), {0: 357, 1: 212}, True),
        (datasets.challenger, (23, 1), {0: 16, 1: 7}, False),
    ],
)
def test_real_data_is_as_the_notebooks_say(load, shape, counts, separable):
    X, y = load()
    assert (X.shape, X.dtype, y.dtype) == (shape, np.float64, np.int64)
    assert dict(zip(*np.unique(y, return_counts=True))) == counts
    assert is_separable(datasets.standardise(X), y) == separable


@pytest.mark.parametrize("pair", [("Adelie", "Adelie"), ("Adelie", "Emperor"), (0, 1)])
def test_a_bad_choice_of_classes_lists_the_good_ones(pair):
    with pytest.raises(ValueError, match="Adelie.*Chinstrap.*Gentoo"):
        datasets.penguins(*pair)


@given(st.sampled_from(TOYS), st.integers(2, 50), seeds)
def test_toys_are_seeded_and_balanced(make, n, seed):
    X, y = make(n, seed=seed)
    assert (len(X), y.shape, set(y)) == (n, (n,), {-1, 1})
    assert abs(y.sum()) <= 1
    assert np.array_equal(X, make(n, seed=seed)[0])
    assert not np.array_equal(X, make(n, seed=seed + 1)[0])


@pytest.mark.parametrize("make", TOYS)
def test_one_point_is_refused(make):
    with pytest.raises(ValueError, match="at least 2 points"):
        make(1)


@pytest.mark.parametrize("make", TOYS[:5])
def test_only_the_separable_toy_is_separable(make):
    assert is_separable(*make()) == (make is datasets.separable)


@given(st.integers(2, 50), st.floats(0.01, 2), seeds)
def test_separable_has_the_margin_asked_for(n, margin, seed):
    X, y = datasets.separable(n, margin, seed)
    distance = y * X.sum(axis=1) / np.sqrt(2)
    assert [distance[y == label].min() for label in (-1, 1)] == pytest.approx([margin] * 2)


def test_only_the_first_pair_is_correlated():
    X, y = datasets.correlated_pair(20_000, d=4)
    expected = np.eye(4)
    expected[0, 1] = expected[1, 0] = 0.9
    assert np.cov(X[y == 1].T) == pytest.approx(expected, abs=0.05)


@given(st.integers(10, 80), seeds)
def test_split_uses_each_row_once_with_its_label(n, seed):
    parts = datasets.split(np.arange(n)[:, None], np.arange(n), 0.5, 0.25, seed=seed)
    assert sorted(np.concatenate([y for _, y in parts])) == list(range(n))
    assert all(np.array_equal(X[:, 0], y) for X, y in parts)
    assert [len(y) for _, y in parts] == pytest.approx([n / 2, n / 4, n / 4], abs=1)


@pytest.mark.parametrize("shares", [(), (70,), (0.5, 0.5), (-0.1,)])
def test_split_refuses_impossible_shares(shares):
    with pytest.raises(ValueError, match="less than 1"):
        datasets.split(*datasets.blobs(), *shares)


def test_standardise_uses_the_training_rows_and_spares_a_constant_column():
    train = np.array([[1.0, 0.1], [3.0, 0.1]])
    scaled = datasets.standardise(np.array([[5.0, 0.1]]), like=train)
    assert scaled == pytest.approx(np.array([[3, 0]]))


def test_importing_loads_nothing_heavy():
    code = "import sys; from linclass import confirm, datasets, figures, style; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"matplotlib", "scipy", "sklearn"} & set(loaded)
