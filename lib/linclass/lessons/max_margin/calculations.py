"""Fresh numbers for the practice calculations."""

# ruff: noqa: C408

from random import Random

from linclass.quiz.numbers import SMALL, Numbers

RIGHT_TRIANGLES = ((3, 4, 5), (4, 3, 5), (6, 8, 10), (8, 6, 10), (0.6, 0.8, 1), (1.2, 1.6, 2))


def _normal(rng: Random) -> tuple[float, float, float]:
    """The two entries of a vector, and its length."""
    w1, w2, length = rng.choice(RIGHT_TRIANGLES)
    return w1, rng.choice((-w2, w2)), length


def distance(rng: Random) -> Numbers:
    (w1, w2, norm), (b, x1, x2) = _normal(rng), rng.choices(SMALL, k=3)
    f = w1 * x1 + w2 * x2 + b
    given = dict(w1=w1, w2=w2, b=b, x1=x1, x2=x2, norm=norm)
    return dict(given, answer=f / norm, score=f, squared=f / norm**2, no_bias=(f - b) / norm)


def rescaled(rng: Random) -> Numbers:
    (w1, w2, norm), m = _normal(rng), rng.choice((0.5, 2, 4, 5))
    return dict(w1=w1, w2=w2, norm=norm, m=m, answer=norm / m, times=norm * m, margin=m / norm)


def width(rng: Random) -> Numbers:
    (w1, w2, norm), b = _normal(rng), rng.choice(SMALL)
    return dict(w1=w1, w2=w2, b=b, norm=norm, answer=2 / norm, margin=1 / norm, squared=2 / norm**2)
