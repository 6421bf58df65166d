"""Each answer again, from nothing but the numbers that the student reads, in their order."""

FROM_THE_TEXT = {
    "points-for-a-radius": lambda n, factor: 1 / (n**-0.5 / factor) ** 2,
    "union-value": lambda models, chance: sum([chance] * int(models)),
    "count-the-fits": lambda k, settings: sum([k] * int(settings), 1),
    "c-from-prior": lambda tau: 0.5 / (1 / (2 * tau * tau)),
    "squared-error-value": lambda p, mean, spread: spread**2 + mean**2 - 2 * p * mean + p**2,
}
