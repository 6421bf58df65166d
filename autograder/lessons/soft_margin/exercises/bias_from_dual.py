"""Cases, hints and known mistakes for `bias_from_dual`."""

import numpy as np

from autograder.lessons.soft_margin.exercises._inputs import solved_dual
from autograder.spec import Array, Cases, Exercise, Rng, pick
from linclass.lessons.soft_margin import judges
from linclass_reference import bias_from_dual


def cases(rng: Rng) -> Cases:
    t = pick(rng, -1, 1)
    yield "two free points", solved_dual(rng, [(1, 0.5, 1), (-1, 0.5, 1)])
    yield (
        "free points, and one at zero",
        solved_dual(rng, [(t, 0.5, 1), (-t, 0.5, 1), (t, 0, 3)], 0.5),
    )
    yield "free points, and one at C", solved_dual(rng, [(t, 1, 0), (-t, 0.5, 1), (-t, 0.5, 1)], 2)
    points = [
        (-t, 1, -0.5),
        (t, 0.25, 1),
        (t, 0.75, 1),
        (t, 0, 2),
        (-t, 0, 4),
        (t, 1, 0.75),
        (-t, 1, 0.75),
    ]
    yield "all three kinds of point", solved_dual(rng, points)
    points = [(t, 0.002, 1), (t, 0.998, 1), (-t, 1, 0), (t, 0, 3)]
    yield "free multipliers close to 0 and to C", solved_dual(rng, points, 1)
    yield "no free point: both at C", solved_dual(rng, [(1, 1, 0.875), (-1, 1, 0.125)])
    points = [(t, 1, 0.875), (-t, 1, 0.125), (t, 0, 1.0625)]
    yield "no free point: two at C, one at zero", solved_dual(rng, points)
    # With no free point, two points just off the margin hold b between them. The others are far
    # off, so that an answer which overlooks either of the two misses the interval.
    near = {"zero": (0, 1.0625), "C": (1, 0.9375)}
    for floor, ceiling in ("zero", "zero"), ("zero", "C"), ("C", "zero"), ("C", "C"):
        tight = [
            (1 if floor == "zero" else -1, *near[floor]),
            (-1 if ceiling == "zero" else 1, *near[ceiling]),
        ]
        surplus = sum(label * share for label, share, _ in tight)
        far = [
            (t, 1, 0.5),
            (-t, 1, -0.25),
            *[(t, 0, margin) for margin in (2, 2.5, 3, 4)],
            (-t, 0, 3.5),
            *[(-surplus, 1, 0.25)] * abs(surplus),
        ]
        label = f"no free point: the floor from an α at {floor}, the ceiling from one at {ceiling}"
        yield label, solved_dual(rng, [*tight, *far], 1)
    points = [
        (t, 0.5, 1),
        (-t, 0.25, 1),
        (-t, 0.25, 1),
        (t, 1, 0.5),
        (-t, 1, -0.25),
        (t, 0, 2),
        (-t, 0, 3),
    ]
    yield "many points", solved_dual(rng, points * 3, 1)


def allowed(alpha: Array, K: Array, y: Array, C: float) -> tuple[float, float]:
    """The interval of b that meets every point's KKT condition."""
    tight = y - K @ (alpha * y)
    low = tight[np.where(y > 0, alpha < C, alpha > 0)].max()
    high = tight[np.where(y > 0, alpha > 0, alpha < C)].min()
    return min(low, high), max(low, high)


exercise = Exercise(
    bias_from_dual,
    cases=cases,
    judge=judges.in_interval,
    facts=allowed,
    points=4,
    hints=(
        "For each point, find the b that would put it exactly on its margin. If 0 < αᵢ < C, the "
        "point is there, and that b is the answer.",
        "With no such point, each one gives an inequality: αᵢ = 0 needs y·f ≥ 1, and αᵢ = C needs "
        "y·f ≤ 1. Solve each for b. Dividing by a label of -1 turns the inequality round.",
        "That sorts the points into floors and ceilings for b. Any value from the highest floor "
        "to the lowest ceiling is right.",
    ),
)


def _middle(tight: Array, alpha: Array, y: Array, C: float) -> float:
    floors, ceilings = np.where(y > 0, [alpha < C, alpha > 0], [alpha > 0, alpha < C])
    return (tight[floors].max() + tight[ceilings].min()) / 2


@exercise.mistake(
    "averaged over all support vectors",
    "You average over every point with α > 0. Those with α = C can lie inside the margin, so "
    "they give only an inequality for b.",
)
def averaged_over_all_support_vectors(alpha: Array, K: Array, y: Array, C: float) -> object:
    return np.mean((y - K @ (alpha * y))[alpha > 0])


@exercise.mistake(
    "assumes a free point",
    "You assume that some α lies strictly between 0 and C. When none does, each point gives "
    "only a floor or a ceiling for b: choose a value between them.",
)
def assumes_a_free_point(alpha: Array, K: Array, y: Array, C: float) -> object:
    return np.mean((y - K @ (alpha * y))[(alpha > 0) & (alpha < C)])


@exercise.mistake(
    "takes the first free point",
    "You take the first α strictly between 0 and C, but there may be none. Then each point "
    "gives only a floor or a ceiling for b: choose a value between them.",
)
def takes_the_first_free_point(alpha: Array, K: Array, y: Array, C: float) -> object:
    return (y - K @ (alpha * y))[(alpha > 0) & (alpha < C)][0]


@exercise.mistake(
    "falls back on an average",
    "With no free point you average over the support vectors, and that can break a KKT "
    "condition. Each point gives a floor or a ceiling for b: choose a value between them.",
)
def falls_back_on_an_average(alpha: Array, K: Array, y: Array, C: float) -> object:
    free = (alpha > 0) & (alpha < C)
    return np.mean((y - K @ (alpha * y))[free if free.any() else alpha > 0])


@exercise.mistake(
    "falls back on zero",
    "With no free point you return 0, but b is not arbitrary then. Each point gives a floor "
    "or a ceiling for it.",
)
def falls_back_on_zero(alpha: Array, K: Array, y: Array, C: float) -> object:
    free = (alpha > 0) & (alpha < C)
    return np.mean((y - K @ (alpha * y))[free]) if free.any() else 0.0


@exercise.mistake(
    "points at zero overlooked",
    "With no free point you look only at the points with α = C. Those with α = 0 limit b too: "
    "they must stay outside the margin.",
)
def points_at_zero_overlooked(alpha: Array, K: Array, y: Array, C: float) -> object:
    kept = alpha > 0
    return _middle((y - K @ (alpha * y))[kept], alpha[kept], y[kept], C)


@exercise.mistake(
    "negated", "This is -b. Our score is the kernel sum plus b, though some books subtract it."
)
def negated(alpha: Array, K: Array, y: Array, C: float) -> object:
    return -_middle(y - K @ (alpha * y), alpha, y, C)


@exercise.mistake(
    "labels left out of the sum",
    "The labels are missing from the sum over the other points. Each term of the score has αⱼyⱼ.",
)
def labels_left_out_of_the_sum(alpha: Array, K: Array, y: Array, C: float) -> object:
    return _middle(y - K @ alpha, alpha, y, C)


@exercise.mistake(
    "averaged over all points",
    "You average over all the points. Only those with 0 < α < C are known to lie on the margin.",
)
def averaged_over_all_points(alpha: Array, K: Array, y: Array, C: float) -> object:
    return np.mean(y - K @ (alpha * y))


@exercise.mistake(
    "loosest floor and ceiling",
    "With no free point you take the lowest floor and the highest ceiling. b must respect "
    "them all, so it is the highest floor and the lowest ceiling that count.",
)
def loosest_floor_and_ceiling(alpha: Array, K: Array, y: Array, C: float) -> object:
    tight, free = y - K @ (alpha * y), (alpha > 0) & (alpha < C)
    return tight[free].mean() if free.any() else -_middle(-tight, alpha, y, C)
