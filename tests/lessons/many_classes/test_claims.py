"""What the notebook says of the digits holds over many splits, and not only on the one shown."""

import numpy as np
import pytest
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import cross_val_predict

from linclass import datasets
from linclass.lessons.many_classes import digits, figures

SEEDS = range(figures.SPLITS)


def test_softmax_is_usually_ahead_by_about_one_image_in_200():
    together, apart = np.array([figures.error_rates(seed) for seed in SEEDS]).T
    assert np.mean(together < apart) > 0.6
    assert np.mean(apart - together) == pytest.approx(1 / 200, abs=0.001)
    assert np.std(together) > np.mean(apart - together)


def test_the_temperature_undoes_the_penalty():
    weak, medium, usual, strong = (
        np.array([figures.calibration(seed, l2) for seed in SEEDS]).T for l2 in (0.001, 0.1, 1, 10)
    )
    assert weak[0].min() > 1 > max(usual[0].max(), strong[0].max())
    assert weak[2].mean() / weak[1].mean() == pytest.approx(0.8, abs=0.03)
    assert strong[2].mean() < strong[1].mean() / 2
    assert medium[2].mean() > medium[1].mean()


@pytest.mark.parametrize("seed", SEEDS)
def test_the_usual_fit_is_timid_and_knows_a_zero_by_its_middle(seed):
    train, _, (X, y) = digits.split(seed)
    W = digits.weights(*train, 1)
    assert digits.confidence(X @ W).mean() < np.mean(np.argmax(X @ W, axis=1) == y) - 0.04
    zero = W[:64, 0].reshape(8, 8)
    assert zero[3:5, 3:5].min() == -np.abs(zero).max()
    assert np.abs(W[:64].reshape(8, 8, 10)[:, [0, 7]]).mean() < 0.1


def with_edges(rows):
    squares = rows.reshape(-1, 8, 8)
    return np.hstack([rows, *(abs(np.diff(squares, axis=a)).reshape(-1, 56) for a in (1, 2))])


def confusions(seed, features):
    train, valid, _ = digits.split(seed)
    pixels, labels = np.vstack([train[0], valid[0]])[:, :64], np.append(train[1], valid[1])
    X = datasets.with_constant(features(pixels))
    counts = confusion_matrix(labels, cross_val_predict(digits.model(1), X, labels, cv=5))
    return np.triu(counts + counts.T, 1)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_model_answer_finds_the_commonest_confusion_and_reduces_it(seed):
    before, after = confusions(seed, lambda rows: rows), confusions(seed, with_edges)
    assert before[1, 8] == before.max() > after[1, 8]
    assert after.sum() < 0.8 * before.sum()
