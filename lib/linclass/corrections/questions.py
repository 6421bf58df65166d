"""Finds each question's text and answer in a notebook of any version."""

import re
from dataclasses import dataclass

from linclass.corrections.document import Document, RawCell
from linclass.saved.written import BEGIN, END, TAG

_CHECK = re.compile(r'grader\.check\("(\w+)"\)')
# The line under a question's text. New points or limits are no new question.
_TERMS = re.compile(r"^\*(?:[\d.]+ points?|Not graded)\b.*\*$", re.MULTILINE)
_UNANSWERED = re.compile(r"raise NotImplementedError$|= \.\.\.$|^_Type your answer here", re.M)


@dataclass(frozen=True)
class Slot:
    """The places of one question's cells. A student may have deleted either."""

    prompt: int | None
    answer: int | None


def named(document: Document) -> dict[str, Slot]:
    """The exercises and keyed questions. Each runs from its text down to its check."""
    cells, slots = document.cells, {}
    checks = {i: found[1] for i, c in enumerate(cells) if (found := _CHECK.fullmatch(c["source"]))}
    # Of several checks of one question, the course's own has the last word.
    order = sorted(checks, key=lambda i: (document.is_as_given(cells[i]), -i))
    ends = {checks[i]: i for i in order}
    start = 0
    for name, end in sorted(ends.items(), key=lambda item: item[1]):
        prompts = [i for i in range(start, end) if _is_prompt(cells[i])]
        span = range(prompts[-1] if prompts else start, end)
        answers = [i for i in span if binds(cells[i], name)]
        answer = max(answers, key=lambda i: (is_tagged(cells[i]), i), default=None)
        slots[name], start = Slot(prompts[-1] if prompts else None, answer), end
    return slots


def written(document: Document) -> list[Slot]:
    """The written questions, which have no names. Each lies between two of otter's markers."""
    cells, slots = document.cells, []
    markers = [i for i, cell in enumerate(cells) if cell["source"].startswith((BEGIN, END))]
    for start, stop in zip(markers, [*markers[1:], len(cells)]):
        if BEGIN in cells[start]["source"]:
            below = range(start + 1, stop)
            answers = [i for i in below if is_tagged(cells[i])] or below
            slots.append(Slot(start, answers[0] if answers else None))
    return slots


def wording(prompt: RawCell) -> str:
    return " ".join(_TERMS.sub("", prompt["source"]).replace(END, "").split())


def binds(cell: RawCell, name: str) -> bool:
    pattern = rf"^(?:(?:def|class) +{name}\b|{name} *[=:](?!=))"
    return cell["cell_type"] == "code" and bool(re.search(pattern, cell["source"], re.MULTILINE))


def is_tagged(cell: RawCell) -> bool:
    tags = cell["metadata"].get("tags")
    return isinstance(tags, list) and TAG in tags


def looks_unanswered(cell: RawCell) -> bool:
    return bool(_UNANSWERED.search(cell["source"]))


def is_keyed(stub: RawCell, name: str) -> bool:
    return stub["source"] == f"{name} = ..."


def _is_prompt(cell: RawCell) -> bool:
    return cell["cell_type"] == "markdown" and bool(_TERMS.search(cell["source"]))
