from threading import Event

import pytest

from debugger.running import Cancelled
from debugger.sessions.job_queue import Job, JobQueue, Rank

from waiting import until


class Bench:
    """Named jobs that run until they are finished or stopped."""

    def __init__(self, slots):
        self.queue, self.jobs, self.done, self.starts = JobQueue(slots), {}, {}, ""
        self.running = set()

    def add(self, names, rank=Rank.VERDICT):
        for name in names:
            self.done[name] = Event()
            self.jobs[name] = Job(lambda stop, name=name: self._work(name, stop), rank)
            self.queue.submit(self.jobs[name])

    def expect(self, names):
        until(lambda: self.running == set(names))

    def places(self, names):
        return [self.queue.place(self.jobs[name]) for name in names]

    def finish(self, name, then):
        self.done[name].set()
        self.expect(then)

    def _work(self, name, stop):
        self.starts += name
        self.running.add(name)
        until(lambda: stop.is_set() or self.done[name].is_set())
        self.running.remove(name)
        if stop.is_set():
            raise Cancelled


@pytest.fixture
def bench(request):
    made = Bench(getattr(request, "param", 1))
    yield made
    for job in made.jobs.values():
        made.queue.cancel(job)


def test_jobs_start_in_their_order_and_know_their_places(bench):
    bench.add("abc")
    bench.expect("a")
    assert (bench.places("abc"), bench.queue.length) == ([None, 1, 2], 2)
    bench.finish("a", then="b")
    assert bench.places("abc") == [None, None, 1]


def test_a_cancelled_job_leaves_its_place_or_its_slot_for_good(bench):
    bench.add("abcd")
    bench.queue.cancel(bench.jobs["b"])
    assert bench.places("bcd") == [None, 1, 2]
    bench.queue.cancel(bench.jobs["a"])
    bench.expect("c")
    bench.finish("c", then="d")
    assert (bench.starts, bench.queue.length) == ("acd", 0)


def test_a_fix_gives_way_to_every_verdict_and_is_then_first_among_fixes(bench):
    bench.add("FG", Rank.FIX)
    bench.expect("F")
    assert (bench.places("G"), bench.queue.length) == ([1], 0)
    bench.add("ab")
    bench.expect("a")
    bench.finish("a", then="b")
    bench.finish("b", then="F")
    bench.finish("F", then="G")
    assert bench.starts == "FabFG"


@pytest.mark.parametrize("bench", [3], indirect=True)
def test_only_as_many_give_way_as_must_and_those_with_least_to_lose(bench):
    bench.add("FG", Rank.FIX)
    bench.add("E", Rank.EXPLANATION)
    bench.add("a")
    bench.expect("FEa")
    assert not bench.jobs["F"].stop.is_set()
    bench.add("b")
    bench.expect("Eab")
    assert not bench.jobs["E"].stop.is_set()


def test_a_demoted_job_gives_way_and_goes_on_before_any_fix(bench):
    bench.add("ab")
    bench.add("F", Rank.FIX)
    bench.queue.demote(bench.jobs["a"], Rank.EXPLANATION)
    bench.expect("b")
    assert bench.places("aF") == [1, 2]
    bench.finish("b", then="a")
