"""Fresh numbers for the practice calculations."""

# ruff: noqa: C408

from math import comb, exp
from random import Random

from linclass.quiz.numbers import SMALL, Numbers


def polynomial(rng: Random) -> Numbers:
    x1, x2, z1, z2 = rng.choices((-2, -1, 1, 2), k=4)
    c, degree, dot = rng.choice((1, 2)), rng.choice((2, 3)), x1 * z1 + x2 * z2
    given = dict(x1=x1, x2=x2, z1=z1, z2=z2, c=c, degree=degree, dot=dot)
    return dict(given, answer=(dot + c) ** degree, outside=dot**degree + c)


def rbf(rng: Random) -> Numbers:
    x1, x2, d1, d2 = *rng.choices(SMALL, k=2), rng.choice((-2, -1, 1, 2)), rng.choice((-2, -1, 1))
    gamma, squared = rng.choice((0.1, 0.2, 0.25)), d1**2 + d2**2
    given = dict(x1=x1, x2=x2, z1=x1 + d1, z2=x2 + d2, gamma=gamma, squared=squared)
    slips = dict(unsquared=exp(-gamma * squared**0.5), no_minus=exp(gamma * squared))
    return dict(given, answer=exp(-gamma * squared), **slips)


def monomials(rng: Random) -> Numbers:
    d = rng.randint(4, 12)
    return dict(d=d, pairs=comb(d, 2), answer=comb(d + 2, 2), top_only=comb(d + 1, 2))
