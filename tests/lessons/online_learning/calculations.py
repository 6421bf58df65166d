"""Each answer again, from nothing but the numbers that the student reads, in their order."""

from statistics import fmean

FROM_THE_TEXT = {
    "smoothed-value": lambda count, total, d, s: (count + s) / (total + s * d),
    "precision-value": lambda caught, _, alarms: 1 - alarms / (caught + alarms),
    "precision-when-rare": lambda spam, ham, recall, rate: 1 / (1 + ham * rate / (spam * recall)),
    "average-value": lambda first, long, second, short: fmean([first, second], [long, short]),
    "c-from-lambda": lambda n, l2: 1 / n / l2,
}
