"""Recognising how a wrong answer is wrong: a known mistake, or a simple relation to the truth."""

import re
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from linclass.checks.compare import WrongForm, close, conform
from linclass.checks.outcome import Outcome
from linclass.checks.suite import KnownMistake
from linclass.checks.values import numbers

# Not all: an answer may hold a second fault, such as overflow, that shows on a few cases.
AGREEMENT = 0.6


def known_mistake(
    mistakes: list[KnownMistake], failed: dict[int, Outcome]
) -> tuple[KnownMistake, list[Outcome]] | None:
    """The mistake that fails the same cases in the same way, with those cases."""
    best, best_share = None, 0.0
    for mistake in mistakes:
        both = sorted(failed.keys() & mistake.seen.keys())
        agreeing = [failed[i] for i in both if alike(failed[i].seen, mistake.seen[i])]
        share = len(agreeing) / len(failed.keys() | mistake.seen.keys())
        if share >= AGREEMENT and share > best_share:
            best, best_share = (mistake, agreeing), share
    return best


def alike(seen: Any, recorded: Any) -> bool:
    """Whether two wrong results are the same one, up to rounding."""
    if isinstance(seen, str) and isinstance(recorded, str):
        return re.sub(r"\d+", "", seen) == re.sub(r"\d+", "", recorded)
    a, b = numbers(seen), numbers(recorded)
    if a is not None and b is not None:
        if a.shape != b.shape:
            return False
        with np.errstate(all="ignore"):
            near = abs(a - b) <= 1e-7 + 1e-4 * abs(b)
        return bool(np.where(np.isfinite(b), near, ~np.isfinite(a)).all())
    if isinstance(seen, tuple | list) and isinstance(recorded, tuple | list):
        return len(seen) == len(recorded) and all(map(alike, seen, recorded))
    return a is None and b is None and type(seen) is type(recorded) and seen == recorded


def relation(failed: list[Outcome]) -> tuple[str, str, list[Outcome]] | None:
    """(name, message, cases) if the results are the right ones negated, scaled or transposed."""
    evidence = list(_differences(failed))
    if len(evidence) < max(2, AGREEMENT * len(failed)):
        return None
    for name, words, predict in _candidates(evidence):
        agreeing = [
            (outcome, what)
            for outcome, what, got, right in evidence
            if (predicted := predict(right, _rows(outcome))).shape == got.shape
            and close(got, predicted, slack=10)
        ]
        if len(agreeing) >= max(2, 0.8 * len(evidence)):
            return name, f"{agreeing[0][1]} {words}", [outcome for outcome, _ in agreeing]
    return None


Difference = tuple[Outcome, str, np.ndarray, np.ndarray]
Candidate = tuple[str, str, Callable[[np.ndarray, int], np.ndarray]]


def _differences(failed: list[Outcome]) -> Iterator[Difference]:
    """For each case that returned finite numbers, the first returned value that is wrong."""
    for outcome in failed:
        try:
            parts = conform(outcome.reply.value, outcome.case.expected)
        except WrongForm:
            continue
        wrong = [(what, got, right) for what, got, right in parts if not close(got, right)]
        if wrong and np.isfinite(wrong[0][1]).all():
            yield outcome, *wrong[0]


def _rows(outcome: Outcome) -> int:
    """n: the number of rows of the first matrix among the arguments, else of the first vector."""
    arrays = [arg for arg in outcome.case.args if isinstance(arg, np.ndarray) and arg.ndim]
    return len(max(arrays, key=np.ndim)) if arrays else 1


def _candidates(evidence: list[Difference]) -> Iterator[Candidate]:
    yield "negated", "is the right one negated: a sign is the wrong way round.", lambda r, n: -r
    yield "transposed", "is the right one transposed.", lambda r, n: r.T
    yield (
        "divided by n",
        "is the right one divided by n, the number of rows: a mean where a sum belongs?",
        lambda r, n: r / n,
    )
    yield (
        "multiplied by n",
        "is n times the right one, where n is the number of rows: a sum where a mean belongs?",
        lambda r, n: r * n,
    )
    yield (
        "negated mean",
        "is the right one negated and divided by n: a mean loss where a sum belongs?",
        lambda r, n: -r / n,
    )
    _, _, got, right = max(evidence, key=lambda difference: abs(difference[3]).max())
    largest = abs(right).argmax()
    ours, theirs = float(right.flat[largest]), float(got.flat[largest])
    if ours and theirs:
        factor, offset = theirs / ours, theirs - ours
        yield (
            "constant factor",
            f"is {factor:.6g} times the right one: look for a constant factor, lost or extra.",
            lambda r, n: factor * r,
        )
        yield (
            "constant offset",
            f"is the right one {offset:+.6g}: look for a constant term, lost or extra.",
            lambda r, n: r + offset,
        )
