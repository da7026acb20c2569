"""One search of a case serves every mode, and nothing that it found is forgotten."""

import re

import psutil
import pytest

from solvers import BALLOON
from viz.export import page as html_export
from viz.pages.search import searches

from strategies import SAMPLES
from waiting import until

(HARD,) = BALLOON.generate("lattice", n=216, t=40)
(EASY,) = BALLOON.parse(SAMPLES["balloon"])


def workers():
    running = (p for p in psutil.Process().children() if p.status() != psutil.STATUS_ZOMBIE)
    return {p.pid for p in running if p.cmdline()[-1:] and p.cmdline()[-1].endswith(".worker")}


def wait_for(page, part, pattern):
    return until(lambda: page.settle() or re.search(pattern, page.words(part)))


@pytest.fixture
def hard(tab):
    until(lambda: not workers())
    page = tab("balloon")
    page.send("open", BALLOON.format([HARD, EASY, EASY]))
    return page


def test_every_mode_shares_one_search_which_ends_with_its_case(hard):
    wait_for(hard, "notices", "at most")
    (first,) = workers()
    hard.send("output", b"1\n6\n6\n")
    for mode in ("play", "check", "explain", "watch"):
        hard.send("mode", value=mode)
        assert "at most" in hard.words("notices")
        assert workers() == {first}
    hard.send("turn", value=1)
    until(lambda: not workers())
    assert not hard.words("notices")


def test_one_hard_case_does_not_keep_the_easy_ones_from_being_judged(hard):
    hard.send("output", b"1\n6\n7\n")
    hard.send("mode", value="check")
    assert "Case 2 of 3: ✓ right\nCase 3 of 3: ✗ wrong answer" in hard.words("bar")
    assert "expected 6, found 7" in hard.screen["show"]["detail"]


def test_what_a_search_has_shown_is_kept_when_it_is_cut_short(tab, monkeypatch):
    monkeypatch.setattr(searches, "_INLINE_SECONDS", 0)
    page = tab("balloon")
    page.send("open", BALLOON.format([HARD, EASY]))
    assert not page.screen["timeline"]["steps"]
    shown = int(wait_for(page, "notices", r"best so far ([\d,]+)")[1].replace(",", ""))
    page.send("turn", value=1)
    until(lambda: not workers())
    monkeypatch.setattr(searches, "_FIRST_JOB_SECONDS", 0.001)
    page.send("turn", value=1)
    wait_for(page, "notices", "Not proved yet")
    for mode in ("play", "watch"):
        page.send("mode", value=mode)
    assert int(re.search(r"Best found ([\d,]+)", page.said_at(99))[1].replace(",", "")) >= shown


def test_a_hard_case_that_is_not_on_show_is_searched_for_its_answer(hard, monkeypatch):
    monkeypatch.setattr(searches, "_FIRST_JOB_SECONDS", 0.5)
    hard.send("turn", value=1)
    assert hard.download("answer") is None
    until(lambda: hard.settle() or hard.saved)
    (answers,) = hard.saved.values()
    assert re.fullmatch(rb"\? \S+ \d{3,4}\n6\n6\n", answers)


def test_an_export_during_a_search_says_what_is_known(hard, monkeypatch):
    monkeypatch.setattr(
        html_export, "render_player", lambda _, shown, __: shown["headline"].encode()
    )
    assert hard.screen["show"]["headline"] == "Searching…"
    assert hard.download("html") == b"Not proved"


def test_a_search_takes_over_no_heading_that_does_not_wait_for_it(hard):
    hard.send("mode", value="check")
    assert hard.screen["show"]["headline"] == "Check an output"
    hard.send("output", b"oops\n6\n6\n")
    assert "Searching" in hard.words("notices")
    assert hard.screen["show"]["headline"] == "Wrong output format"
