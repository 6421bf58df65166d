"""Cases, hints and known mistakes for `fit_multinomial_nb`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, between, pick, reference, signs, until


def cases(rng: Rng) -> Cases:
    def messages(n: int, d: int, most: int = 3) -> tuple[Array, Array]:
        """Some word is repeated, and the classes hold different numbers of words."""
        return until(
            lambda: (rng.integers(most + 1, size=(n, d)).astype(float), signs(rng, n)),
            lambda data: data[0].max() > 1 and data[1] @ data[0].sum(axis=1) != 0,
        )

    yield "three messages", (*messages(3, 3), 1.0)
    yield "a smoothing other than 1", (*messages(4, 3), pick(rng, 0.5, 2.0, 3.0))
    yield "one message in each class", (*messages(2, 4), 1.0)
    for label in (1, -1):
        X, y = messages(5, 3)
        X[y == label, 0], X[y != label, 0] = 0, 2
        yield f"a word that class {label:+} never uses", (X, y, between(rng, 0.1, 0.9))
    X, y = messages(5, 3)
    yield "a word that nobody uses", (np.insert(X, 1, 0, axis=1), y, pick(rng, 0.5, 1.0))
    X, y = messages(4, 3)
    yield "a message with no words", (np.vstack([X, [0, 0, 0]]), np.append(y, y[0]), 1.0)
    X, y = messages(3, 2)
    yield "a class with no words", ((X + [1, 0]) * (y == y[0])[:, None], y, 0.5)
    yield "one word", (*messages(5, 1), 2.0)
    X, y = messages(4, 5)
    X[y == y[0], 0] = 0
    yield "a tiny smoothing", (X, y, between(rng, 1e-6, 9e-6))
    X = messages(24, 7, 9)[0]
    yield "many messages, and rare spam", (X, rng.permutation([1] * 3 + [-1] * 21), 1.5)


exercise = Exercise(
    reference.fit_multinomial_nb,
    cases=cases,
    points=3,
    hints=(
        "For each class, add up its rows of `X`. That gives every word's count in the class. Add "
        "the smoothing, and divide by what makes the d numbers sum to 1.",
        "A word's weight compares its two probabilities, by the logarithm of their ratio. The bias "
        "does the same for the priors, which count messages and not words.",
    ),
)


def _fit(X: Array, y: Array, above: float, below: float) -> tuple[Array, float]:
    """`above` is added to each count, and `below` to each class's total."""
    p, q = ((X[y == c].sum(axis=0) + above) / (X[y == c].sum() + below) for c in (1, -1))
    return np.log(p / q), np.log(np.mean(y > 0) / np.mean(y < 0))


@exercise.mistake(
    "total not smoothed",
    "Your word probabilities do not sum to 1. Each of the d counts grows by `smoothing`, so the "
    "class's total grows by d times that.",
)
def total_not_smoothed(X: Array, y: Array, smoothing: float, times: int = 1) -> object:
    return _fit(X, y, smoothing, times * smoothing)


exercise.vary(total_not_smoothed, times=(0, 2))


@exercise.mistake(
    "total grows by d",
    "You add d to the class's total. That is right only when `smoothing` is 1.",
)
def total_grows_by_d(X: Array, y: Array, smoothing: float) -> object:
    return _fit(X, y, smoothing, X.shape[1])


@exercise.mistake("always adds 1", "You add 1 to each count, whatever `smoothing` is.")
def always_adds_1(X: Array, y: Array, smoothing: float) -> object:
    return _fit(X, y, 1, X.shape[1])


@exercise.mistake(
    "divides by messages",
    "You divide a word's count by the number of messages in the class. Divide by the number of "
    "words in them.",
)
def divides_by_messages(X: Array, y: Array, smoothing: float) -> object:
    extra = smoothing * X.shape[1]
    p, q = ((X[y == c].sum(axis=0) + smoothing) / (np.sum(y == c) + extra) for c in (1, -1))
    return np.log(p / q), _fit(X, y, 1, 1)[1]


@exercise.mistake(
    "presence", "You count the messages that hold a word. Count every time that it occurs."
)
def presence(X: Array, y: Array, smoothing: float) -> object:
    return _fit(X > 0, y, smoothing, smoothing * X.shape[1])


@exercise.mistake(
    "classes swapped", "These are the log-odds of class -1. Class +1 goes on top of each ratio."
)
def classes_swapped(X: Array, y: Array, smoothing: float) -> object:
    return _fit(X, -y, smoothing, smoothing * X.shape[1])


@exercise.mistake(
    "one prior", "Your bias is the logarithm of one prior. It is that of the ratio of the two."
)
def one_prior(X: Array, y: Array, smoothing: float) -> object:
    return _fit(X, y, smoothing, smoothing * X.shape[1])[0], np.log(np.mean(y > 0))


@exercise.mistake(
    "priors from words",
    "Your priors are the classes' shares of the words. They are their shares of the messages.",
)
def priors_from_words(X: Array, y: Array, smoothing: float) -> object:
    w = _fit(X, y, smoothing, smoothing * X.shape[1])[0]
    return w, np.log(X[y > 0].sum() / X[y < 0].sum())


@exercise.mistake(
    "priors smoothed", "You smooth the priors too. Only the words' counts are smoothed."
)
def priors_smoothed(X: Array, y: Array, smoothing: float) -> object:
    w = _fit(X, y, smoothing, smoothing * X.shape[1])[0]
    return w, np.log((np.sum(y > 0) + smoothing) / (np.sum(y < 0) + smoothing))
