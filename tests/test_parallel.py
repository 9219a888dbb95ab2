import os
import signal
import sys
import threading

import pytest

from deckproof.failure import Failure
from deckproof.parallel import in_background, steps_in_background

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")


@pytest.fixture(autouse=True)
def two_free_cores(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    monkeypatch.setattr(threading, "active_count", lambda: 1)


def done(work):
    with in_background(work) as result:
        return result()


def test_another_process_does_the_work_and_is_gone_afterwards():
    worker, large = done(lambda: (os.getpid(), bytes(1_000_000)))
    assert worker != os.getpid()
    assert large == bytes(1_000_000)
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


def refuse():
    raise BlockingIOError


@pytest.mark.parametrize(
    "hinder",
    [
        lambda patch: patch.delattr(os, "fork"),
        lambda patch: patch.setattr(os, "fork", refuse),
        lambda patch: patch.setattr(os, "sched_getaffinity", lambda _: {0}),
        lambda patch: patch.setattr(threading, "active_count", lambda: 2),
    ],
    ids=["no fork", "fork fails", "one core", "threads"],
)
def test_this_process_does_the_work_where_no_other_can(monkeypatch, hinder):
    hinder(monkeypatch)
    assert done(os.getpid) == os.getpid()


@pytest.mark.parametrize("death", [signal.SIGKILL, signal.SIGINT])
def test_the_work_of_a_killed_process_is_done_again(death):
    home = os.getpid()

    def work():
        if os.getpid() != home:
            signal.raise_signal(death)
        return os.getpid()

    assert done(work) == home


def test_a_failure_is_raised_here_and_what_the_work_says_is_said_once(capfd):
    def work(fails):
        print("working", file=sys.stderr)
        if fails:
            raise Failure("it broke")

    done(lambda: work(False))
    assert capfd.readouterr() == ("", "working\n")
    with pytest.raises(Failure, match="it broke"):
        done(lambda: work(True))
    assert capfd.readouterr() == ("", "working\n")


def test_an_interruption_ends_work_that_would_never_finish():
    reading, writing = os.pipe()

    def work():
        os.write(writing, str(os.getpid()).encode())
        signal.pause()

    with pytest.raises(KeyboardInterrupt), in_background(work):
        worker = int(os.read(reading, 20))
        raise KeyboardInterrupt
    os.close(reading)
    os.close(writing)
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


def test_the_copy_runs_on_while_a_large_result_waits_to_be_taken():
    reading, writing = os.pipe()

    def steps():
        yield bytes(1_000_000)
        yield os.write(writing, b"ahead")

    with steps_in_background(steps()) as results:
        assert os.read(reading, 5) == b"ahead"
        assert (len(next(results)), next(results)) == (1_000_000, 5)
    os.close(reading)
    os.close(writing)


def test_steps_that_a_killed_copy_left_undone_are_done_here():
    home, (reading, writing) = os.getpid(), os.pipe()

    def steps():
        yield "first", os.getpid() == home
        if os.getpid() != home:
            os.read(reading, 1)
            signal.raise_signal(signal.SIGKILL)
        yield "second", os.getpid() == home

    with steps_in_background(steps()) as results:
        assert next(results) == ("first", False)
        os.write(writing, b"!")
        assert list(results) == [("second", True)]
    os.close(reading)
    os.close(writing)
