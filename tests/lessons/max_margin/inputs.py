"""What this notebook promises about graded inputs, and random inputs that keep the promises."""

from tests.exercises.promises import conventions, exact, separates
from tests.exercises.valid_inputs import separated, usual


def every_case(name, values):
    conventions(values, labels={-1, 1}, both=name in ("hard_margin_qp",))


def _clear_of_tol(w, b, X, y, tol):
    exact(w, b, X)
    gaps = abs(abs(y * (X @ w + b) - 1) - tol)
    assert ((gaps == 0) | (gaps > 1e-4) | (y * (X @ w + b) == 1)).all()


def _reachable(w, b, x, free):
    assert free.dtype == bool and w[free].any()


def _some_free(v, rng):
    v["free"] = rng.random(len(v["w"])) < 0.6
    return bool(abs(v["w"] * v["free"]).max() > 0.01)


PROMISES = {
    "nearest_flip": _reachable,
    "canonical_form": separates,
    "support_vectors": _clear_of_tol,
}
VALID = {
    "nearest_flip": usual("nearest_flip", _some_free),
    "canonical_form": usual("canonical_form", separated),
    "geometric_margin": usual("geometric_margin"),
    "hard_margin_qp": usual("hard_margin_qp", separated),
    "margin_width": usual("margin_width"),
    "project_onto_hyperplane": usual("project_onto_hyperplane"),
    "signed_distance": usual("signed_distance"),
    "support_vectors": usual("support_vectors"),
}
