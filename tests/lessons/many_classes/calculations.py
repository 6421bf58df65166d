"""Each practice calculation again, from the numbers that the student reads, in their order."""

import numpy as np
from scipy.special import logit, softmax

FROM_THE_TEXT = {
    "softmax-value": lambda *odds: softmax(np.log(odds))[0],
    "zero-weights-likelihood": lambda n, k: np.log((1 / k) ** n),
    "best-temperature-value": lambda lead, share: lead / logit(share / 100),
}
