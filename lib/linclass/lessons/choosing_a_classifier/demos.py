"""Evidence for the statements on notebook 06."""

import numpy as np
from scipy.special import expit
from sklearn import metrics
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB

from linclass import datasets
from linclass.quiz.demo_tools import boundaries, curves, plane, regions, svm, vector
from linclass.quiz.demos import Evidence

THRESHOLDS = np.linspace(0.05, 0.95, 19)


def naive_independence() -> Evidence:
    X, y = datasets.blobs(300, distance=7)
    overall, *within = (np.corrcoef(part.T)[0, 1] for part in (X, X[y < 0], X[y > 0]))
    return Evidence(
        overall > 0.7 and np.abs(within).max() < 0.2,
        "The two features were drawn independently within each class, where their measured "
        f"correlations are {vector(within)}. Over all the points it is {overall:.2f}.",
        boundaries(X, datasets.zero_one(y), {}),
    )


def naive_bayes_linear() -> Evidence:
    y = np.arange(120) % 2
    X = np.random.default_rng(0).normal(size=(120, 2)) * np.where(y, 0.4, 1.5)[:, None]
    model = GaussianNB().fit(X, y)
    along = model.predict([[-3, 0], [0, 0], [3, 0]])
    return Evidence(
        np.abs(np.diff(along)).sum() <= 1,
        f"One class is tighter than the other. Along a straight line, the predictions run "
        f"{vector(along)}. A flat boundary could be crossed only once.",
        regions(X, y, model),
    )


def copied_feature() -> Evidence:
    X, y = datasets.blobs(200)
    fits = {copies: GaussianNB().fit(X[:, [0] * copies], y) for copies in (1, 2, 5)}
    p = [fit.predict_proba([[0.5] * copies])[0, 1] for copies, fit in fits.items()]
    return Evidence(
        np.ptp(p) < 1e-6,
        f"With a feature listed 1, 2 and 5 times, a point gets the probabilities {vector(p)}.",
    )


def lda_equals_logistic() -> Evidence:
    X, y = datasets.blobs(40, distance=2, seed=2)
    X, y = np.vstack([X, [[9, 0], [10, 1], [10, -1]]]), datasets.zero_one(np.append(y, [1, 1, 1]))
    lda, logistic = LinearDiscriminantAnalysis().fit(X, y), LogisticRegression(C=np.inf).fit(X, y)
    return Evidence(
        np.allclose(lda.coef_, logistic.coef_, rtol=0.05),
        f"With three far points in class 1, LDA's weights are {vector(lda.coef_)}, and logistic "
        f"regression's are {vector(logistic.coef_)}.",
        boundaries(X, y, {"LDA": plane(lda), "logistic": plane(logistic)}),
    )


def roc_monotone() -> Evidence:
    X, y = datasets.blobs(60)
    raw, squashed = (metrics.roc_curve(y, scores)[:2] for scores in (X[:, 0], expit(X[:, 0])))
    gap = np.abs(np.subtract(raw, squashed)).max()
    lines = {"scores": raw[1], "σ(scores)": squashed[1]}
    return Evidence(
        gap == 0,
        f"The two curves lie on top of each other. The largest difference is {gap:g}.",
        curves(raw[0], lines, xlabel="false positive rate", ylabel="true positive rate"),
    )


def lower_threshold() -> Evidence:
    X, y = datasets.blobs(60)
    fpr, tpr, thresholds = (v[1:] for v in metrics.roc_curve(y, X[:, 0], drop_intermediate=False))
    falls = (np.diff(fpr) < 0).sum()
    lines = {"false positive rate": fpr, "true positive rate": tpr}
    return Evidence(
        falls > 0,
        f"Over {len(fpr)} lower and lower thresholds, the false positive rate falls {falls} times.",
        curves(thresholds, lines, xlabel="threshold"),
    )


def _expected_costs(p: np.ndarray, cost_of_a_miss: float) -> list[float]:
    """At each threshold, for cases whose true probabilities of label 1 are p."""
    return [np.where(p >= t, 1 - p, cost_of_a_miss * p).mean() for t in THRESHOLDS]


def costly_misses() -> Evidence:
    costs = _expected_costs(np.linspace(0, 1, 1000), 4)
    best = THRESHOLDS[np.argmin(costs)]
    return Evidence(
        best > 0.5,
        "A false negative costs 4, and a false positive 1. With probabilities spread evenly, the "
        f"cheapest threshold is {best:.2f}.",
        curves(THRESHOLDS, {"expected cost": costs}, xlabel="threshold"),
    )


def rare_class_threshold() -> Evidence:
    p = np.random.default_rng(0).beta(0.2, 1.8, 20_000)
    costs = _expected_costs(p, 1)
    best = THRESHOLDS[np.argmin(costs)]
    return Evidence(
        np.isclose(best, 0.5),
        f"Class 1 makes up {p.mean():.0%} of 20,000 simulated cases. The threshold with the "
        f"fewest expected errors is {best:.2f}.",
        curves(THRESHOLDS, {"error rate": costs}, xlabel="threshold"),
    )


def _learning_curves(sizes: list[int]) -> dict[str, np.ndarray]:
    """Mean test errors, over 5 training sets, on two strongly correlated features."""
    test = datasets.correlated_pair(2000, d=2, seed=99)
    scores = {
        name: [
            [model.fit(*datasets.correlated_pair(n, 2, seed)).score(*test) for seed in range(5)]
            for n in sizes
        ]
        for name, model in [("naive Bayes", GaussianNB()), ("logistic", LogisticRegression())]
    }
    return {name: 1 - np.mean(values, axis=1) for name, values in scores.items()}


def naive_bayes_early_lead() -> Evidence:
    sizes = [10, 20, 40, 80]
    errors = _learning_curves(sizes)
    bayes, logistic = errors.values()
    return Evidence(
        (bayes < logistic).all(),
        f"Two features are strongly correlated within each class. From 20 points, naive Bayes has "
        f"a test error of {bayes[1]:.0%}, and logistic regression {logistic[1]:.0%}.",
        curves(sizes, errors, xlabel="training points", ylabel="test error"),
    )


def more_data_cures_assumption() -> Evidence:
    sets = [datasets.correlated_pair(n, d=2, seed=n) for n in (2000, 20_000, 5000)]
    *training, test = ((X + np.outer(y, [0.3, 0.3]), y) for X, y in sets)
    bayes, logistic = (
        [1 - model.fit(*data).score(*test) for data in training]
        for model in (GaussianNB(), LogisticRegression())
    )
    return Evidence(
        bayes[1] > logistic[1] + 0.05 and abs(bayes[1] - bayes[0]) < 0.02,
        "Two features have a correlation of 0.9 within each class. With 2,000 and then 20,000 "
        f"training points, naive Bayes has test errors of {bayes[0]:.0%} and {bayes[1]:.0%}. "
        f"Logistic regression has {logistic[0]:.0%} and {logistic[1]:.0%}.",
    )


def cancer_separable() -> Evidence:
    X, y = datasets.breast_cancer()
    Z = PCA(whiten=True).fit_transform(X)  # a linear change of axes, which helps the solver
    model = LogisticRegression(C=np.inf, tol=1e-8, max_iter=10_000).fit(Z, y)
    errors, on_two = (model.predict(Z) != y).sum(), svm(X[:, :2], y, C=1).score(X[:, :2], y)
    return Evidence(
        errors == 0,
        f"On all 30 features, an unpenalised logistic regression makes {errors} errors on "
        f"the {len(y)} tumours. On the first two features, a line gets {1 - on_two:.0%} wrong.",
    )
