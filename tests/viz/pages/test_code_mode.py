"""My code, with a session that runs nothing."""

import json
from dataclasses import replace
from typing import get_args, get_type_hints

import pytest

from debugger.evidence import SourceLine
from debugger.finding import Finding, RunWarning
from debugger.fix import Fix
from debugger.running.languages import LANGUAGES
from debugger.sessions.status import Denial
from examples import PUZZLES
from solvers import BALLOON, BilliardsCase
from solvers.verdicts import Verdict
from viz.export import links
from viz.pages.exchange.messages import SetLanguage
from viz.pages.screen import colouring
from viz.pages.streamlit import session as tabs

from page_model import FakeSession

SOURCE = "// 台球\n#include <cstdio>\nint main() {\n    if (a < secret_name) go();\n}\n"
FIXED = SOURCE.replace("a < ", "a <= ")
WRONG = Finding(
    verdict=Verdict.WRONG_ANSWER, cases=[BilliardsCase([(0, 0), (0, 1)])], output=b"2\n"
)
FIXABLE = replace(WRONG, fix=Fix([4], SOURCE, FIXED, 1300))


@pytest.fixture
def dropped(tab):
    """A tab on which the source has been dropped, and its session, which reports these fields."""

    def drop(**reports):
        session = FakeSession(**{"problem": "billiards", "progress": ""} | reports)
        page = tab("billiards", session)
        page.send("drop", SOURCE.encode(), name="main.cpp")
        return page, session

    return drop


@pytest.mark.parametrize("kind", ["drop", "open", "output", "open code"])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [("", "utf-8"), ("main.cpp", "gbk"), ("a.txt", "utf-16"), ("A.CPP", "utf-8-sig")],
)
def test_a_source_opens_my_code_wherever_it_is_given(tab, kind, name, encoding):
    page = tab("billiards", session := FakeSession())
    assert "Wrong Answer? Drop your program here." in page.words("bar")
    page.send(kind, SOURCE.replace("\n", "\r\n").encode(encoding), name=name)
    assert (page.screen["editor"]["text"], session.runs) == (SOURCE, [SOURCE])


def test_the_table_passes_a_source_on_and_keeps_numbers(tab):
    page = tab("billiards", session := FakeSession())
    page.send("paste", row=0, column=0, text="41\t42\n", fresh=99)
    page.send("drop", b"7 7\n")  # pasted on no control
    assert (page.cells[0], page.screen["editor"]) == (["41", "42"], None)
    page.send("paste", row=0, column=0, text=SOURCE, fresh=99)
    assert (page.cells[0], session.runs) == (["41", "42"], [SOURCE])


def test_any_text_pasted_on_an_empty_my_code_is_the_program(tab):
    page = tab("billiards", session := FakeSession())
    page.send("mode", value="code")
    page.send("drop", b"print(1)")
    page.send("drop", b"stray")
    assert session.runs == ["print(1)"]


def test_any_other_dropped_file_is_an_input_or_in_check_an_output(tab):
    page = tab("billiards")
    page.send("drop", b"1\n5 5\n", name="mine.txt")
    page.send("mode", value="check")
    page.send("drop", b"1\n", name="out.txt")
    assert (page.cells, page.screen["show"]["headline"]) == ([["5", "5"]], "Right")


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"\n", "is empty"), (b"MZ\0\0", "not a text file"), (b"//" * 2**20, "limited to 1 MB")],
)
def test_what_is_no_program_leaves_the_text_and_its_verdict(dropped, data, words):
    page, session = dropped(finding=WRONG)
    page.send("open code", data, name="main.cpp")
    assert words in page.words("notices")
    assert (page.screen["editor"]["text"], session.runs) == (SOURCE, [SOURCE])


def test_the_fix_is_sent_only_on_request_and_can_be_taken_back(dropped):
    page, session = dropped(finding=FIXABLE)
    assert page.screen["editor"]["marks"] == [{"line": 4, "faulty": True}]
    page.send("take fix")
    page.send("show fix", version=0)
    assert "<=" not in json.dumps(page.screen).replace(json.dumps(page.screen["menus"]), "")
    page.send("show fix", version=1)
    assert '["if (a ", "<=", " secret_name) go();"]' in json.dumps(page.screen["verdict"])
    page.send("take fix")
    assert session.runs == [SOURCE, FIXED]
    assert "Show the fix" in page.words("verdict")  # the next run's is a secret again
    assert page.download("code") == FIXED.encode()
    page.send("undo code")
    assert page.screen["editor"]["text"] == SOURCE


@pytest.mark.parametrize("is_homework", [False, True])
def test_homework_keeps_the_fix_and_the_solutions_on_the_server(tab, is_homework):
    session = FakeSession(problem="billiards", progress="", finding=FIXABLE)
    page = tab("billiards", session, is_homework)
    page.send("drop", SOURCE.encode(), name="main.cpp")
    assert (page.screen["editor"]["marks"][0]["line"], len(page.cells)) == (4, 2)
    assert ("Show the fix" in page.words("verdict")) != is_homework
    page.send("show fix", version=1)  # as a student could send them by hand
    page.send("take fix")
    assert ("a <= secret_name" in json.dumps(page.screen)) != is_homework
    page.send("mode", value="explain")
    assert ("billiards.cpp" in json.dumps(page.screen)) != is_homework


def test_a_text_that_undo_brings_back_has_its_own_language(dropped):
    page, session = dropped()
    coloured = page.screen["editor"]["colours"]
    page.send("drop", b"print(1)", name="other.py")
    session.report(language="Python")
    page.send("undo code")
    assert page.screen["editor"]["colours"] == coloured


def test_a_fix_never_overwrites_a_later_edit(dropped):
    page, session = dropped(finding=FIXABLE)
    page.send("show fix", version=1)
    page.post("edit code", text=f"{SOURCE}// mine")
    page.send("take fix")
    editor = page.screen["editor"]
    assert (editor["text"], editor["judged"], editor["marks"]) == (f"{SOURCE}// mine", SOURCE, [])
    assert session.runs == [SOURCE]


def test_a_second_click_or_paste_keeps_the_place_in_the_queue(dropped):
    page, session = dropped(progress="waiting", place=7)
    page.send("run")
    page.send("drop", SOURCE.encode(), name="main.cpp")
    assert "number 7 in the queue" in page.words("verdict")
    assert "Undo" not in page.words("codeTools")
    assert len(session.runs) == 1
    page.send("language", value="C")
    assert (len(session.runs), session.now.language) == (2, "C")


def test_the_failure_opens_once_and_an_edited_case_is_run(dropped):
    page, session = dropped(finding=WRONG)
    assert (page.cells, page.screen["show"]["headline"]) == (
        [["0", "0"], ["0", "1"]],
        "Fails this case",
    )
    assert not session.attempts
    session.attempted = Finding(output=b"2\n")
    page.send("place", row=1, to=[1, 1])
    assert page.screen["show"]["headline"] == "Passes this case"
    page.send("run")
    assert page.cells[1] == ["1", "1"]
    page.send("open found")
    assert page.cells[1] == ["0", "1"]


def test_a_failure_waits_for_the_visitor_and_gives_no_game_away(dropped):
    page, session = dropped(progress="searching")
    page.send("example", value=PUZZLES["billiards"][1].name)
    cells = page.cells
    session.report(finding=WRONG, progress="")
    page.settle()
    assert (page.cells, page.screen["outputs"]) == (cells, [])
    page.send("mode", value="code")
    assert len(page.cells) == 2


def test_the_page_follows_the_problem_once_and_the_text_goes_along(dropped):
    failure = replace(WRONG, cases=BALLOON.generate("planted", n=3, t=1), output=b"-7\n")
    page, session = dropped(problem="balloon", finding=failure)
    assert (page.screen["goTo"], len(page.cells)) == ("balloon", 25)
    page.go_to("balloon")
    page.send("mode", value="code")
    assert (page.screen["goTo"], len(page.cells), page.screen["editor"]["text"]) == (
        None,
        3,
        SOURCE,
    )
    page.go_to("billiards")
    page.send("mode", value="code")
    assert (page.screen["goTo"], session.attempts) == (None, [])
    page.send("open found")
    assert page.screen["goTo"] == "balloon"


def test_no_link_or_export_holds_the_source_and_no_link_or_restart_runs_it(dropped):
    page, session = dropped(finding=FIXABLE)
    link = page.screen["address"]["link"]
    assert b"secret_name" not in links.unsqueeze(link[2:], 2**20) + page.download("html")
    page.send("drop", FIXED.encode(), name="b.cpp")
    session.close()
    page.reload_while_the_server_is_down()
    page.settle()
    assert (page.screen["editor"]["text"], "Ready to run" in page.words("verdict")) == (FIXED, True)
    page.send("undo code")
    assert page.screen["editor"]["text"] == SOURCE
    page.send("address", link=link, file=None)
    assert (page.screen["editor"], session.runs) == (None, [SOURCE, FIXED])


def test_lines_that_a_judge_would_refuse_are_marked_and_are_no_plain_pass(dropped):
    line = SourceLine("main.cpp", 3, "", "write int main")
    page, _ = dropped(finding=Finding(warnings=[RunWarning(line.message, must_change=True)]))
    assert page.screen["editor"]["marks"] == [{"line": 3, "faulty": False}]
    assert "with lines to change" in page.words("verdict")
    assert "✓" not in page.words("verdict")


def test_a_compilers_message_is_whole_and_a_headers_line_marks_no_other(dropped):
    message, line = "\n".join(["x" * 500] * 90), SourceLine("lib.h", 2, "int a b;", "expected ;")
    page, _ = dropped(
        finding=Finding(verdict=Verdict.COMPILE_ERROR, compiler_message=message, line=line)
    )
    assert message in page.words("outputs")
    assert (page.screen["editor"]["marks"], "int a b;" in page.words("verdict")) == ([], True)


def test_a_program_that_was_not_judged_is_neither_blamed_nor_passed(dropped):
    page, _ = dropped(finding=Finding(verdict=Verdict.NOT_JUDGED, reason="the disk is full"))
    assert "The disk is full.\nThis says nothing about your program" in page.words("verdict")
    assert page.screen["show"]["tone"] not in ("good", "bad")


def test_a_save_replaces_what_was_typed_with_an_undo_and_a_missing_file_ends_the_pass(dropped):
    page, session = dropped(finding=Finding())
    page.send("edit code", text="typed")
    session.run(FIXED, "main.cpp")
    page.settle()
    assert (page.screen["editor"]["text"], "✓ Passed" in page.words("verdict")) == (FIXED, True)
    session.report(version=9, source="", finding=None, refusal="main.cpp: no such file")
    page.settle()
    assert "no such file" in page.words("verdict")
    page.send("undo code")
    assert page.screen["editor"]["text"] == "typed"


@pytest.mark.parametrize("denial", Denial)
def test_a_tab_that_may_not_run_code_keeps_the_text_and_is_pointed_to_check(tab, denial):
    page = tab("billiards", denial)
    page.send("drop", SOURCE.encode())
    assert (page.screen["editor"]["text"], "in Check" in page.words("verdict")) == (SOURCE, True)
    page.judged_by = session = FakeSession()  # the secret comes
    page.settle()
    assert ("Ready to run" in page.words("verdict"), session.runs) == (True, [])


def test_a_closed_tab_ends_its_job(tab, monkeypatch):
    session = FakeSession()
    monkeypatch.setattr(tabs.startup, "session_for", lambda _secret: session)
    guest, page = tabs.Session(), tab("billiards")
    page.server = guest.channel("billiards")
    page.settle()
    page.send("drop", SOURCE.encode())
    guest.channel("lessons")
    assert session.now.progress
    guest.disconnect()
    assert not session.now.progress


def test_colours_are_counted_as_a_browser_counts_letters():
    assert colouring.colours('\n"😀" if 1\t# 注', "Python") == " ssss kk n ccc"


def test_every_language_that_can_be_run_can_be_chosen_and_coloured():
    names = [language.name for language in LANGUAGES]
    assert names == list(get_args(get_type_hints(SetLanguage)["value"]))
    assert all(colouring.colours("return 1", name) == "kkkkkk n" for name in names)
