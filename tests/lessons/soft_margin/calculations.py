"""Each answer again, from nothing but the numbers that the student reads, in their order."""

FROM_THE_TEXT = {
    "slack-value": lambda y, f: max(0, 1 - y * f),
    "last-multiplier": lambda y1, y2, y3, y4, _, a1, a2, a3: -(y1 * a1 + y2 * a2 + y3 * a3) / y4,
    "bias-value": lambda _, y, dot: 1 / y - dot,
}
