"""Each answer again, from nothing but the numbers that the student reads, in their order."""

from math import exp, log

FROM_THE_TEXT = {
    "odds-to-probability": lambda a, b, _: 1 / (1 + exp(-log(a / b))),
    "two-point-likelihood": lambda p1, _, p2, __: log(p1) + log(1 - p2),
    "first-ascent-step": lambda x, y, _, eta: eta * x * (0.5 if y else -0.5),
}
