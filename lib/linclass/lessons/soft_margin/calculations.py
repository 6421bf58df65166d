"""Fresh numbers for the practice calculations."""

# ruff: noqa: C408

from random import Random

from linclass.quiz.numbers import Numbers


def slack(rng: Random) -> Numbers:
    y, signed = rng.choice((-1, 1)), rng.choice((-2.5, -1.5, -0.8, -0.4, 0.2, 0.3, 0.7))
    given = dict(y=y, f=y * signed, signed=signed)
    return dict(given, answer=1 - signed, wrong_sign=1 + signed, to_boundary=abs(signed))


def last_multiplier(rng: Random) -> Numbers:
    a1, a2 = rng.randint(4, 9) / 10, rng.randint(3, 9) / 10
    a3 = rng.randint(1, 6) / 10
    return dict(a1=a1, a2=a2, a3=a3, answer=a1 + a2 - a3, no_labels=-(a1 + a2 + a3))


def bias(rng: Random) -> Numbers:
    y, dot = rng.choice((-1, 1)), rng.choice((-3.5, -2.5, -1.5, -0.4, 0.6, 1.5, 2.5, 4))
    return dict(y=y, dot=dot, answer=y - dot, on_boundary=-dot, other_side=-y - dot)
