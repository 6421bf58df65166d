"""A question and its feedback as Markdown. Widgets, stored outputs and Anki cards all use it."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from linclass.quiz.question import (
    LETTERS,
    Calculation,
    Choice,
    Option,
    Posed,
    PracticeQuestion,
    TrueFalse,
)


def link(question: PracticeQuestion, here: bool = False) -> str:
    """To the section that teaches it, which is `here` if that is in the notebook on the screen.

    Jupyter names a heading by its words, joined by hyphens.
    """
    anchor = quote(question.section.replace(" ", "-"), safe="'")
    file = "" if here else f"{question.notebook}.ipynb"
    if file and not Path(file).exists():  # renamed, or not handed out yet
        return f"“{question.section}” in notebook {question.notebook.partition('_')[0]}"
    return f"[{question.section}]({file}#{anchor})"


def links(questions: Sequence[PracticeQuestion]) -> str:
    return ", ".join(dict.fromkeys(map(link, questions)))


def label(posed: Posed, option: Option) -> str:
    """What to call an option: True or False, a letter, or a number."""
    is_choice = isinstance(posed.question, Choice)
    return LETTERS[posed.options.index(option)] if is_choice else option.text


def prompt(posed: Posed) -> str:
    if isinstance(posed.question, TrueFalse):
        return f"**True or false?** {posed.ask}"
    if isinstance(posed.question, Calculation):
        return f"**Work it out.** {posed.ask}"
    options = [f"**{label(posed, option)}.** {option.text}" for option in posed.options]
    return "\n\n".join([f"**Choose one.** {posed.ask}", *options])


def explanation(posed: Posed, chosen: Option | None = None) -> str:
    """The answer and its reason, then what is wrong with each other option, the chosen first."""
    said = chosen.why if chosen else None
    others = sorted((o for o in posed.options if not o.right), key=lambda o: o.why != said)
    lead = "If you got" if isinstance(posed.question, Calculation) else "Why not"
    return "\n\n".join(
        [
            f"**The answer is {label(posed, posed.key)}.** {posed.key.why}",
            *(f"*{lead} {label(posed, option)}:* {option.why}" for option in others),
        ]
    )


def feedback(posed: Posed, chosen: Option | None, here: bool = False) -> str:
    """What a student reads after answering. None means that they gave no answer."""
    if chosen is None:
        verdict = ""
    elif chosen.right:
        verdict = "✓ **Right.** "
    else:
        verdict = f"✗ **Not quite:** you said {label(posed, chosen)}. "
    return f"{verdict}{explanation(posed, chosen)}\n\nReread: {link(posed.question, here)}"


def static(questions: Sequence[PracticeQuestion]) -> str:
    folded = "{}\n\n<details><summary>Show the answer</summary>\n\n{}\n\n</details>"
    posed = [question.standard() for question in questions]
    cards = [folded.format(prompt(p), feedback(p, None, p.question.in_notebook)) for p in posed]
    return "*Practice, not for marks.*\n\n" + "\n\n---\n\n".join(cards)


def count(number: int, noun: str = "question") -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = [header, [":--"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
