"""Fresh numbers for the practice calculations."""

# ruff: noqa: C408

from math import log
from random import Random

from linclass.quiz.numbers import SMALL, Numbers


def odds(rng: Random) -> Numbers:
    ones, zeros = rng.sample(range(1, 10), 2)
    answer = ones / (ones + zeros)
    return dict(ones=ones, zeros=zeros, answer=answer, odds=ones / zeros, other=1 - answer)


def two_point_likelihood(rng: Random) -> Numbers:
    p1, p2 = rng.choice((0.6, 0.7, 0.8, 0.9)), rng.choice((0.1, 0.2, 0.3, 0.4))
    answer = log(p1 * (1 - p2))
    slips = dict(unflipped=log(p1 * p2), negated=-answer, mean=answer / 2)
    return dict(p1=p1, p2=p2, q2=1 - p2, answer=answer, **slips)


def ascent_step(rng: Random) -> Numbers:
    x, y, eta = rng.choice(SMALL), rng.choice((0, 1)), rng.choice((0.1, 0.2, 0.4, 0.5))
    answer = eta * (y - 0.5) * x
    return dict(x=x, y=y, eta=eta, answer=answer, descent=-answer, no_rate=answer / eta)
