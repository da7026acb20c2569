"""A visitor's language: switching it, and what the browser and links keep."""

import pytest

from viz.views import VIEWS

from english import english_in

PARTS = ("bar", "notices", "sidebar", "width", "footer")


def switch(page, language):
    page.language = language
    page.settle()


def words(page):
    texts = [line for part in PARTS for line in page.words(part).split("\n")]
    return [*texts, *(fault["text"] for fault in page.screen["table"]["faults"]), page.said_at(0)]


@pytest.mark.parametrize("name", VIEWS)
def test_a_switch_changes_what_was_said_before_it_and_keeps_undo(tab, name):
    page = tab(name)
    cells = page.cells
    page.send("type", row=0, column=0, text="1.5")
    page.send("open", b"1 x", name="a.in")
    in_english = words(page)
    switch(page, "zh-CN")
    assert not english_in(words(page))
    assert "输入格式" in page.words("menus")
    switch(page, "en-GB")
    assert (words(page), page.screen["language"]["catalogue"]) == (in_english, {})
    page.send("undo")
    assert page.cells == cells


@pytest.mark.parametrize(("before", "after"), [("en", "zh"), ("zh", "en"), ("zh", "zh")])
def test_kept_work_opens_in_the_readers_language(tab, before, after):
    page = tab("balloon")
    page.send("type", row=0, column=0, text="1.5")
    page.send("width", value="99")
    switch(page, after)
    expected = words(page)
    switch(page, before)
    page.reload_while_the_server_is_down()
    switch(page, after)
    assert words(page) == expected


def test_a_name_with_facts_is_kept_and_marked_as_its_writer_read_it(tab):
    page = tab("billiards")
    switch(page, "zh")
    page.send("open", b"x,y\n1,2\n", name="{a}.csv")
    expected = words(page)
    page.reload_while_the_server_is_down()
    page.settle()
    assert words(page) == expected
    for text in "34":
        page.send("type", row=0, column=0, text=text)
        page.send("address", link=page.screen["address"]["link"], file=None)
    assert page.shared.name.count("（") == 1
    assert page.shared.name.startswith("{a}.csv")
