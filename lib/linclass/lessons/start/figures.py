"""Pictures for notebook 00."""

import numpy as np
from sklearn.linear_model import LogisticRegression, Perceptron
from sklearn.svm import SVC

from linclass import datasets, style


def three_classifiers() -> None:
    """The perceptron, logistic regression and the SVM on the same points."""
    X, y = datasets.separable(30, margin=0.5, seed=1)
    models = {
        "Perceptron: a side": Perceptron(random_state=3),
        "Logistic regression: a probability": LogisticRegression(),
        "SVM: the widest gap": SVC(kernel="linear", C=1e6),
    }
    side, probability, gap = axes = style.panels(3, 3.4, 3.7)
    for ax, (title, model) in zip(axes, models.items()):
        model.fit(X, y)
        style.scatter(ax, X, y)
        style.plane(ax, X)
        style.boundary(ax, model.coef_[0], model.intercept_[0])
        ax.set_title(title, fontsize=11)
    _, logistic, svm = models.values()
    mesh = np.meshgrid(np.linspace(*side.get_xlim()), np.linspace(*side.get_ylim()))
    p = logistic.predict_proba(np.stack(mesh, axis=-1).reshape(-1, 2))[:, 1].reshape(mesh[0].shape)
    probability.contour(*mesh, p, [0.1, 0.9], colors=style.GREY, linestyles="dashed").clabel()
    for level in (-1, 1):
        style.boundary(gap, svm.coef_[0], svm.intercept_[0], level, color=style.GREY, ls="--")
    style.ring(gap, svm.support_vectors_)
    side.figure.legend(*side.get_legend_handles_labels(), loc="outside lower center", ncols=2)
    style.show()
