"""Limits, isolation and the proxy: confined, and unconfined with the spawn start method."""

import os
import signal
import threading

import numpy as np
import psutil
import pytest

from linclass.runner.processes import Fault


@pytest.mark.parametrize(
    ("body", "seconds", "cause"),
    [
        ("while True: pass", 0.1, "still running"),
        ("return 10 ** 10 ** 8", 0.1, "still running"),  # never returns to the interpreter
        ("import time\ntime.sleep(60)", 0.1, "slept"),
        ("import threading\nthreading.Event().wait()", 0.1, "slept"),
        ("kept = []\nwhile True: kept.append(np.ones(10**6))", 5, "memory"),
        ("import os\nos._exit(0)", 5, "process ended"),
        ("import ctypes\nctypes.string_at(0)", 5, "process ended"),
        ("import os, time\nos.closerange(0, 1000)\ntime.sleep(60)", 5, "process ended"),
        (
            "import time\nfor i in range(5): open(str(i), 'wb').truncate(10**7)\ntime.sleep(60)",
            5,
            "wrote over",
        ),
        (
            "import threading, time\nthreading.stack_size(2**16)\n"
            "for _ in range(70): threading.Thread(target=time.sleep, args=[60]).start()\n"
            "time.sleep(60)",
            5,
            "threads",
        ),
    ],
)
def test_a_call_past_a_limit_is_stopped_with_the_cause(box, body, seconds, cause):
    failure = box.run(body, seconds=seconds).failure
    assert failure.kind == "timeout" and cause in failure.text


def test_a_reply_past_the_limit_is_refused_with_the_cause(box):
    assert "the limit is 2000 kB" in box.run("return np.zeros(10**6)").failure.text


def test_output_is_thrown_away(box):
    body = "import os\nfor _ in range(200): print('x' * 10**6); os.write(1, bytes(10**6))\nreturn 1"
    assert box.run(body).value == 1


def test_each_call_has_its_own_allowance(box):
    source = """
        import time
        def f():
            end = time.process_time() + 0.12
            while time.process_time() < end: pass
            return 1
    """
    with box.answer(source, 0.2) as call:
        assert [call(()).value for _ in range(4)] == [1] * 4


def test_cases_sent_ahead_keep_their_replies_when_a_judge_calls_in_between(box):
    cases = [(1,), (2,), (3,)]
    with box.answer("def f(n): return -n", cases=cases) as call:
        order = [cases[0], (7,), cases[1], (8,), cases[2]]
        assert [call(args).value for args in order] == [-1, -7, -2, -8, -3]


def test_cases_before_the_one_that_kills_the_process_still_count(box):
    cases = [(1,), (2,), (0,), (3,)]
    with box.answer("import os\ndef f(n): return n or os._exit(0)", cases=cases) as call:
        assert [call(args).value for args in cases] == [1, 2, None, None]


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux says who is queuing for a processor")
def test_time_spent_queuing_for_a_processor_is_not_counted(box):
    """At the lowest priority, on one core with a busy thread, the answer hardly runs."""
    source = "import os\ndef f(n):\n    sum(range(n))\n    return os.getpid()"
    finished = threading.Event()
    core = {min(os.sched_getaffinity(0))}

    def hog():
        os.sched_setaffinity(0, core)
        while not finished.is_set():
            pass

    with box.answer(source, 0.06) as call:
        pid = call((0,)).value
        os.sched_setaffinity(pid, core)
        os.setpriority(os.PRIO_PROCESS, pid, 19)
        thread = threading.Thread(target=hog)
        thread.start()
        try:
            assert call((600_000,)).value == pid
        finally:
            finished.set()
            thread.join()


def test_one_run_leaves_nothing_for_the_next(box):
    source = """
        import builtins, math, os, random
        seen = []
        def f():
            state = [len(seen), math.pi, float(np.exp(0)), hasattr(builtins, "left"), os.listdir()]
            chance = [random.random(), np.random.rand(), np.random.default_rng().random()]
            random.seed()
            chance += [random.random(), random.Random().random(), hash("text")]
            seen.append(1)
            math.pi, np.exp, builtins.left = 3, abs, True
            os.makedirs("left/behind")
            return state, chance
    """
    replies = []
    for _ in range(3):
        with box.answer(source) as call:
            replies.append(call(()).value)
    assert replies[0][0] == [0, np.pi, 1, False, []]
    assert replies[0] == replies[1] == replies[2]


WRITE_TO_CHANNEL = """
    import gc, os
    channel = next(x for x in gc.get_objects() if type(x).__name__ == "Channel")
    channel.socket.sendall(bytes(a))
    {then}
"""


@pytest.mark.parametrize(
    ("data", "then", "kind"),
    [
        (b"\xff\xff\xff\xff", "return 1", "error"),  # announces 4 GB
        (b"\0\0\0\3abc", "return 1", "error"),
        (b"\0\0\0\x09ab", "import time; time.sleep(60)", "timeout"),  # never finishes its message
    ],
)
def test_nonsense_on_the_channel_fails_that_answer(box, data, then, kind):
    reply = box.run(WRITE_TO_CHANNEL.format(then=then), list(data), seconds=0.1)
    assert reply.failure.kind == kind


def test_the_reference_stands_in_without_entering_the_answers_process(box):
    source = """
        import sys
        def sigmoid(s): return 0
        def f(s): return sigmoid(s), sigmoid(s=0).shape, "linclass_reference" in sys.modules
    """
    with box.answer(source, given=("sigmoid",)) as call:
        values, shape, loaded = call((np.array([0.0, 1000.0]),)).value
    assert (values.tolist(), shape, loaded) == ([0.5, 1], (), False)


def test_the_proxy_answers_only_what_it_was_given(box):
    source = """
        def sigmoid(s): return 0
        def f():
            for cell in sigmoid.__closure__:
                if cell.cell_contents == "sigmoid": cell.cell_contents = "margin_width"
            return sigmoid(np.ones(4))
    """
    with box.answer(source, given=("sigmoid",)) as call:
        assert "KeyError: 'margin_width'" in call(()).failure.text


def test_the_reference_cannot_be_made_to_run_for_ever(box):
    source = """
        def train_perceptron(X, y, max_epochs): return 0
        def f(): return train_perceptron(np.ones((2, 1)), np.array([1, -1]), 10**15)
    """
    names = ("train_perceptron",)
    with box.answer(source, 0.05, given=names) as call:
        assert call(()).failure.kind == "timeout"


def test_losing_the_server_is_our_fault_and_not_the_students(confined):
    with pytest.raises(Fault), confined.answer("import os\ndef f(): return os.getppid()") as call:
        os.kill(call(()).value, signal.SIGKILL)
        call(())
    assert confined.run("return 1").value == 1


@pytest.mark.parametrize("keep", ["file", "mmap.mmap(file.fileno(), 1)"])
def test_files_without_a_name_count_against_the_scratch_folder(confined, keep):
    body = f"""
        import mmap, tempfile, time
        kept = []
        for _ in range(4):
            file = tempfile.TemporaryFile()
            file.write(bytes(10**7))
            kept.append({keep})
        time.sleep(60)
    """
    assert "wrote over" in confined.run(body).failure.text


def test_folders_nested_past_any_path_are_cleared_away(confined):
    confined.run("import os\nfor _ in range(900): os.mkdir('deeper'); os.chdir('deeper')")
    assert confined.run("import os\nreturn os.listdir()").value == []
