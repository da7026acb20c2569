"""What a tab keeps, and what its link says."""

import json
from pathlib import Path

import pytest

from solvers import BILLIARDS
from viz.export import links

LARGE = BILLIARDS.generate("sparse", 20, n=2000)


def test_what_version_0_2_0_kept_opens_whole_with_its_waiting_changes(tab):
    page = tab("billiards")
    kept = json.loads(Path(__file__).with_name("kept-by-0.2.0.json").read_text())
    page.queue, page.last_id = kept.pop("queue"), 99
    page.screen |= kept
    page.reload_while_the_server_is_down()
    page.settle()
    assert page.screen["show"]["headline"] == "Finished for you: 1 ball left"
    assert (page.screen["solved"], page.words("notices")) == (["corner"], "")
    assert (page.shared.cases[0].keep, page.shared.output) == (((2, 0),), b"1\n")
    assert "Generate case" in page.words("sidebar")
    page.send("turn", value=1)
    assert page.cells == [["41", "5"], ["5", "oops"], ["8", "9"]]


@pytest.mark.parametrize("part", ["keptFile", "keptWork"])
def test_damaged_storage_is_reported_and_the_page_still_works(tab, part):
    page = tab("billiards")
    page.send("type", row=0, column=0, text="41")
    page.screen[part] = page.screen[part][:-9]
    page.restart()
    page.settle()
    assert "could not be read" in page.words("notices")
    assert len(page.cells) == 25


def test_a_link_to_an_edited_example_does_not_pass_for_the_example(tab):
    page = tab("billiards")
    page.send("example", value="sample")
    assert page.shared.name == "Official sample"
    for x in ("41", "42"):
        page.send("type", row=0, column=0, text=x)
        link, page = page.screen["address"]["link"], tab("billiards")
        page.send("address", link=link, file=None)
        assert "Official sample (edited)\n" in page.words("sidebar")


@pytest.mark.parametrize("cases", [LARGE, LARGE[:2]])
def test_share_says_what_the_link_leaves_out(tab, cases):
    page = tab("billiards")
    page.send("open", BILLIARDS.format(cases))
    assert "left out" not in page.words("menus")
    page.send("output", BILLIARDS.format_answers([*map(BILLIARDS.solve, LARGE)]))
    assert page.shared.output is None
    assert "The output is left out." in page.words("menus")
    page.send("type", row=0, column=0, text="x")
    assert "last valid case" in page.words("menus")


@pytest.mark.parametrize(
    ("edited", "headline"), [(False, "Wrong answer"), (True, "Check an output")]
)
def test_a_failure_that_find_my_bug_kept_opens_in_check(tab, edited, headline):
    page = tab("billiards")
    page.send("open", b"2\n0 0\n1 0\n")
    page.send("mode", value="check")
    page.send("type", row=0, column=0, text="7" if edited else "0")
    choices = '"choices": {"check": "bug", '
    page.screen["keptWork"] = page.screen["keptWork"].replace('"choices": {', choices)
    page.screen["keptOutput"] = json.dumps(["Your output", *map(links.squeeze, [b"2\n", b"9\n"])])
    page.post("choose", name="check", value="bug")
    page.post("rewind", value="0")
    page.reload_while_the_server_is_down()
    page.settle()
    assert (page.screen["show"]["headline"], page.words("notices")) == (headline, "")
    page.send("round", b"1\n", value="0")
    assert "Find my bug has made way" in page.words("notices")
