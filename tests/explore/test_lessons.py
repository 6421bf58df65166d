"""What the prompts ask students to find is really there."""

import numpy as np
import pytest

from linclass.explore import targets
from linclass.lessons.choosing_a_classifier.explorers import five_classifiers, learning_curves
from linclass.lessons.perceptron.explorers import updates_against_bound as bound
from linclass.lessons.soft_margin.explorers import smo_steps


def said(explorer):
    caption = explorer.picture.update()
    return "\n".join([caption.note, *caption.numbers])


@pytest.mark.parametrize(
    ("name", "settings", "words"),
    [
        ("move_a_line", {"w1": 0, "w2": 0}, "no boundary"),
        ("move_a_line", {"w1": 1, "w2": 1, "b": 0}, "Errors: 0 of"),
        ("score_to_probability", {"threshold": 0.9}, "s ≥ 2.20"),
        ("likelihood_surface", {"rate": 1}, "too large to settle"),
        ("likelihood_surface", {"player": 40}, "∇L = (0.00, 0.00)"),
        ("runaway_weights", {"l2": 1e-4}, "grows without limit"),
        ("one_update", {}, "already right, so nothing moves"),
        ("one_update", {"theta1": 0, "theta2": 0}, "New θ = (0.20, 0.10)"),
        ("one_update", {"theta1": 0.1, "theta2": -0.2}, "New θ = (0.30, −0.10)"),
        ("perceptron_training", {"player": 150}, "converged"),
        ("perceptron_training", {"data": "wide gap", "player": 20}, "converged"),
        ("perceptron_training", {"data": "overlapping"}, "never stop"),
        ("perceptron_training", {"data": "XOR"}, "never stop"),
        ("projection", {"scale": 1}, "= 2.40"),
        ("projection", {"scale": 3}, "= 2.40"),
        ("projection", {"w1": 0, "w2": 0}, "no plane"),
        ("beat_the_svm", {"angle": -120}, "margin is negative"),
        ("losses", {"margin": 1}, "hinge loss has a kink"),
        ("lifted_rings", {}, "wrong side: 0 of"),
        ("lifted_rings", {"level": 4}, "radius 2.00"),
        ("kernel_svm", {"data": "rings", "kernel": "linear"}, "Training errors: 1"),
        ("gram_matrix", {"kernel": "linear"}, "2 positive, 10 zero, 0 negative"),
        ("gram_matrix", {"kernel": "polynomial"}, "6 positive, 6 zero, 0 negative"),
        ("gram_matrix", {"kernel": "polynomial", "c": -1}, "not a kernel"),
        ("threshold_and_roc", {"gap": 0}, "curve: 0.500"),
        ("threshold_and_roc", {"gap": 5}, "curve: 1.000"),
        ("threshold_and_roc", {"threshold": 0}, "1 × 25 FP + 2 × 0 FN = 25"),
    ],
)
def test_the_numbers_and_notes(opened, name, settings, words):
    assert words in said(opened(name, **settings))


def test_one_update_need_not_fix_its_point(opened):
    explorer = opened("one_update")
    explorer.scene.point.key("l")
    assert "still a mistake" in said(explorer) and "New θ = (0.30, −0.40)" in said(explorer)
    explorer.scene.rate.value = 0.14
    assert "still a mistake" in said(explorer)  # exactly on the boundary
    explorer.scene.rate.value = 0.15
    assert "still a mistake" not in said(explorer)


def test_the_bound_holds_and_scaling_changes_nothing():
    for margin in (0.02, 0.1, 0.4):
        counts = [bound.train(*bound.data(margin, 2, order))[1] for order in range(8)]
        assert max(counts) <= (2 / margin) ** 2 and len(set(counts)) > 1
        assert bound.train(*bound.data(margin / 2, 1, 0))[1] == counts[0]


def test_the_sliders_can_come_close_to_the_svm(opened):
    explorer = opened("beat_the_svm")
    best = targets.hard_margin_svm(explorer.scene.points.X, explorer.scene.points.y)
    explorer.scene.angle.value = round(2 * np.degrees(np.arctan2(best.w[1], best.w[0]))) / 2
    explorer.scene.offset.value = round(-best.b / np.hypot(*best.w), 2)
    assert "Within 2%" in said(explorer)


def test_only_support_vectors_move_the_svm(opened):
    explorer = opened("drag_the_points")
    data, line = explorer.scene.points, said(explorer).splitlines()[1]
    alpha = targets.hard_margin_svm(data.X, data.y).alpha
    for data.chosen, moves in ((alpha.argmin(), False), (alpha.argmax(), True)):
        data.move(data.X[data.chosen] + 0.2 * data.y[data.chosen])
        assert (line not in said(explorer)) == moves
    data.move(data.X[data.y != data.y[data.chosen]].mean(axis=0))
    assert "No line separates" in said(explorer)


@pytest.mark.filterwarnings("ignore:Solver terminated early")
def test_the_dual_only_rises_and_meets_the_primal_from_below():
    _, primal, dual = smo_steps.history(1.0)
    assert (np.diff(dual) > 0).all() and (np.diff(primal) > 0).any()
    assert (primal >= dual).all() and primal[-1] - dual[-1] < 0.01


def test_a_far_outlier_on_its_own_side_moves_only_the_generative_models(opened):
    data = opened("five_classifiers").scene.points
    y, far = (data.y > 0).astype(int), data.X.copy()
    far[0, 0] = 5
    before, after = (five_classifiers.fit(X, y, True) for X in (data.X, far))
    change = {
        name: np.abs(after[name].coef_ - before[name].coef_).max()
        for name in ("SVM", "logistic", "LDA")
    }
    assert change["SVM"] < 0.01 and change["logistic"] < 0.1 and change["LDA"] > 1


def test_naive_bayes_is_overtaken_only_when_its_assumption_is_false():
    (correlated, independent) = (
        learning_curves.experiment(c)[1].mean(axis=1) for c in (True, False)
    )
    assert correlated[-1, 0] > correlated[-1, 1:].max() + 2
    assert correlated[0, 0] < correlated[0, 1]
    assert independent[-1, 0] < independent[-1, 1:].min() + 0.5
