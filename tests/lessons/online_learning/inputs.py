"""What this notebook promises about graded inputs, and random inputs that keep the promises."""

from math import log2

import linclass_reference as ref
from tests.exercises.promises import conventions, exact
from tests.exercises.valid_inputs import usual


def every_case(name, values):
    if name != "bag_of_words":
        both = name != "precision_recall"
        conventions(values, labels={-1, 1}, both=both, whole={"y", "n_epochs", "order"})


def _texts(train_texts, texts, min_count):
    assert all(type(part) is list and part for part in (train_texts, texts))
    assert all(type(text) is str for text in train_texts + texts)
    assert ref.bag_of_words(train_texts, texts, min_count).shape[1] >= 1


def _counts(X, y, smoothing):
    assert smoothing > 0 and X.min() >= 0 and not (X % 1).any()


def _some_positive(scores, y):
    assert y.max() == 1


def _perceptron(X, y, n_epochs):
    assert n_epochs >= 1 and X.any(axis=1).all()
    exact(X)


def _clear_margins(X, y, l2, order):
    for t, i in enumerate(order[:20], 1):
        margin = y[i] * X[i] @ ref.pegasos(X, y, l2, order[: t - 1])
        assert abs(margin - 1) > 1e-4 or (margin == 1 and t == 2 and log2(l2) % 1 == 0)


def any_texts(rng):
    def texts():
        letters = list("aabbzAZ   '1_é\n")
        return ["".join(rng.choice(letters, rng.integers(12))) for _ in range(rng.integers(1, 6))]

    return [*texts(), "a a a"], texts(), int(rng.integers(1, 4))


def _word_counts(v, rng):
    v.update(X=abs(2 * v["X"]).round(), smoothing=v["l2"])


def _passes(v, rng):
    v["n_epochs"] = v["max_epochs"] + 1


def _visits(v, rng):
    v.update(l2=rng.uniform(0.05, 2), order=rng.integers(len(v["y"]), size=v["n_steps"]))


PROMISES = {
    "averaged_perceptron": _perceptron,
    "bag_of_words": _texts,
    "fit_multinomial_nb": _counts,
    "pegasos": _clear_margins,
    "precision_recall": _some_positive,
}
VALID = {
    "averaged_perceptron": usual("averaged_perceptron", _passes),
    "bag_of_words": any_texts,
    "fit_multinomial_nb": usual("fit_multinomial_nb", _word_counts),
    "pegasos": usual("pegasos", _visits),
    "precision_recall": usual("precision_recall"),
}
