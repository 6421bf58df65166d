"""Each answer again, from nothing but the numbers that the student reads, in their order."""

FROM_THE_TEXT = {
    "one-update": lambda t1, t2, eta, x1, x2, y: t1 + eta * y * x1 * (y * (t1 * x1 + t2 * x2) <= 0),
    "bound-value": lambda R, gamma: R * R / gamma / gamma,
}
