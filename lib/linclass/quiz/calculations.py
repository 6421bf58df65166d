"""Fresh numbers for each calculation question, chosen so that the sums can be done on paper.

Each function returns the numbers that its question's text names, the `answer`, and the value of
each of its slips.
"""

# ruff: noqa: C408
from math import comb, exp, log
from random import Random

Numbers = dict[str, float]

SMALL = (-3, -2, -1, 1, 2, 3)
RIGHT_TRIANGLES = ((3, 4, 5), (4, 3, 5), (6, 8, 10), (8, 6, 10), (0.6, 0.8, 1), (1.2, 1.6, 2))


def _normal(rng: Random) -> tuple[float, float, float]:
    """The two entries of a vector, and its length."""
    w1, w2, length = rng.choice(RIGHT_TRIANGLES)
    return w1, rng.choice((-w2, w2)), length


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
