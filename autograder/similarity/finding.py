"""Which uploads to show to a person, and why."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from autograder.catalogue import catalogue
from autograder.keyed.own import WORKED_DRAW
from autograder.results import Result
from autograder.similarity import pieces, published
from autograder.similarity.weighing import Crowd, Likeness, Pieces, bits

# A bigger class has more coincidences, so the logarithm of its size is added to these two weights.
ENOUGH = 20.0
ENOUGH_IF_NEARLY_ALL = 11.0  # for an upload whose exercises nearly all match the published ones
QUOTED = {"comments": (5, 0.8), "prose": (15, 0.4)}  # least runs, and share of the published piece
NEARLY_ALL = 0.8
SUBSTANTIAL = 100  # runs, below which even identical uploads may be chance
WORTH_SHOWING = 1.0


@dataclass(frozen=True)
class Finding:
    left: Result
    right: Result | None  # None for the published solutions
    matches: list[Likeness]  # the weightiest first
    facts: tuple[str, ...] = ()  # what needs no weighing

    @property
    def weight(self) -> float:
        return sum(match.weight for match in self.matches)

    @property
    def reason(self) -> str:
        kinds: dict[str, list[str]] = {}
        for question, kind in (match.key for match in self.matches):
            kinds.setdefault(kind, []).append(question)
        places = [
            f"{kind} in {names[0] if len(names) == 1 else f'{len(names)} answers'}"
            for kind, names in kinds.items()
        ]
        return "; ".join([*self.facts, *places])


def find(results: Iterable[Result], partners: Mapping[str, set[str]]) -> list[Finding]:
    """The weightiest first. Students who share one piece of work are linked by the fewest pairs."""
    by_notebook: dict[str, list[Result]] = {}
    for result in uploads(results):
        by_notebook.setdefault(result.notebook, []).append(result)
    found: list[Finding] = []
    for notebook, own in by_notebook.items():
        work = [
            published.own_part(notebook, dict(p for m in r.marks for p in pieces.of_mark(m)))
            for r in own
        ]
        crowd = Crowd(work)
        from_solutions = _published(notebook, crowd)
        for number, result in enumerate(own):
            facts = ("the worked notebook's own numbers",) * (result.draw == str(WORKED_DRAW))
            if facts or number in from_solutions:
                found.append(Finding(result, None, from_solutions.get(number, []), facts))
        found += _pairs(own, crowd, from_solutions, partners)
    return sorted(found, key=lambda finding: (not finding.facts, -finding.weight))


def uploads(results: Iterable[Result]) -> list[Result]:
    """Those of graded notebooks, and a team's only once."""
    once: dict[tuple[str, ...], Result] = {}
    for result in results:
        if result.notebook in catalogue() and catalogue()[result.notebook].questions:
            once.setdefault(
                (result.team or result.student.id, result.notebook, result.file), result
            )
    return list(once.values())


def _published(notebook: str, crowd: Crowd) -> dict[int, list[Likeness]]:
    allowance = math.log(crowd.size)
    found: dict[int, list[Likeness]] = {}
    for solution in published.solutions(notebook):
        code = [key for key in solution if key[1] == "code"]
        same = [
            [key for key in code if key in own and _holds(own[key].runs, solution[key].runs)]
            for own in crowd.uploads
        ]
        # However many hand in the solutions, they do not make each other look ordinary.
        apart = bits([n for n, keys in enumerate(same) if len(keys) >= NEARLY_ALL * len(code)])
        for number, own in enumerate(crowd.uploads):
            matches = [
                match
                for key in same[number]
                if (match := crowd.match(key, own[key], solution[key], apart | 1 << number))
            ]
            enough = allowance + (ENOUGH_IF_NEARLY_ALL if apart >> number & 1 else ENOUGH)
            matches = _shown([*matches, *_quotations(own, solution, enough)])
            if _total(matches) >= max(enough, _total(found.get(number, []))):
                found[number] = matches
    return found


def _holds(runs: pieces.Runs, wanted: pieces.Runs) -> bool:
    return len(runs.keys() & wanted) >= NEARLY_ALL * len(wanted)


def _quotations(own: Pieces, solution: Pieces, enough: float) -> Iterator[Likeness]:
    """The solutions' own sentences are evidence by themselves, however many students have them."""
    for key, piece in solution.items():
        if key in own and key[1] in QUOTED:
            least, share = QUOTED[key[1]]
            shared = len(own[key].runs.keys() & piece.runs)
            if shared >= max(least, share * len(piece.runs)):
                yield Likeness(key, own[key], piece, None, enough + shared)


def _pairs(
    results: list[Result],
    crowd: Crowd,
    from_solutions: dict[int, list[Likeness]],
    partners: Mapping[str, set[str]],
) -> Iterator[Finding]:
    places = {result.student.id: number for number, result in enumerate(results)}
    teams = [
        bits([number, *(places[id] for id in partners.get(own.student.id, ()) if id in places)])
        for number, own in enumerate(results)
    ]
    facts: dict[tuple[int, int], list[str]] = {}
    for fact, numbers in _sharing(results, crowd, from_solutions):
        for b in numbers[1:]:
            a = next((a for a in numbers if not teams[b] >> a & 1), None)
            if a is not None and fact not in facts.setdefault((min(a, b), max(a, b)), []):
                facts[min(a, b), max(a, b)].append(fact)
    shortlisted = {
        (min(a, b), max(a, b)) for a, own in enumerate(teams) for b in crowd.shortlist(a, own)
    }
    enough = ENOUGH + math.log(crowd.size)
    found = {}
    for a, b in sorted(shortlisted | set(facts)):
        left, right = crowd.uploads[a], crowd.uploads[b]
        mine, theirs = ({match.key for match in from_solutions.get(n, ())} for n in (a, b))
        explained = mine & theirs
        keys = [key for key in left if key in right and key not in explained]
        matches = _shown(
            crowd.match(key, left[key], right[key], teams[a] | teams[b]) for key in keys
        )
        if (a, b) in facts or _total(matches) >= enough:
            found[a, b] = Finding(results[a], results[b], matches, tuple(facts.get((a, b), ())))
    linked = [{number} for number in range(len(results))]
    for pair in sorted(found, key=lambda pair: (pair not in facts, -found[pair].weight)):
        few, many = sorted((linked[number] for number in pair), key=len)
        if few is not many:
            many |= few
            for number in few:
                linked[number] = many
            yield found[pair]


def _sharing(
    results: list[Result], crowd: Crowd, from_solutions: dict[int, list[Likeness]]
) -> Iterator[tuple[str, list[int]]]:
    """What several uploads have in common, to the letter."""
    groups: dict[tuple[str, object], list[int]] = {}
    for number, (result, own) in enumerate(zip(results, crowd.uploads)):
        size = sum(len(piece.runs) for piece in own.values())
        if size >= SUBSTANTIAL and number not in from_solutions:
            answers = tuple((mark.code, mark.answer) for mark in result.marks)
            groups.setdefault(("every answer is the same", answers), []).append(number)
        if result.draw not in ("", str(WORKED_DRAW)):
            groups.setdefault(("the same own numbers", result.draw), []).append(number)
    return ((fact, numbers) for (fact, _), numbers in groups.items())


def _shown(matches: Iterable[Likeness | None]) -> list[Likeness]:
    kept = [match for match in matches if match and match.weight >= WORTH_SHOWING]
    return sorted(kept, key=lambda match: -match.weight)


def _total(matches: list[Likeness]) -> float:
    return sum(match.weight for match in matches)
