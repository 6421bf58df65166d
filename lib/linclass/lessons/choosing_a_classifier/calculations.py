"""Fresh numbers for the practice calculations."""

# ruff: noqa: C408

from random import Random

from linclass.quiz.numbers import Numbers


def posterior(rng: Random) -> Numbers:
    prior, ratio = rng.choice((0.1, 0.2, 0.25)), rng.choice((2, 3, 4, 6, 9))
    after = ratio * prior / (1 - prior)
    given = dict(prior=prior, rest=1 - prior, ratio=ratio)
    return dict(given, answer=after / (1 + after), odds=after, no_prior=ratio / (1 + ratio))


def false_positive_rate(rng: Random) -> Numbers:
    tp, fn, fp = rng.choice((20, 30, 40)), rng.choice((5, 10, 20)), rng.choice((10, 15, 20, 30))
    tn = rng.choice((50, 100)) - fp
    slips = dict(of_flagged=fp / (fp + tp), of_all=fp / (tp + fn + fp + tn))
    return dict(tp=tp, fn=fn, fp=fp, tn=tn, answer=fp / (fp + tn), **slips)


def threshold(rng: Random) -> Numbers:
    fp, fn = rng.sample((1, 2, 3, 4, 5, 8, 9), 2)
    return dict(fp=fp, fn=fn, answer=fp / (fp + fn), swapped=fn / (fp + fn), habit=0.5)
