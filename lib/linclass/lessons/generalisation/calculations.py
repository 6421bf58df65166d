"""Fresh numbers for the practice calculations."""

# ruff: noqa: C408

from random import Random

from linclass.quiz.numbers import Numbers


def more_points(rng: Random) -> Numbers:
    n, factor = rng.choice((50, 100, 150, 200, 300)), rng.choice((2, 3, 4, 5))
    return dict(n=n, factor=factor, answer=n * factor**2, linear=n * factor)


def union(rng: Random) -> Numbers:
    models, chance = rng.choice((10, 15, 20, 25)), rng.choice((0.02, 0.025, 0.03))
    slips = dict(one=chance, independent=1 - (1 - chance) ** models)
    return dict(models=models, chance=chance, answer=models * chance, **slips)


def fits(rng: Random) -> Numbers:
    k, settings = rng.choice((3, 5, 10)), rng.randint(4, 9)
    return dict(k=k, settings=settings, answer=k * settings + 1, no_final=k * settings)


def prior_width(rng: Random) -> Numbers:
    tau = rng.choice((0.2, 0.3, 0.4, 0.5, 1.5, 2, 3, 4, 5))
    return dict(tau=tau, answer=tau**2, deviation=tau, inverse=1 / tau**2)


def squared_error(rng: Random) -> Numbers:
    p, bias, spread = rng.choice((0.2, 0.3)), rng.choice((0.2, 0.3, 0.4)), rng.choice((0.15, 0.2))
    given = dict(p=p, mean=round(p + bias, 1), spread=spread, bias=bias)
    return dict(given, answer=bias**2 + spread**2, unsquared=bias + spread)
