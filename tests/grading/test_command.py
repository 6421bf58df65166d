"""Running the command again, stopping it, and running it where things go wrong."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import linclass
import linclass_reference
from autograder import intake, store
from autograder.grading import worker
from autograder.grading.batch import grade as grade_uploads
from autograder.settings import PACKAGE, SETTINGS_FILE, SOLUTIONS
from linclass.files import HANDOUTS
from linclass.runner import sandbox
from tests.grading.uploads import (
    FIRST,
    SECOND,
    answered,
    blank,
    command,
    grade,
    hand_in,
    lost,
    scores,
    worked,
)

WRONG = "def sigmoid(s):\n    return 1 / (1 + np.exp(s))"
BY_CHANCE = (
    "def sigmoid(s):\n    import random\n"
    "    return random.random() + np.random.rand() + np.random.default_rng().random() + hash('a')"
)
MIXED = {
    "right.ipynb": answered(),
    "wrong.ipynb": answered(sigmoid=WRONG),
    "lucky.ipynb": answered(sigmoid=BY_CHANCE),
}
# Makes the kernel deny all knowledge of Landlock, as an older one would.
NO_LANDLOCK = """
import errno, pyseccomp
rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), 444)
"""
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def marks(out):
    return [(result.student.id, result.marks) for result in store.load(out)]


def run(submissions, out, **options):
    """In this process, which spares importing otter again."""
    options = {"workers": 1, "batch": submissions.name, "progress": False} | options
    return grade_uploads(intake.collect(submissions, options.pop("pattern", None)), out, **options)


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    """A small class, and its marks with one worker."""
    folder = tmp_path_factory.mktemp("mixed")
    run(hand_in(folder / "in", MIXED), folder / "out")
    return folder / "in", marks(folder / "out")


def test_more_workers_give_the_same_marks_into_a_folder_among_the_uploads(mixed, tmp_path):
    uploads = shutil.copytree(mixed[0], tmp_path / "in")
    first = grade(uploads, uploads / "out", "--workers", "3")
    assert marks(uploads / "out") == mixed[1] and "3/3" in first.stderr
    table = (uploads / "out/scores.csv").read_bytes()
    assert "0 graded, 3 unchanged" in grade(uploads, uploads / "out").stdout
    assert (uploads / "out/scores.csv").read_bytes() == table


def test_unconfined_with_spawn_gives_the_same_marks_and_says_so(mixed, tmp_path):
    uploads = shutil.copytree(mixed[0], tmp_path / "in", ignore=shutil.ignore_patterns("lucky*"))
    first = "import multiprocessing; multiprocessing.set_start_method('spawn')"
    done = grade(uploads, tmp_path / "out", "--unconfined", "--workers", "2", first=first)
    assert marks(tmp_path / "out") == mixed[1][1:] and "NOT CONFINED" in done.stdout
    assert not any(result.confined for result in store.load(tmp_path / "out"))
    assert run(uploads, tmp_path / "out").graded == 2  # a confined run trusts none of them


@linux
def test_without_landlock_root_uses_the_jail_and_others_are_refused(mixed, tmp_path):
    first = NO_LANDLOCK + "rules.load()"
    if os.geteuid() == 0:
        assert "chroot jail" in grade(mixed[0], tmp_path / "out", first=first).stdout
        assert marks(tmp_path / "out") == mixed[1]
    first += "\nimport os; os.geteuid = lambda: 1000"
    refusal = grade(mixed[0], tmp_path / "refused", first=first, expect=2).stderr
    assert "needs root" in refusal and "--unconfined" in refusal
    assert marks(tmp_path / "refused") == []


def test_only_what_changed_is_graded_and_other_batches_are_kept(tmp_path):
    out, week = tmp_path / "out", tmp_path / "week"
    run(hand_in(week, {"ada.ipynb": blank(), "bo.ipynb": blank(), "cy.ipynb": b""}), out)
    summary = run(hand_in(week, {"ada.ipynb": worked()}), out)
    assert (summary.graded, summary.reused) == (1, 2)
    assert [result.student.id for result in store.previous(out)] == ["ada"]
    late = {"bo.ipynb": worked(), "cy.ipynb": worked(SECOND), "di.ipynb": worked(SECOND)}
    assert "not in these submissions: ada." in run(hand_in(tmp_path / "late", late), out).notes[0]
    assert run(week, out).graded == 0
    assert [(r.student.id, r.notebook, r.marks[0].status) for r in store.load(out)] == [
        ("ada", FIRST, "passed"),
        ("bo", FIRST, "passed"),
        ("cy", SECOND, "passed"),
        ("cy", "", "unreadable"),
        ("di", SECOND, "passed"),
    ]


def test_a_new_pattern_renames_students_and_doubles_nobody(tmp_path):
    uploads = hand_in(tmp_path / "in", {"Ada - 17.ipynb": blank(), "Bo - 18.ipynb": blank()})
    run(uploads, tmp_path / "out")
    run(uploads, tmp_path / "out", pattern="{name} - {id}.ipynb")
    assert [student for student, _ in marks(tmp_path / "out")] == ["17", "18"]


def test_a_changed_test_regrades_its_notebook_and_a_broken_one_is_our_fault(tmp_path):
    project = tmp_path / "project"
    for source in (PACKAGE, SOLUTIONS, HANDOUTS):
        shutil.copytree(source, project / source.name)
    shutil.copy(SETTINGS_FILE, project)
    for package in (linclass, linclass_reference):
        shutil.copytree(Path(package.__file__).parent, project / "lib" / package.__name__)
    how = {"cwd": project, "env": os.environ | {"PYTHONPATH": str(project / "lib")}}
    uploads = hand_in(tmp_path / "in", {"ada.ipynb": worked(), "bo.ipynb": worked(SECOND)})
    out, test = tmp_path / "out", project / "solutions/tests" / FIRST / "sigmoid.py"
    run(uploads, out)
    source, line = test.read_text("utf-8"), "hidden.check_case('sigmoid', 1, env)"
    assert line in source

    test.write_text(source.replace(line, "hidden.no_such_thing()"), "utf-8")
    assert "1 graded, 1 unchanged" in grade(uploads, out, expect=1, **how).stdout
    assert lost(scores(out)["ada"]) == {"sigmoid": "grader_fault"}
    assert scores(out)["ada"]["sigmoid"]["score"] == ""

    test.write_text(source.replace(line, "assert False"), "utf-8")
    assert "1 graded, 1 unchanged" in grade(uploads, out, **how).stdout
    assert lost(scores(out)["ada"]) == {"sigmoid": "failed"}


@linux
@pytest.mark.parametrize("failure", ["raise", "die"])
def test_our_own_failure_costs_one_upload_and_is_not_kept(mixed, tmp_path, monkeypatch, failure):
    read = intake.read

    def failing(upload):
        if upload.student.id == "lucky":
            os._exit(1) if failure == "die" else 1 / 0
        return read(upload)

    monkeypatch.setattr(worker.intake, "read", failing)
    assert run(mixed[0], tmp_path, workers=2 if failure == "die" else 1).faults == 1
    assert marks(tmp_path)[0][1][0].status == "grader_fault" and marks(tmp_path)[1:] == mixed[1][1:]
    monkeypatch.undo()
    assert run(mixed[0], tmp_path).graded == 1 and marks(tmp_path) == mixed[1]


def test_code_that_takes_too_long_to_analyse_is_refused_with_the_cause(tmp_path, monkeypatch):
    monkeypatch.setattr(sandbox, "PARSE_SECONDS", 0.2)
    files = {"ada.ipynb": answered(top=["x = (\n" * 100_000]), "bo.ipynb": answered()}
    assert run(hand_in(tmp_path / "in", files), tmp_path / "out").faults == 0
    ada, bo = store.load(tmp_path / "out")
    assert {mark.status for mark in ada.marks} == {"timeout", "unmarked"}
    assert "too much code" in ada.attention[0] and bo.marks[0].status == "passed"


def test_a_full_disk_loses_nothing(mixed, tmp_path, monkeypatch):
    write = Path.write_bytes

    def filling(path, data):
        if b'"id":"right"' in data:
            write(path, data[:100])
            raise OSError(28, "No space left on device")
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", filling)
    with pytest.raises(OSError, match="No space"):
        run(mixed[0], tmp_path)
    assert marks(tmp_path) == mixed[1][:1] and store.unfinished(tmp_path) == ["right", "wrong"]
    monkeypatch.undo()
    assert run(mixed[0], tmp_path).graded == 2 and marks(tmp_path) == mixed[1]


@linux
@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
def test_a_stopped_run_leaves_no_process_and_resumes(mixed, tmp_path, how):
    uploads, out, temporary = tmp_path / "in", tmp_path / "out", tmp_path / "tmp"
    shutil.copytree(mixed[0], uploads)
    temporary.mkdir()
    sleeper = answered(fit_logistic="def fit_logistic(*args):\n    import time\n    time.sleep(99)")
    hand_in(uploads, {"sleeper.ipynb": sleeper})
    with subprocess.Popen(
        command(uploads, out, "--workers", "2"),
        stderr=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(temporary)},
        start_new_session=True,
    ) as running:
        while len(marks(out)) < 3:
            assert running.poll() is None
            time.sleep(0.05)
        family = psutil.Process(running.pid).children(recursive=True)
        os.killpg(running.pid, signal.SIGINT) if how == "ctrl-c" else running.kill()
        assert running.wait() == (130 if how == "ctrl-c" else -signal.SIGKILL)
        assert b"Traceback" not in running.stderr.read()
    assert len(family) >= 4
    alive = psutil.wait_procs(family, timeout=3)[1]
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)
    assert list(temporary.iterdir()) == []
    assert marks(out) == mixed[1] and store.unfinished(out) == ["sleeper"]
    summary = run(hand_in(uploads, {"sleeper.ipynb": answered()}), out)
    assert (summary.graded, summary.reused, store.unfinished(out)) == (1, 3, [])


def test_bad_arguments_get_a_plain_error(tmp_path):
    assert "does not exist" in grade(tmp_path / "none", tmp_path / "out", expect=2).stderr
    assert "folder of its own" in grade(tmp_path, tmp_path, expect=2).stderr
    assert "1 or more" in grade(tmp_path, tmp_path / "out", "--workers", "0", expect=2).stderr
    assert list(tmp_path.iterdir()) == []
