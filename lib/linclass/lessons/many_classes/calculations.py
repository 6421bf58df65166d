"""Fresh numbers for the practice calculations."""

# ruff: noqa: C408

from math import log
from random import Random

from linclass.quiz.numbers import Numbers


def softmax_value(rng: Random) -> Numbers:
    a, b, c = rng.sample(range(2, 10), 3)
    slips = dict(sigmoid=a / (1 + a), scores=log(a) / log(a * b * c))
    return dict(a=a, b=b, c=c, total=a + b + c, answer=a / (a + b + c), **slips)


def zero_weights(rng: Random) -> Numbers:
    n, k = rng.randrange(2, 10), rng.choice((3, 4, 5, 10))
    return dict(n=n, k=k, answer=-n * log(k), binary=-n * log(2), mean=-log(k), loss=n * log(k))


def best_temperature(rng: Random) -> Numbers:
    lead, right = rng.randrange(3, 9), rng.choice((75, 80, 90))
    odds = right / (100 - right)
    return dict(
        lead=lead, right=right, odds=odds, answer=lead / log(odds), inverse=log(odds) / lead
    )
