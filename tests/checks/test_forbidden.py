"""What the sandbox would refuse, a student's own check refuses first."""

import subprocess
import sys

SCRIPT = """
import os, socket, subprocess, tempfile
import numpy as np
from linclass.checks import forbidden
from linclass.checks.calling import call

forbidden.watch()
for attempt in (
    lambda: subprocess.run(["true"]),
    lambda: socket.socket().bind(("127.0.0.1", 0)),
    lambda: np.loadtxt("../outside.txt"),
    lambda: open("../new.txt", "w"),
    lambda: (os.makedirs("logs"), np.savetxt("logs/k", [1]), np.loadtxt("logs/k")),
    lambda: tempfile.NamedTemporaryFile().close(),
):
    failure = call(attempt, ()).failure
    print(failure.text.partition("cannot ")[2].split()[0] if failure else "allowed")
print(np.loadtxt("../outside.txt"))  # outside a check, all is as ever
"""


def test_only_a_checked_answer_is_refused_and_only_what_the_grader_would(tmp_path):
    (tmp_path / "outside.txt").write_text("7")
    (tmp_path / "work").mkdir()
    said = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=tmp_path / "work", text=True)
    assert said.split() == ["start", "use", "read", "change", "allowed", "allowed", "7.0"]
