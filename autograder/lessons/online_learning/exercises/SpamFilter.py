"""Splits, bars and hints for the open task `SpamFilter`.

`python -m tests.lessons.online_learning.baselines` measures the fits that the bars were set from.
"""

from functools import partial
from typing import Any

from autograder.spec import Bar, Exercise, Rng, Splits, reference
from linclass.lessons.online_learning.data import sms_spam


def fit_then_predict(SpamFilter: Any, texts: Any, y: Any, new_texts: Any) -> Any:
    model = SpamFilter()
    model.fit(texts, y)
    return model.predict(new_texts)


def splits(rng: Rng, rounds: int = 1) -> Splits:
    """The messages are cut into thirds. Each trains a filter, which is tested on another.

    So every message is tested equally often, and the mean scores hardly depend on the seed.
    """
    texts, y = sms_spam()
    for turn in range(rounds):
        order = rng.permutation(len(y))
        thirds = reference.stratified_folds(y[order], 3)
        for third in range(3):
            train, test = order[thirds == third], order[thirds == (third + 1) % 3]
            args = [texts[i] for i in train], y[train], [texts[i] for i in test]
            yield f"split {3 * turn + third + 1}", args, y[test]


exercise = Exercise(
    reference.SpamFilter,
    usage=fit_then_predict,
    cases=splits,
    hidden_cases=partial(splits, rounds=2),
    points=3,
    seconds=8,
    bars=(
        Bar(
            {"precision": 0.9, "recall": 0.8},
            "Start with naive Bayes on a bag of words. `predict` must use the columns that `fit` "
            "used, so keep the training texts.",
        ),
        Bar(
            {"precision": 0.975, "recall": 0.885},
            "Read the messages that it gets wrong. What do they hold that a bag of words loses?",
        ),
        Bar(
            {"precision": 0.975, "recall": 0.93},
            "Try more clues, another classifier or less smoothing. If you have precision to spare, "
            "a lower threshold trades it for recall.",
        ),
    ),
    hints=(
        "`fit` stores what `predict` will need on `self`: the training texts, the weights and the "
        "bias. Get naive Bayes on words working first.",
        "The bag drops digits, currency signs and length. Add columns for such clues, or add an "
        "invented word to each message that has one. Then try the smoothing and the threshold.",
    ),
)
