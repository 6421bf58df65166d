"""Each answer again, from nothing but the numbers that the student reads, in their order."""

from math import exp, hypot

FROM_THE_TEXT = {
    "count-monomials": lambda *numbers: (numbers[-1] + 1) * (numbers[-1] + 2) / 2,
    "polynomial-value": lambda x1, x2, z1, z2, p, c: (x1 * z1 + x2 * z2 + c) ** p,
    "rbf-value": lambda x1, x2, z1, z2, gamma: exp(-gamma * hypot(x1 - z1, x2 - z2) ** 2),
}
