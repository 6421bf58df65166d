"""An open task has no one right answer. Its mean score over the cases is held against bars."""

from dataclasses import dataclass
from statistics import fmean

from linclass.checks.verdict import Verdict

Scores = dict[str, float]  # such as {"accuracy": 0.8}; higher is better


@dataclass(frozen=True)
class Bar:
    least: Scores  # all of these must be reached
    advice: str = ""  # for an answer that reaches the bars before this one, but not this

    def __str__(self) -> str:
        return " and ".join(f"{name} ≥ {value:g}" for name, value in self.least.items())

    def is_reached(self, cases: list[Scores]) -> bool:
        return all(_mean(cases, name) >= least for name, least in self.least.items())


def standing(bars: tuple[Bar, ...], cases: list[Scores]) -> Verdict:
    missed = [bar for bar in bars if not bar.is_reached(cases)]
    names = dict.fromkeys(name for bar in bars for name in bar.least)
    means = ", ".join(f"{name} {_mean(cases, name):g}" for name in names)
    lines = [
        f"It reaches {len(bars) - len(missed)} of {len(bars)} bars, with {means}, "
        f"as the mean of {len(cases)} cases.",
        *(f"{'✗' if bar in missed else '✓'} {bar}" for bar in bars),
    ]
    if not missed:
        return Verdict("passed", "\n".join(lines))
    message = "\n".join([*lines, "", missed[0].advice]).strip()
    return Verdict("failed", message, f"short of {missed[0]}")


def _mean(cases: list[Scores], name: str) -> float:
    """Rounded as it is shown, so that what a student reads is what counts."""
    return round(fmean(scores[name] for scores in cases), 3)
