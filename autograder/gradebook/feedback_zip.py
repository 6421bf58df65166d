"""The feedback pages, in a zip that Canvas or Moodle hands out to the students."""

import html
import io
import json
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path, PurePosixPath

from autograder import store
from autograder.gradebook import moodle
from autograder.gradebook.matching import listing, match
from autograder.gradebook.teams import Teams
from autograder.intake.names import MOODLE, canvas_readings
from autograder.results import Result
from linclass.files import KERNEL, write_whole

FILE = "feedback.zip"
_MATHS = re.compile(r"<math\b(?P<attributes>[^>]*)>(?P<inside>.*?)</math>", re.DOTALL)


def write(out: Path, results: Sequence[Result], pages: dict[str, str]) -> list[str]:
    """`pages` has each student's page, within `out`. Returns what the TA should know."""
    readers: dict[str, list[str]] = {}
    for student, entry in _entries(out, results):
        readers.setdefault(entry, []).append(student)
    left = readers.pop("", [])
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for entry, students in readers.items():
            # A whole team gets one file, which must not tell them of one member's penalty.
            page, *others = {(out / pages[student]).read_text("utf-8") for student in students}
            wrap = _FORMATS.get(PurePosixPath(entry).suffix)
            if wrap and not others:
                archive.writestr(entry, wrap(page))
            else:
                left += students
    if archive.namelist():
        write_whole(out / FILE, packed.getvalue())
    else:
        (out / FILE).unlink(missing_ok=True)
    lines = []
    if readers and left:
        heading = f"Not in {FILE}, so send their pages from the feedback folder yourself"
        lines.append(listing(heading, left))
    if any(students[1:] for entry, students in readers.items() if not MOODLE.fullmatch(entry)):
        lines.append(
            "Canvas passes a team's feedback to every member only in a group assignment. "
            "In any other, ask the member who uploaded to share it."
        )
    return lines


def _entries(out: Path, results: Sequence[Result]) -> Iterator[tuple[str, str]]:
    """Each student, and the name by which the LMS will know their file, if there is one."""
    teams = Teams(out, store.load(out))
    matching = match(teams.roster, {result.student for result in results})
    numbered = False  # whether feedback goes by the worksheet's own numbers
    if teams.roster and teams.roster.kind == "moodle":
        moodle.note_status(teams.roster, matching, results)
        numbered = not teams.moodle_groups
    files: dict[str, list[str]] = {}
    for result in results:
        files.setdefault(result.student.id, []).append(result.file)
    partners = teams.partners()
    for student, own in files.items():
        ids = {student, *partners.get(student, ())}
        if matching.withheld.get(student) == moodle.REOPENED:
            continue  # It would go to the new attempt.
        if numbered and student in matching.rows:
            yield student, _for_moodle(matching.rows[student].id)
        elif entry := _entry(own, ids):
            yield student, entry
        else:  # Feedback on an e-mailed file goes back under the name of the last upload.
            found = teams.find(student)
            yield student, _entry(teams.files(found.upload), ids) if found else ""


def _entry(files: Iterable[str], ids: set[str]) -> str:
    for file in files:
        for part in file.split("/"):
            if named := MOODLE.fullmatch(part):
                return _for_moodle(named["id"])
        for reading in canvas_readings(file):
            if reading.attachment and (id := reading.student.id) in ids:
                # Canvas reads only the numbers, and gives the file the name of the upload.
                who = id if id.startswith("anon_") else f"student_{id}"
                suffix = PurePosixPath(reading.file).suffix.lower()
                return f"{who}_{reading.attachment}_feedback{suffix}"
    return ""


def _for_moodle(number: str) -> str:
    return f"Participant_{number}_assignsubmission_file_feedback.html"


def _body(page: str) -> str:
    """The page without its head, and with its formulas as TeX again."""

    def tex(maths: re.Match[str]) -> str:
        if not (source := re.search(r'alttext="([^"]*)"', maths["attributes"])):
            return maths["inside"]
        text = " ".join(html.unescape(source[1]).split())
        text = text.replace("<", r"\lt ").replace(">", r"\gt ")
        return f"$${text}$$" if 'display="block"' in maths["attributes"] else f"${text}$"

    body = page.partition("</style>")[2].removesuffix("</html>").strip()
    return _MATHS.sub(tex, body.replace("$", "&#36;").replace("`", "&#96;"))


def _notebook(page: str) -> str:
    body = _body(page).replace('<div class="answer"', '<div style="border: solid; padding: 1em"')
    source = f"<div>{body}</div>".replace("\n", "&#10;")  # An empty line would end the HTML.
    cell = {"cell_type": "markdown", "id": "feedback", "metadata": {}, "source": source}
    metadata = {"kernelspec": KERNEL}
    return json.dumps({"cells": [cell], "metadata": metadata, "nbformat": 4, "nbformat_minor": 5})


def _script(page: str) -> str:
    text = html.unescape(re.sub(r"<[^>]*>", "", _body(page)))
    return "".join(f"# {line}".rstrip() + "\n" for line in text.splitlines())


def _zip(page: str) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("feedback.html", page)
    return packed.getvalue()


_FORMATS: dict[str, Callable[[str], str | bytes]] = {
    ".html": str,
    ".ipynb": _notebook,
    ".py": _script,
    ".txt": _script,
    ".zip": _zip,
}
