"""Fresh numbers for the practice calculations."""

# ruff: noqa: C408

from random import Random

from linclass.quiz.numbers import SMALL, Numbers


def update(rng: Random) -> Numbers:
    t1, t2, x1, x2 = rng.choices(SMALL, k=4)
    eta, score = rng.choice((0.1, 0.2, 0.5)), t1 * x1 + t2 * x2
    y = -1 if score > 0 else 1
    given = dict(t1=t1, t2=t2, x1=x1, x2=x2, y=y, eta=eta, score=score, signed=y * score)
    return dict(given, answer=t1 + eta * y * x1, backwards=t1 - eta * y * x1, unmoved=t1)


def bound(rng: Random) -> Numbers:
    radius, gamma = rng.randint(2, 9), rng.choice((0.1, 0.2, 0.25, 0.5))
    ratio = radius / gamma
    return dict(R=radius, gamma=gamma, answer=ratio**2, ratio=ratio, half_squared=radius * ratio)
