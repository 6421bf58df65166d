"""Each answer again, from nothing but the numbers that the student reads, in their order."""

FROM_THE_TEXT = {
    "posterior-value": lambda _, p, __, ratio, *rest: 1 / (1 + (1 - p) / (p * ratio)),
    "false-positive-rate": lambda tp, fn, fp, tn: 1 - tn / (tn + fp),
    "threshold-value": lambda fp, fn, _: 1 / (1 + fn / fp),
}
