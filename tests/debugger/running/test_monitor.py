"""The monitor's decisions, with no program running."""

from contextlib import closing
from itertools import count
from types import SimpleNamespace
from unittest.mock import MagicMock

import psutil
import pytest

from debugger.running.launchers import ExitStatus, Launcher
from debugger.running.limits import Limits
from debugger.running.monitor import TICK_SECONDS, Monitor
from debugger.termination import Cause


@pytest.fixture
def launcher():
    with closing(Launcher(own_folder=False)) as launcher:
        yield launcher


def cause_of(monitor, code=0, seconds=0.0, megabytes=0.0):
    termination = monitor.finish(ExitStatus(code, seconds, megabytes))
    return termination and termination.cause


@pytest.mark.parametrize(
    ("status", "cause"),
    [
        ((0, 1.0, 64.0), None),
        ((0, 1.1, 64.0), Cause.CPU_TIME),
        ((0, 1.1, 64.1), Cause.PEAK_MEMORY),
        ((-11, 1.0, 99.0), Cause.CRASHED),
        ((-11, 1.1, 64.0), Cause.CPU_TIME),  # a judge would have stopped it before the crash
        ((-9, 1.0, 64.0), Cause.KILLED),
    ],
)
def test_which_limit_counts(launcher, status, cause):
    assert cause_of(Monitor(launcher, Limits(1, 64), 2048), *status) is cause


@pytest.mark.parametrize(
    ("stream", "size", "cause"),
    [
        ("stdout", 8 << 20, None),
        ("stdout", (8 << 20) + 1, Cause.STDOUT_SIZE),
        ("stderr", (128 << 20) - 1, None),
        ("stderr", 128 << 20, Cause.STDERR_SIZE),
    ],
)
def test_standard_error_has_more_room_than_output(launcher, stream, size, cause):
    getattr(launcher, stream).truncate(size)
    assert cause_of(Monitor(launcher, Limits(1, 64), 2048)) is cause


@pytest.mark.parametrize(
    ("has_running_thread", "seconds", "cause"),
    [(False, 0.5, Cause.IDLE_TIME), (True, 13, Cause.CPU_TIME)],
)
def test_a_program_that_uses_no_time_is_stopped_by_the_clock(
    launcher, monkeypatch, has_running_thread, seconds, cause
):
    monkeypatch.setattr(Monitor, "_sample", lambda _: None)
    monkeypatch.setattr(Monitor, "_has_running_thread", lambda _: has_running_thread)
    monitor = Monitor(launcher, Limits(0.1, 64), 2048)
    ticks = next(tick for tick in count(1) if monitor.must_stop())
    assert ticks * TICK_SECONDS == pytest.approx(seconds, abs=0.05)
    assert cause_of(monitor, code=-9) is cause


@pytest.mark.parametrize(
    ("used_a_tick", "free_a_tick", "seconds", "cause"),
    [
        (0, 0.02, 1, Cause.IDLE_TIME),
        (0, 0, 5, Cause.IDLE_TIME),
        (0.002, 0, 12.5, Cause.CPU_TIME),  # it crawls on a busy machine, and gets all its time
    ],
)
def test_waiting_is_told_from_working_where_every_process_is_running(
    launcher, monkeypatch, used_a_tick, free_a_tick, seconds, cause
):
    process, used, free = MagicMock(), count(step=used_a_tick), count(1, free_a_tick)
    process.status.return_value = psutil.STATUS_RUNNING
    process.memory_info.return_value = SimpleNamespace(rss=0)
    process.cpu_times = lambda: [next(used)]
    monkeypatch.setattr(launcher, "processes", lambda: [process])
    monkeypatch.setattr(psutil, "cpu_times", lambda: SimpleNamespace(idle=next(free)))
    monkeypatch.setattr("debugger.running.monitor.SHOWS_SLEEP", False)
    monitor = Monitor(launcher, Limits(1, 64), 2048)
    ticks = next(tick for tick in count(1) if monitor.must_stop())
    assert ticks * TICK_SECONDS == pytest.approx(seconds, abs=0.3)
    assert cause_of(monitor, code=-9) is cause
