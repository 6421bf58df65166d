"""Each graded key, settled by a run. A function returns its question's answer."""

import numpy as np
from sklearn.naive_bayes import MultinomialNB

import linclass_reference as ref
from tests.keyed.data import X, same, y


def tf_10_a():
    tables = np.random.default_rng(0).integers(9, size=(200, 3, 2))
    return any(ref.fit_multinomial_nb(counts, [1, -1, -1], 1)[0].min() > 1e-12 for counts in tables)


def tf_10_b():
    rows = 3 * X / np.linalg.norm(X, axis=1, keepdims=True)
    order = np.random.default_rng(0).integers(len(y), size=50)
    return all(np.linalg.norm(ref.pegasos(rows, y, 0.5, order[:t])) < 6 + 1e-9 for t in range(50))


def tf_10_c():
    precision, recall = ref.precision_recall(X[:, 0], y)
    return same(precision[np.sum(y > 0) - 1], recall[np.sum(y > 0) - 1])


def tf_10_d():
    return same(ref.fit_multinomial_nb([[1, 0], [5, 0]], [1, -1], 1)[0][1], 0)


def tf_10_e():
    rows, labels = np.tile(X, (5, 1)), np.tile(y, 5)
    last = ref.train_perceptron(rows, labels, 1)[0]
    longer = np.vstack([rows, np.tile(last, (100, 1))]), np.append(labels, [1] * 100)
    return same(ref.averaged_perceptron(rows, labels, 1), ref.averaged_perceptron(*longer, 1))


def own_10(d, prior, spam, ham, free_spam, lunch_spam, free_ham, lunch_ham):
    counts = np.zeros((3, int(d)))
    counts[0, :3] = free_ham, lunch_ham, ham - free_ham - lunch_ham
    counts[1, :3] = free_spam, lunch_spam, spam - free_spam - lunch_spam
    counts[2, :2] = 2, 1
    model = MultinomialNB(alpha=1, class_prior=[1 - prior, prior]).fit(counts[:2], [0, 1])
    return np.diff(model.predict_log_proba(counts[2:])).item()
