"""Cases, hints and known mistakes for `soft_margin_subgradient`."""

from autograder.lessons.soft_margin.exercises._inputs import planes_and_prices
from autograder.spec import Array, Exercise
from linclass_reference import soft_margin_subgradient

exercise = Exercise(
    soft_margin_subgradient,
    cases=planes_and_prices,
    points=2,
    hints=(
        "Differentiate the two parts separately. The hinge is flat at a point beyond the margin, "
        "so only points with label times score below 1 count.",
        "For such a point the hinge is 1 - y(wᵀx + b). Differentiate that with respect to `w` and "
        "to `b`, add up over those points, and multiply by `C`. The other part adds to `grad_w` "
        "only, and only once.",
    ),
)


def _pull(X: Array, y: Array, counted: Array) -> tuple[Array, float]:
    return y[counted] @ X[counted], y[counted].sum()


@exercise.mistake(
    "only misclassified points",
    "You count only the misclassified points, as a perceptron would. A point inside the "
    "margin has slack too.",
)
def only_misclassified_points(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    on_w, on_b = _pull(X, y, y * (X @ w + b) < 0)
    return w - C * on_w, -C * on_b


@exercise.mistake(
    "bias missing from the test",
    "You leave b out when you decide which points have slack. The test uses the whole score.",
)
def bias_missing_from_the_test(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    on_w, on_b = _pull(X, y, y * (X @ w) < 1)
    return w - C * on_w, -C * on_b


@exercise.mistake(
    "every point counted",
    "Every point pulls here. Beyond the margin the hinge is flat, so those points add nothing.",
)
def every_point_counted(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return w - C * y @ X, -C * y.sum()


@exercise.mistake(
    "sign of the hinge",
    "The hinge's part has the wrong sign. The hinge falls as y times the score rises.",
)
def sign_of_the_hinge(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    on_w, on_b = _pull(X, y, y * (X @ w + b) < 1)
    return w + C * on_w, C * on_b


@exercise.mistake("penalty left out", "The gradient of ½‖w‖² is missing from `grad_w`.")
def penalty_left_out(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    on_w, on_b = _pull(X, y, y * (X @ w + b) < 1)
    return -C * on_w, -C * on_b


@exercise.mistake(
    "penalty added for each point",
    "You add the gradient of ½‖w‖² once for each point. It is in the objective only once.",
)
def penalty_added_for_each_point(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    on_w, on_b = _pull(X, y, y * (X @ w + b) < 1)
    return len(y) * w - C * on_w, -C * on_b


@exercise.mistake(
    "mean for sum", "You average the hinge's part over the points. The objective adds it up."
)
def mean_for_sum(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    on_w, on_b = _pull(X, y, y * (X @ w + b) < 1)
    return w - C * on_w / len(y), -C * on_b / len(y)


@exercise.mistake("C missing from the bias", "`grad_w` is right, but `grad_b` lacks the factor C.")
def c_missing_from_the_bias(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    on_w, on_b = _pull(X, y, y * (X @ w + b) < 1)
    return w - C * on_w, -on_b


@exercise.mistake("bias penalised", "`grad_b` has a term from the penalty. b is not penalised.")
def bias_penalised(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    on_w, on_b = _pull(X, y, y * (X @ w + b) < 1)
    return w - C * on_w, b - C * on_b
