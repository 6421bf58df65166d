"""Each answer again, from nothing but the numbers that the student reads, in their order."""

from math import hypot

FROM_THE_TEXT = {
    "distance-value": lambda w1, w2, b, x1, x2: (w1 * x1 + w2 * x2 + b) / hypot(w1, w2),
    "canonical-length": lambda w1, w2, m: hypot(w1 / m, w2 / m),
    "width-value": lambda w1, w2, _: 2 / hypot(w1, w2),
}
