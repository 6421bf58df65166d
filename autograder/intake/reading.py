"""Reads one upload, and chooses the copy of each notebook to grade."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePosixPath

from autograder.catalogue import Notebook, catalogue
from autograder.intake.recognising import Signs, recognise
from autograder.intake.unpacking import Member, Unpacker
from autograder.intake.uploads import Upload, natural_order
from autograder.intake.written import ELSEWHERE, Writing
from autograder.results import Mark, Result, Student
from linclass.runner.outline import Code
from linclass.saved import written
from linclass.saved.cells import Cell
from linclass.saved.code import to_run

FOREIGN = (
    "it is not a notebook of this course: it has none of its checks and too few of its exercises"
)
PRACTICE = "it is one of the practice notebooks, which are not graded"
_SET_ASIDE = re.compile(r"(?<![a-z])(old|backup|bak|draft)(?![a-z])", re.I)
_ANSWER = re.compile(r"(?:def |(?=\w+ =))(\w+)")
_LISTED = 3  # files named in one message


@dataclass(frozen=True)
class Work:
    """One student's copy of one notebook, ready to grade."""

    student: Student
    notebook: str
    file: str
    late: bool
    cells: list[Cell]
    files: dict[str, bytes]  # those beside the notebook that its code names, by their paths
    written: dict[str, str]  # every written question; empty text where nothing was written
    attention: tuple[str, ...] = ()
    pictures: dict[str, bytes] = field(default_factory=dict)  # these two are as in a Result
    whole: bytes = b""

    @property
    def code_cells(self) -> list[str]:
        return [cell.source for cell in self.cells if cell.kind == "code"]

    def answered(self) -> list[str]:
        """The questions that are no longer as they were handed out. This runs no code."""
        notebook = catalogue()[self.notebook]
        exercises = notebook.names("exercise")
        code = Code(to_run(self.cells, self.notebook, exercises, [], {}))
        filled_in = Signs([Cell("code", source) for source in self.code_cells]).filled_in
        return [
            *code.answers(),
            *(name for name in notebook.keyed if name in filled_in),
            *(name for name, text in self.written.items() if text.partition(ELSEWHERE)[0]),
        ]


@dataclass(frozen=True)
class _Copy:
    entry: Member
    work: Work
    certain: bool

    @cached_property
    def answered(self) -> int:
        """Only the copy that is chosen has its `written` filled in, as pictures take time."""
        name = self.work.notebook
        found = written.find(self.work.cells, name, catalogue()[name].names("written"))
        return len(self.work.answered()) + sum(bool(a.in_place) for a in found.values())

    def rank(self) -> tuple:
        """The latest attempt, then the most answers, then what looks like the last one saved."""
        path = PurePosixPath(self.entry.name)
        return (
            self.entry.file.attempt,
            self.answered > 0,
            not self.entry.is_checkpoint,
            self.answered,
            not _SET_ASIDE.search(self.entry.name),
            path.suffix.lower() != ".py",
            self.entry.saved,
            natural_order(path.stem),
        )


def read(upload: Upload) -> list[Work | Result]:
    """The work on each graded notebook or, if there is none, one result that says why."""
    unpacker = Unpacker(upload.files)
    copies = _copies(upload.student, unpacker.likely(), unpacker)
    copies = copies or _copies(upload.student, unpacker.others(), unpacker)
    if not copies:
        return [_unreadable(upload, unpacker)]
    handed_in = [copy for copy in copies if not copy.entry.is_checkpoint] or copies
    notes = [*upload.attention, *_left_out(unpacker)]
    works: list[Work | Result] = []
    for notebook in sorted({copy.work.notebook for copy in handed_in}):
        rivals = [copy for copy in copies if copy.work.notebook == notebook]
        best = max(rivals, key=_Copy.rank) if len(rivals) > 1 else rivals[0]
        writing = Writing(best.work.cells, best.entry, unpacker)
        answers = writing.answers(catalogue()[notebook])
        work = replace(
            best.work,
            files=unpacker.files(best.entry, best.work.code_cells),
            written=answers,
            whole=writing.whole(),
            pictures=writing.pictures.kept,
            attention=(
                *notes,
                *_choice(best, rivals, upload),
                *writing.attention(answers.values()),
            ),
        )
        works.append(work)
    return works


def _copies(
    student: Student, opened: Iterable[tuple[Member, list[Cell]]], unpacker: Unpacker
) -> list[_Copy]:
    copies = []
    for entry, cells in opened:
        signs = Signs(cells)
        matches = recognise(signs)
        graded = [match for match in matches if match.notebook.questions]
        if not graded:
            cause = FOREIGN if any(cell.source.strip() for cell in cells) else "its cells are empty"
            unpacker.problems.append((entry, PRACTICE if matches else cause))
        for match in graded:
            cells = [_as_meant(cell, match.notebook, signs) for cell in cells]
            work = Work(student, match.notebook.name, entry.name, entry.file.late, cells, {}, {})
            copies.append(_Copy(entry, work, match.certain))
    # Beside real work, a script that defines `predict` is only a helper.
    return [
        copy for copy in copies if copy.certain or ".ipynb" in copy.entry.name.lower()
    ] or copies


def _as_meant(cell: Cell, notebook: Notebook, signs: Signs) -> Cell:
    """One stray key turns an answer's cell into Markdown. It counts if no code cell answers."""
    start = _ANSWER.match(cell.source) if cell.kind != "code" else None
    if (
        start
        and start[1] not in signs.bound
        and start[1] in [*notebook.names("exercise"), *notebook.keyed]
    ):
        return Cell("code", cell.source)
    return cell


def _choice(best: _Copy, rivals: Sequence[_Copy], upload: Upload) -> list[str]:
    """What the TA should know about the copy that was chosen."""
    notes = []
    name, attempt = best.entry.name, best.entry.file.attempt
    others = [copy for copy in rivals if copy is not best and not copy.entry.is_checkpoint]
    if twins := [copy for copy in others if copy.entry.file.attempt == attempt]:
        listed = _list([f"{copy.entry.name} ({copy.answered})" for copy in twins], ", ")
        notes.append(
            f"There are {len(twins) + 1} copies of this notebook. Graded {name} "
            f"({best.answered} answered), and not {listed}."
        )
    if fuller := [c for c in others if c not in twins and c.answered > best.answered]:
        notes.append(
            f"Graded the latest attempt, {name}, but {fuller[0].entry.name} has more answers."
        )
    if attempt < max(file.attempt for file in upload.files):
        notes.append(f"The latest attempt does not hold this notebook. Graded the earlier {name}.")
    if best.entry.is_checkpoint:
        notes.append(f"Graded Jupyter's checkpoint {name}, as no other copy could be used.")
    if not best.certain:
        notes.append(f"{name} was recognised only by the names of a few functions.")
    return notes


def _left_out(unpacker: Unpacker) -> list[str]:
    """Files that look like work and were not graded."""
    causes = [
        f"{entry.name}: {cause}"
        for entry, cause in unpacker.problems
        if entry.name.lower().endswith((".ipynb", ".zip"))
        and not entry.is_checkpoint
        and cause != PRACTICE
    ]
    notes = [f"Not graded: {_list(causes, '; ')}."] if causes else []
    if unpacker.solutions:
        notes.append("The upload holds the course's own solutions folder, which was not graded.")
    return notes


def _unreadable(upload: Upload, unpacker: Unpacker) -> Result:
    def telling(problem: tuple[Member, str]) -> tuple[int, bool, bool]:
        name = problem[0].name.lower()
        return -problem[0].file.attempt, not name.endswith((".ipynb", ".zip")), name.endswith(".py")

    problems = sorted(unpacker.problems, key=telling)
    causes = [f"{entry.name}: {cause}" for entry, cause in problems]
    message = _list(causes, "; ") or "it holds only the course's own solutions"
    file = problems[0][0].file if problems else upload.files[0]
    advice = "Hand in the .ipynb file of the notebook that was set, as Jupyter saved it."
    mark = Mark("", "unreadable", None, None, f"Nothing to grade. {message}.\n{advice}")
    return Result(
        upload.student, "", file.source.name, (mark,), file.late, attention=upload.attention
    )


def _list(items: Sequence[str], separator: str) -> str:
    more = [f"and {len(items) - _LISTED} more"] if len(items) > _LISTED else []
    return separator.join([*items[:_LISTED], *more])
