"""What the papers and the LMS files say about a question, as Markdown."""

from linclass.quiz.numbers import TOLERANCE
from linclass.quiz.question import Calculation, Posed


def on_screen(posed: Posed) -> str:
    """Neither LMS reads a fraction such as 3/4, as the practice cards do."""
    if isinstance(posed.question, Calculation):
        return f"{posed.ask}\n\nType a decimal, not a fraction. Anything within {TOLERANCE} counts."
    return posed.ask


def answer(posed: Posed) -> str:
    """Without a letter, since the LMS puts the options in its own order."""
    return f"**Answer:** {posed.key.text}\n\n{posed.key.why}"


def reread(posed: Posed) -> str:
    question = posed.question
    return f"Reread “{question.section}” in notebook {question.notebook.partition('_')[0]}."


def decimal(value: float) -> str:
    """Never with an exponent, and without the noise of floating point."""
    return f"{round(value, 6) + 0:f}".rstrip("0").rstrip(".")
