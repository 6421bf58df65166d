"""Fresh numbers for the practice calculations."""

# ruff: noqa: C408

from random import Random

from linclass.quiz.numbers import Numbers


def smoothed(rng: Random) -> Numbers:
    count, total, d = rng.randint(2, 5), rng.choice((8, 10, 12)), rng.choice((5, 6, 8))
    slips = dict(raw=count / total, one_more=(count + 2) / (total + 2))
    return dict(count=count, total=total, d=d, answer=(count + 2) / (total + 2 * d), **slips)


def precision(rng: Random) -> Numbers:
    caught, missed, alarms = rng.choice((20, 30, 40)), rng.choice((20, 30)), rng.choice((5, 10))
    given = dict(caught=caught, missed=missed, alarms=alarms)
    return dict(given, answer=caught / (caught + alarms), recall=caught / (caught + missed))


def rare_spam(rng: Random) -> Numbers:
    spam, recall, rate = rng.choice((10, 20, 50)), rng.choice((80, 90)), rng.choice((2, 5, 10))
    caught, alarms = spam * recall / 100, 10 * rate
    given = dict(spam=spam, recall=recall, rate=rate, caught=caught, alarms=alarms)
    return dict(given, answer=caught / (caught + alarms), balanced=recall / (recall + rate))


def two_weights(rng: Random) -> Numbers:
    first, second = rng.choice((2, 3, 4)), rng.choice((-1, -2))
    long, short = rng.choice((6, 7, 8)), rng.choice((1, 2))
    mean = (first * long + second * short) / (long + short)
    given = dict(first=first, long=long, second=second, short=short)
    return dict(given, answer=mean, unweighted=(first + second) / 2)


def price(rng: Random) -> Numbers:
    n, l2 = rng.choice((20, 50, 200, 400)), rng.choice((0.001, 0.002, 0.01))
    return dict(n=n, l2=l2, answer=1 / (l2 * n), no_n=1 / l2)
