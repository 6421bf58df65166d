"""Evidence for the statements on notebook 08."""

import numpy as np
from scipy.stats import binom
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, LeaveOneOut, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

from linclass import datasets
from linclass.lessons.generalisation.data import heart_disease, known_odds
from linclass.quiz.demo_tools import curves, perceptron, svm
from linclass.quiz.demos import Evidence


def perfect_fit() -> Evidence:
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(2030, 60)), rng.choice([-1, 1], 2030)
    model = svm(X[:30], y[:30])
    training, fresh = 1 - model.score(X[:30], y[:30]), 1 - model.score(X[30:], y[30:])
    return Evidence(
        fresh < 0.45,
        f"On 30 random labels with 60 random features, an SVM's training error is {training:.0%}. "
        f"On 2,000 fresh points it is {fresh:.0%}.",
    )


def twice_the_points() -> Evidence:
    sizes = np.array([100, 200, 400, 800])
    spread = binom.std(sizes, 0.2) / sizes
    return Evidence(
        spread[1] < 0.55 * spread[0],
        f"With a true error of 20%, the measured one has a standard deviation of {spread[0]:.1%} "
        f"on 100 points, {spread[1]:.1%} on 200 and {spread[2]:.1%} on 400.",
        curves(sizes, {"standard deviation": spread}, xlabel="test points", ylim=(0, 0.045)),
    )


def winner_is_flattered() -> Evidence:
    measured = np.random.default_rng(0).binomial(100, 0.2, size=(2000, 50)) / 100
    winner = np.minimum.accumulate(measured, axis=1).mean(axis=0)
    return Evidence(
        winner[-1] < 0.19,
        "Fifty models each have a true error of 20%, and make independent mistakes on 100 points. "
        f"Over 2,000 contests, the winner's mean score is {winner[-1]:.1%}.",
        curves(np.arange(1, 51), {"the winner's mean error": winner}, xlabel="models compared"),
    )


def svm_always_wins() -> Evidence:
    X, y = datasets.digits()
    gains = []
    for seed in range(40):
        train, test = datasets.split(X, y, 0.1, seed=seed)
        gains.append(svm(*train).score(*test) - perceptron(*train, fit_intercept=True).score(*test))
    losses = np.sum(np.array(gains) < 0)
    return Evidence(
        losses == 0,
        f"On 40 training sets of digits, the SVM gains {np.mean(gains):.1%} of accuracy on "
        f"average. The perceptron is better on {losses} of them.",
    )


def sorted_rows() -> Evidence:
    X, y = datasets.blobs(90, distance=1.5)
    order = np.argsort(y)
    blocks, mixed = (
        1 - cross_val_score(LogisticRegression(), X[order], y[order], cv=folds).mean()
        for folds in (KFold(3), 3)
    )
    return Evidence(
        blocks > mixed + 0.1,
        f"With 90 rows sorted by label, three blocks give an error of {blocks:.0%}. Three "
        f"stratified folds give {mixed:.0%}.",
    )


def every_support_vector_missed() -> Evidence:
    X, y = datasets.split(*datasets.digits(), 0.1)[0]
    support = len(svm(X, y).support_)
    missed = np.sum(cross_val_score(svm(X, y), X, y, cv=LeaveOneOut()) == 0)
    return Evidence(
        missed == support,
        f"Of {len(y)} digit images, {support} are support vectors. Leave-one-out gets {missed} "
        "wrong.",
    )


def small_c_is_steady() -> Evidence:
    prices, fresh = np.logspace(-2, 2, 5), known_odds(300, 99)[0]
    samples = [known_odds(60, seed)[:2] for seed in range(15)]
    variance = [
        np.var([LogisticRegression(C=C).fit(*s).predict_proba(fresh) for s in samples], 0).mean()
        for C in prices
    ]
    return Evidence(
        variance[0] < variance[-1],
        f"Over 15 training sets, the predicted probabilities have a variance of {variance[0]:.3f} "
        f"at $C = 0.01$, and {variance[-1]:.3f} at $C = 100$.",
        curves(prices, {"variance": variance}, xlabel="C", xscale="log"),
    )


def prior_fades() -> Evidence:
    def pull(n: int, seed: int) -> float:
        fits = [LogisticRegression(C=C).fit(*known_odds(n, seed)[:2]).coef_ for C in (0.1, 1e4)]
        return float(np.linalg.norm(fits[0] - fits[1]))

    sizes = [100, 300, 1000, 3000]
    moved = [np.mean([pull(n, seed) for seed in range(5)]) for n in sizes]
    return Evidence(
        moved[-1] < moved[0] / 2,
        f"The penalty with $C = 0.1$ moves the weights by {moved[0]:.2f} with 100 points, and by "
        f"{moved[-1]:.2f} with 3,000. Each is the mean of five samples.",
        curves(sizes, {"distance moved": moved}, xlabel="training points", xscale="log"),
    )


def selection_is_harmless() -> Evidence:
    rng, y, errors = np.random.default_rng(0), np.resize([-1, 1], 40), []
    for X in rng.normal(size=(8, 40, 1000)):
        before = cross_val_score(LogisticRegression(), SelectKBest().fit_transform(X, y), y)
        inside = cross_val_score(make_pipeline(SelectKBest(), LogisticRegression()), X, y)
        errors.append([1 - before.mean(), 1 - inside.mean()])
    leaky, honest = np.mean(errors, axis=0)
    return Evidence(
        leaky > honest - 0.1,
        f"On eight sets of pure noise, selecting 10 features first gives a mean error of "
        f"{leaky:.0%}. Selecting them inside each fold gives {honest:.0%}.",
    )


def renumbering_codes() -> Evidence:
    X, y = heart_disease()
    codes = X[:, [2]]

    def change(encode: object) -> float:
        before, after = (
            make_pipeline(encode, LogisticRegression()).fit(c, y).predict_proba(c)
            for c in (codes, np.where(codes == 1, 5, codes))
        )
        return float(abs(before - after).max())

    raw, encoded = change("passthrough"), change(OneHotEncoder())
    return Evidence(
        encoded < 1e-3,
        f"We rename chest pain 1 as 5. With the code as one number, a probability changes by "
        f"{raw:.2f}. With one-hot columns, the largest change is {encoded:.2f}.",
    )
