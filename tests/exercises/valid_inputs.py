"""Random inputs for each lesson's inputs.py. They share no code with the exercises' own cases."""

import numpy as np

from autograder.lessons import specs


def usual(name, adjust=lambda values, rng: True):
    """Draws arguments by their parameters' names. `adjust` edits them, or returns False."""

    def draw(rng):
        while adjust(drawn := _anything(rng), rng) is False:
            pass
        return tuple(drawn[parameter] for parameter in specs()[name].parameters)

    return draw


def _anything(rng):
    """A value for every parameter. Half the time all are coarse, so that exact ties abound."""
    n, d, m = rng.choice([2, 3, 4, 6, 12, 30]), rng.integers(1, 6), rng.integers(1, 5)
    coarse = rng.random() < 0.5

    def numbers(*shape):
        return rng.integers(-4, 5, shape) / 2 if coarse else rng.normal(size=shape)

    def positive():
        return float(rng.choice([0.25, 0.5, 1, 2, 8]) if coarse else 10 ** rng.uniform(-1.5, 1))

    X, w = numbers(n, d), numbers(d)
    if not (X.any(axis=1).all() and w @ w > 0.01):
        return _anything(rng)
    y = rng.permutation([-1, 1, *rng.choice([-1, 1], n - 2)])
    i, j = rng.permutation(n)[:2].tolist()
    return {
        **{name: numbers(d) for name in ("theta", "theta0")},
        **{name: positive() for name in ("C", "gamma", "learning_rate", "cost_fp", "cost_fn")},
        **{name: int(rng.choice([0, 1, 2, 3, 7, 20])) for name in ("n_steps", "max_epochs")},
        "X": X,
        "x": X[0],
        "Z": numbers(m, d),
        "K": X @ X.T,
        "y": y,
        "w": w,
        "u": w,
        "b": numbers(1).item(),
        "c": positive() * int(rng.random() < 0.8),
        "i": i,
        "j": j,
        "alpha": abs(numbers(n)),
        "degree": int(rng.integers(1, 6)),
        "l2": positive(),
        "tol": float(rng.choice([1e-6, 0.25, 0.5])),
        "scores": numbers(n),
        "means": numbers(2, d),
        "variances": abs(numbers(2, d)) + 0.1,
    }


def zero_one(v, rng):
    v["y"] = (v["y"] + 1) // 2


def separated(v, rng, bias=1):
    scores = v["X"] @ v["w"] + bias * v["b"]
    v["y"] = np.sign(scores).astype(int)
    return bool(abs(scores).min() > 0.05 and np.ptp(v["y"]))
