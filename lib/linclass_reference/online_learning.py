"""Notebook 10: online learning, on text. Labels are -1 and +1."""

import re
from collections import Counter

import numpy as np

from linclass_reference._arguments import checked


def _lists_of_texts(train_texts: list[str], texts: list[str], **_: object) -> None:
    for name, given in ("train_texts", train_texts), ("texts", texts):
        if isinstance(given, str) or not all(isinstance(text, str) for text in given):
            raise ValueError(f"{name} must be a list of str, one for each message.")


def _counts_of_both_classes(X: np.ndarray, y: np.ndarray, smoothing: float) -> None:
    if smoothing <= 0:
        raise ValueError(f"smoothing must be above 0, not {smoothing:g}.")
    if X.min() < 0:
        raise ValueError(f"X must hold counts, but it holds {X.min():g}.")
    if y.min() == y.max():
        raise ValueError("y must hold both classes.")


def _a_pass_or_more(n_epochs: int, **_: object) -> None:
    if n_epochs < 1:
        raise ValueError("n_epochs must be 1 or more, or there is nothing to average.")


def _a_penalty_and_row_numbers(y: np.ndarray, l2: float, order: np.ndarray, **_: object) -> None:
    if l2 <= 0:
        raise ValueError(f"l2 must be above 0, not {l2:g}.")
    if not all(isinstance(i, int | np.integer) and 0 <= i < len(y) for i in order):
        raise ValueError(f"order must list integers from 0 to {len(y) - 1}.")


def _some_positive(y: np.ndarray, **_: object) -> None:
    if y.max() < 1:
        raise ValueError("Recall needs at least one label of +1.")


@checked(_lists_of_texts, as_given="train_texts texts", whole="min_count")
def bag_of_words(train_texts: list[str], texts: list[str], min_count: int) -> np.ndarray:
    """Count the words of each text. The training texts decide which words have a column.

    train_texts: the training messages.
    texts: the messages to transform.
    min_count: how often a word must occur, in all of train_texts together, to have a column.

    Returns the counts, shape (len(texts), m), with the columns' words in sorted order.
    """
    totals = Counter(re.findall("[a-z]+", " ".join(train_texts).lower()))
    vocabulary = sorted(word for word in totals if totals[word] >= min_count)
    column = {word: j for j, word in enumerate(vocabulary)}
    counts = np.zeros((len(texts), len(vocabulary)))
    for i, text in enumerate(texts):
        for word in re.findall("[a-z]+", text.lower()):
            if word in column:
                counts[i, column[word]] += 1
    return counts


@checked(_counts_of_both_classes)
def fit_multinomial_nb(X: np.ndarray, y: np.ndarray, smoothing: float) -> tuple[np.ndarray, float]:
    """Fit multinomial naive Bayes, and write it as a linear classifier.

    X: word counts, one message a row, shape (n, d).
    y: labels, -1 or +1, shape (n,). Both occur.
    smoothing: what is added to each word's count in each class. It is above 0.

    Returns (w, b), shape (d,) and a number: X @ w + b is the log-odds of class +1.
    """
    spam = X[y == 1].sum(axis=0) + smoothing
    ham = X[y == -1].sum(axis=0) + smoothing
    w = np.log(spam / spam.sum()) - np.log(ham / ham.sum())
    b = np.log(np.sum(y == 1) / np.sum(y == -1))
    return w, float(b)


@checked(_some_positive)
def precision_recall(scores: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Trace precision and recall as the threshold falls through the scores.

    scores: one for each message, shape (n,). They may tie.
    y: labels, -1 or +1, shape (n,). At least one is +1.

    Returns (precision, recall), with one entry each for every distinct score, from high to low.
    """
    precision, recall = [], []
    for threshold in np.unique(scores)[::-1]:
        flagged = scores >= threshold
        caught = np.sum(y[flagged] == 1)
        precision.append(caught / np.sum(flagged))
        recall.append(caught / np.sum(y == 1))
    return np.array(precision), np.array(recall)


@checked(_a_pass_or_more, whole="n_epochs")
def averaged_perceptron(X: np.ndarray, y: np.ndarray, n_epochs: int) -> np.ndarray:
    """Run the perceptron from zero, rows in order, and average the weights over every visit.

    X: points, one a row, shape (n, d).
    y: labels, -1 or +1, shape (n,).
    n_epochs: the number of passes, 1 or more. All of them are made.

    Returns the mean of the weights held after each visit, shape (d,).
    """
    theta = np.zeros(X.shape[1])
    total = np.zeros(X.shape[1])
    for _ in range(n_epochs):
        for x_i, y_i in zip(X, y):
            if y_i * (theta @ x_i) <= 0:
                theta = theta + y_i * x_i
            total += theta
    return total / (len(y) * n_epochs)


@checked(_a_penalty_and_row_numbers, as_given="order")
def pegasos(X: np.ndarray, y: np.ndarray, l2: float, order: np.ndarray) -> np.ndarray:
    """Train an SVM from zero, by one subgradient step for each row that is visited.

    X: points, one a row, shape (n, d).
    y: labels, -1 or +1, shape (n,).
    l2: the strength of the penalty, lambda. It is above 0.
    order: the row numbers to visit, as integers. It may repeat or omit rows, or be empty.

    Returns the weights after the last visit, shape (d,).
    """
    theta = np.zeros(X.shape[1])
    for t, i in enumerate(order, start=1):
        subgradient = l2 * theta
        if y[i] * (theta @ X[i]) < 1:
            subgradient = subgradient - y[i] * X[i]
        theta = theta - subgradient / (l2 * t)
    return theta


class SpamFilter:
    """A spam filter of your own design. It is made with no arguments."""

    def fit(self, texts: list[str], y: np.ndarray) -> None:
        """Learn from messages and their labels: +1 for spam, and -1 for the rest."""
        self.train_texts = [self._with_clues(text) for text in texts]
        X = bag_of_words(self.train_texts, self.train_texts, 1)
        self.w, self.b = fit_multinomial_nb(X, y, 0.5)

    def predict(self, texts: list[str]) -> np.ndarray:
        """Return a label, -1 or +1, for each message, shape (len(texts),)."""
        X = bag_of_words(self.train_texts, [self._with_clues(text) for text in texts], 1)
        return np.where(X @ self.w + self.b >= 2, 1, -1)  # above 0, to favour precision

    def _with_clues(self, text: str) -> str:
        # The bag keeps only letters, so invent a word for each clue that it would lose.
        digits = sum(character.isdigit() for character in text)
        clues = {
            "xxdigit": digits >= 1,
            "xxdigits": digits >= 5,
            "xxmanydigits": digits >= 10,
            "xxnumber": re.search(r"\d{5}", text),
            "xxprice": re.search(r"£|\dp", text),
            "xxshort": len(text) < 80,
        }
        return " ".join([text, *(word for word, found in clues.items() if found)])
