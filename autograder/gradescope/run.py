"""Grades ROOT/submission and writes ROOT/results/results.json. `run_autograder` calls this."""

import json
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from otter.run import AutograderConfig
from otter.test_files import ExceptionTestFile, GradingResults, TestFile
from otter.test_files.abstract_test import TestCase, TestCaseResult

from autograder import intake, store
from autograder.catalogue import catalogue
from autograder.grading.batch import grade
from autograder.intake import Upload, Work
from autograder.results import Mark, Result, Student
from autograder.sandbox.probe import CannotConfine
from linclass.errors import UserError
from linclass.files import write_whole

MEMORY_MB = 250  # for an answer, which leaves room for the grader and the libraries in 768 MB
# Otter's words for "shown once the marks are published", and no summary before that.
HELD_BACK = {"show_hidden": True, "force_public_test_summary": False}


def run(root: Path, notebook: str) -> None:
    """A fault of ours leaves no results, so Gradescope reports a failure and not a mark of 0."""
    destination = root / "results" / "results.json"
    destination.unlink(missing_ok=True)
    upload = intake.one_upload(root / "submission", Student("submission"))
    found = intake.read(upload)
    work = next((w for w in found if isinstance(w, Work) and w.notebook == notebook), None)
    results: dict[str, Any]
    if work is None:
        results = {"score": 0, "tests": [_receipt("failed", _refusal(found, notebook))]}
    else:
        try:
            results = _otter_results(_grade(upload, work))
        except CannotConfine as refusal:
            results = _not_graded(refusal.reasons)
        results["tests"].insert(0, _receipt("passed", _acknowledgement(work)))
    write_whole(destination, json.dumps(results, indent=1))


def _grade(upload: Upload, work: Work) -> Result:
    own = [file for file in upload.files if f"{work.file}/".startswith(f"{file.source.name}/")]
    with tempfile.TemporaryDirectory() as folder:
        only = replace(upload, files=tuple(own))
        grade([only], Path(folder), workers=1, memory_mb=MEMORY_MB, progress=False)
        results = list(store.load(Path(folder)))
    graded = [result for result in results if result.notebook in (work.notebook, "")]
    for mark in graded[0].marks:
        if mark.status in ("grader_fault", "unreadable"):
            raise UserError(f"{mark.question or work.file} was not graded. {mark.message}")
    return graded[0]


def _not_graded(reasons: str) -> dict[str, Any]:
    """Gradescope shows no message without a score, and a hidden test only to the staff."""
    for_student = "Your upload is safe, but not graded yet. This 0 is no mark. Tell the staff."
    for_staff = (
        f"Students' code cannot be confined on this machine, so none was run.\n{reasons}\n"
        "Do not publish these scores. Export the submissions, and grade them on Linux with "
        "`linclass grade`."
    )
    test = {"name": "Not graded", "status": "failed", "output": for_staff, "visibility": "hidden"}
    return {"score": 0, "output": for_student, "tests": [test]}


def _otter_results(result: Result) -> dict[str, Any]:
    written = catalogue()[result.notebook].names("written")
    tests = [_otter_test(mark) for mark in result.marks if mark.question not in written]
    results = GradingResults(tests).to_gradescope_dict(AutograderConfig(HELD_BACK))
    notes = {
        f"{mark.question}, marked by a person": mark.answer
        for mark in result.marks
        if mark.question in written
    }
    notes["What was skipped"] = "\n".join(result.skipped)
    results["tests"] += [
        {"name": name, "output": text, "visibility": "after_published"}
        for name, text in notes.items()
        if text
    ]
    if waiting := [
        m.question for m in result.marks if m.score is None and m.question not in written
    ]:
        text = f"Changed since it was handed out, so 0 until you mark it: {', '.join(waiting)}."
        results["tests"].append({"name": "For the staff", "output": text, "visibility": "hidden"})
    return results


def _otter_test(mark: Mark) -> TestFile:
    passed = mark.status == "passed"
    case = TestCase(mark.question, None, True, mark.possible, mark.message or None, None)
    test = ExceptionTestFile(mark.question, "", [case])
    test.test_case_results = [TestCaseResult(case, mark.message, passed)]
    test.update_score(mark.score or 0)
    return test


def _receipt(status: str, text: str) -> dict[str, str]:
    """All that is shown at once. It comes from reading the upload, never from running it."""
    return {"name": "Your upload", "status": status, "output": text, "visibility": "visible"}


def _acknowledgement(work: Work) -> str:
    answered = work.answered()
    questions = [question.name for question in catalogue()[work.notebook].questions]
    lines = [f"Read {work.file}: {len(answered)} of {len(questions)} questions have an answer."]
    if blank := [name for name in questions if name not in answered]:
        lines.append(f"No answer was found for {', '.join(blank)}. Did you save before uploading?")
    return "\n".join([*lines, *work.attention, "Your marks appear here when they are published."])


def _refusal(found: list[Work | Result], notebook: str) -> str:
    if isinstance(found[0], Result):
        return f"{found[0].marks[0].message}\nThis assignment is {notebook}."
    held = ", ".join(item.notebook for item in found)
    return f"Nothing to grade. You uploaded {held}, but this assignment is {notebook}."


if __name__ == "__main__":
    try:
        run(Path(sys.argv[1]), sys.argv[2])
    except UserError as error:
        sys.exit(f"linclass: {error}")
