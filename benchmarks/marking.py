"""Times grading and reporting on a class that hands in photos, and the marking screen in Chromium.

    python -m benchmarks.marking [--uploads 700] [--moves 60]

A third of the answers hold a synthetic 12-megapixel JPEG, each of them different. A move is timed
in the page, from the key to the frame in which the next answer and its picture are drawn.
"""

import argparse
import base64
import io
import json
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageDraw

from autograder.catalogue import catalogue
from benchmarks.grading import CORE, make_class, time_ours
from tests.browser.lab import Lab, start_chromium, start_lab

MOVE = """async () => {
    const answer = document.querySelector(".desk article"), start = performance.now();
    const drawn = new Promise((done) =>
        new MutationObserver(done).observe(answer, {childList: true}));
    answer.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
    await drawn;
    await Promise.all([...answer.querySelectorAll("img")].map((picture) => picture.decode()));
    await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
}"""


def photo() -> bytes:
    """Scribbles on grainy paper, of about the size that a phone saves."""
    rng = random.Random(0)
    image = Image.effect_noise((4032, 3024), 5).point(lambda grey: grey + 80).convert("RGB")
    for y in range(200, 2900, 140):
        line = [(x, y + rng.randint(-40, 40)) for x in range(200, 3800, 18)]
        ImageDraw.Draw(image).line(line, "navy", 6)
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=90)
    return buffer.getvalue()


def add_photo(path: Path, jpeg: bytes) -> None:
    notebook = json.loads(path.read_bytes())
    cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "markdown"]
    answer = next(cell for cell in cells if "otter_answer_cell" in cell["metadata"].get("tags", []))
    answer["source"] = "".join(answer["source"]) + "\n\n![photo.jpg](attachment:photo.jpg)"
    own = base64.b64encode(jpeg + path.name.encode()).decode()
    answer["attachments"] = {"photo.jpg": {"image/jpeg": own}}
    path.write_text(json.dumps(notebook, indent=1), encoding="utf-8")


def time_moves(lab: Lab, moves: int) -> list[float]:
    notebook = lab.open(['from autograder.marking.desk import open_desk\nopen_desk("out", "ta")'])
    notebook.run(0)
    seconds = []
    for _ in range(moves):
        notebook.page.wait_for_selector(".state.unmarked")
        notebook.page.keyboard.press("1")
        notebook.page.wait_for_selector(".state.marked")
        seconds.append(notebook.page.evaluate(MOVE))
    notebook.close()
    return seconds


def _megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.iterdir()) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--uploads", type=int, default=700, help="the size of the class")
    parser.add_argument("--moves", type=int, default=60, help="how many answers to mark")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        uploads, out, jpeg = Path(name, "class"), Path(name, "out"), photo()
        notebooks = [notebook for notebook in catalogue().values() if notebook.questions][:CORE]
        for path in make_class(uploads, args.uploads, notebooks)[::3]:
            add_photo(path, jpeg)
        print(
            f"{args.uploads} uploads, {_megabytes(uploads):.0f} MB; a photo is {len(jpeg):,} bytes"
        )
        graded = time_ours(uploads, args.uploads, out)
        used = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        print(f"grade, with its reports: {graded.seconds:.1f} s, {used:.1f} s of processor")
        start = time.perf_counter()
        report = [sys.executable, "-m", "autograder", "report", str(out)]
        subprocess.run(report, check=True, capture_output=True)
        print(f"report alone: {time.perf_counter() - start:.1f} s")
        for folder in ("results", "feedback"):
            print(f"{folder}/: {_megabytes(out / folder):.0f} MB")
        with start_chromium() as browser, start_lab(browser, Path(name, "lab")) as lab:
            out.rename(lab.folder / "out")
            moves = time_moves(lab, min(args.moves, args.uploads - 1))
        print(f"next answer: median {statistics.median(moves):.3f} s, slowest {max(moves):.3f} s")


if __name__ == "__main__":
    main()
