import time
from functools import partial

import psutil

from solvers import BALLOON, BilliardsCase
from viz.pages.jobs import Jobs
from viz.pages.workspace import Workspace
from viz.scenes import SCENERY


def board(x):
    return BilliardsCase([(x, 0)])


def test_opening_a_file_is_undone_like_any_edit():
    workspace = Workspace(SCENERY["billiards"], "first", [board(0), board(1)])
    workspace.pick(1)
    workspace.edit(board(2))
    workspace.open("second", [board(3)])
    for step, expected in [("undo", 2), ("undo", 1), ("undo", 1), ("redo", 2), ("redo", 3)]:
        getattr(workspace, step)()
        assert workspace.case.points[0, 0] == expected


def test_an_editor_is_reset_by_every_change_but_its_own():
    workspace = Workspace(SCENERY["billiards"], "first", [board(0)])
    table, other = workspace.stamp("table"), workspace.stamp("other")
    workspace.edit(board(1), "table")
    assert workspace.stamp("table") == table
    assert workspace.stamp("other") != other


def test_history_is_bounded():
    workspace = Workspace(SCENERY["billiards"], "first", [board(0)])
    for x in range(1000):
        workspace.edit(board(x))
    assert len(workspace.past) == 200


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def workers():
    running = (p for p in psutil.Process().children() if p.status() != psutil.STATUS_ZOMBIE)
    return [p for p in running if "viz.pages.worker" in p.cmdline()]


def test_a_new_search_ends_the_running_one():
    jobs, (hard,) = Jobs(), BALLOON.generate("lattice", n=216, t=40)
    assert not jobs.result(("hard",), partial(BALLOON.solve, hard)).proved
    wait_until(lambda: "at most" in jobs.current.progress)
    assert workers()
    assert jobs.result(("easy",), partial(BALLOON.solve, BALLOON.generate("general")[0])).proved
    wait_until(lambda: not workers())
