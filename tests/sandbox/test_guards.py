"""Each guard, tried on dummy files, a dummy process and a loopback listener of our own."""

import os
import socket
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import psutil
import pytest

import linclass_reference
from autograder.sandbox import probe
from autograder.settings import PACKAGE, SEED_FILE, SETTINGS_FILE, SOLUTIONS
from linclass.errors import UserError
from linclass.runner.server import ENVIRONMENT


def refused(reply):
    errors = ("PermissionError", "FileNotFoundError")
    return reply.failure is not None and reply.failure.text.startswith(errors)


@pytest.fixture
def dummy():
    """A file that every user may read and write, so that only confinement protects it."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "dummy.txt")
        path.write_text("dummy")
        path.chmod(0o666)
        path.parent.chmod(0o777)
        yield path


@pytest.mark.parametrize(
    "attempt",
    [
        "return open(a).read()",
        "return os.listdir(os.path.dirname(a))",
        "open(a, 'a').write('more')",
        "open(a + '.new', 'w')",
        "os.open(a, os.O_RDONLY | os.O_TRUNC)",
        "os.truncate(a, 0)",
        "os.remove(a)",
        "os.rename(a, 'mine')",
        "os.link(a, 'mine')",
        "os.symlink(a, 'mine')",
        "os.chmod(a, 0)",
        "os.utime(a, (0, 0))",
        "os.setxattr(a, 'user.note', b'x')",
        "os.mkdir(a + '.d')",
        "os.mkfifo(a + '.pipe')",
        "return open('../' * 20 + a).read()",
        "return open(f'/proc/self/root{a}').read()",
        "return np.loadtxt(a, str)",
    ],
)
def test_files_outside_the_scratch_folder_are_out_of_reach(confined, dummy, attempt):
    before = dummy.stat()
    assert refused(confined.run(f"import os\n{attempt}", str(dummy)))
    assert list(dummy.parent.iterdir()) == [dummy]
    assert dummy.stat().st_ctime_ns == before.st_ctime_ns


@pytest.mark.parametrize(
    "path",
    [
        Path(linclass_reference.__file__),
        SETTINGS_FILE,
        SEED_FILE,
        SOLUTIONS / "tests/01_logistic_regression/sigmoid.py",
        SOLUTIONS / "01_logistic_regression.ipynb",
        PACKAGE / "lessons/perceptron/keyed.toml",
        Path(pytest.__file__),  # as any package beside NumPy, such as an installed reference
    ],
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_the_reference_tests_and_keys_cannot_be_read(confined, path):
    assert path.is_file()
    assert refused(confined.run("return open(a).read()", str(path)))


def test_packages_inside_pythons_own_folder_cannot_be_read(confined):
    beside = next(Path(sysconfig.get_path("stdlib")).glob("site-packages/*/*.py"), None)
    if beside is None:
        pytest.skip("this Python keeps no packages beside its standard library")
    assert refused(confined.run("return open(a).read()", str(beside)))


def test_nothing_secret_is_in_memory(confined):
    modules, environment = confined.run(
        "import os, sys\nreturn [*sys.modules], [*os.environ]"
    ).value
    ours = {name for name in modules if name.startswith(("autograder.", "linclass_", "otter"))}
    assert ours and all(name.startswith("autograder.sandbox") for name in ours)
    assert environment == [*ENVIRONMENT, "HOME", "USERPROFILE", "USER"]
    for process in ("self", os.getpid()):
        assert refused(confined.run("return open(a).read()", f"/proc/{process}/environ"))


def test_the_real_import_cannot_find_the_reference(confined):
    body = (
        "import sys\nsys.path.append(a)\nsys.modules['builtins'].__import__('linclass_reference')"
    )
    reply = confined.run(body, str(Path(linclass_reference.__file__).parents[1]))
    assert reply.failure.text.startswith(("ModuleNotFoundError", "PermissionError"))


def test_only_the_channel_is_inherited(confined):
    body = "import os, stat\nreturn [stat.S_ISSOCK(os.fstat(d).st_mode) for d in a]"
    with confined.answer(f"def f(a):\n    {body.replace(chr(10), '; ')}") as call:
        replies = [call(([descriptor],)).value for descriptor in range(3, 32)]
    assert [reply for reply in replies if reply] == [[True]]


def test_no_socket_opens(confined):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        for attempt in ("socket().connect(('127.0.0.1', a))", "socket(type=socket.SOCK_DGRAM)"):
            assert refused(confined.run(f"import socket\nsocket.{attempt}", port))
        assert refused(confined.run("import socket\nsocket.socket(socket.AF_UNIX)"))
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize(
    "attempt",
    [
        "os.kill(a, signal.SIGTERM)",
        "os.kill(os.getppid(), 0)",
        "os.pidfd_open(a)",
        "fcntl.fcntl(0, fcntl.F_SETOWN, a)",
        "os.setpriority(os.PRIO_PROCESS, a, 5)",
        "os.sched_setaffinity(a, {0})",
        "resource.prlimit(a, resource.RLIMIT_NOFILE, (1, 1))",
        "open(f'/proc/{a}/mem', 'rb')",
    ],
)
def test_other_processes_are_out_of_reach(confined, attempt):
    if "pidfd_open" in attempt and not hasattr(os, "pidfd_open"):
        pytest.skip("this Python was built without pidfd_open")
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        assert refused(
            confined.run(f"import fcntl, os, resource, signal\n{attempt}", bystander.pid)
        )
        assert bystander.poll() is None


@pytest.mark.parametrize(
    "attempt",
    [
        "os.fork() or os._exit(0)",
        "subprocess.run(['true'])",
        "os.execv(a, [a, '-V'])",
        "os.setsid()",
    ],
)
def test_no_process_starts(confined, attempt):
    assert refused(confined.run(f"import os, subprocess\n{attempt}", sys.executable))


def test_limits_cannot_be_raised(confined):
    reply = confined.run("import resource\nresource.setrlimit(resource.RLIMIT_AS, (-1, -1))")
    assert reply.failure.text.startswith("ValueError: not allowed")


def test_a_running_thread_does_not_outlive_its_question(confined):
    body = """
        import os, threading, time
        threading.Thread(target=time.sleep, args=[60]).start()
        return os.getpid(), os.getppid()
    """
    assert not any(map(psutil.pid_exists, confined.run(body).value))


def test_ordinary_work_is_allowed(confined):
    body = """
        import array, csv, datetime, functools, json, logging, os, pathlib, pprint, tempfile, timeit
        import multiprocessing.pool, numpy.fft, numpy.polynomial, numpy.testing
        from concurrent.futures import ThreadPoolExecutor
        os.makedirs("logs/today")
        multiprocessing.pool.ThreadPool(2).map(abs, [1, 2])
        np.save("kept.npy", np.arange(3.0))
        with tempfile.NamedTemporaryFile() as file, open(os.devnull, "w") as nowhere:
            file.write(b"notes")
            print("quiet", file=nowhere)
        logging.warning("noisy")
        np.testing.assert_allclose(np.fft.ifft(np.fft.fft([1, 2])), [1, 2])
        with ThreadPoolExecutor(4) as threads:
            return list(threads.map(np.square, np.load("kept.npy")))
    """
    reply = confined.run(body)
    assert (reply.failure, reply.value) == (None, [0, 1, 4])


def test_a_confinement_that_does_not_hold_is_refused(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("confinement needs Linux")
    monkeypatch.setattr(probe, "MECHANISMS", {probe.LANDLOCK: "Landlock"})
    monkeypatch.setattr(probe, "PROBE", probe.PROBE.replace("open(secret)", "open('allowed')"))
    with pytest.raises(UserError, match="could read a file"), probe.sandboxing():
        pass


def test_other_systems_are_refused_with_the_ways_forward(monkeypatch):
    monkeypatch.setattr(probe.sys, "platform", "win32")
    with pytest.raises(UserError, match=r"(?s)needs Linux.*--unconfined"), probe.sandboxing():
        pass
