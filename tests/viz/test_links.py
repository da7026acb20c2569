import base64
import json
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import BALLOON, BILLIARDS, BilliardsCase, InputError
from viz.export import links

from strategies import boards, skies


def link_to(data, version="1."):
    return version + base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def test_version_1_links_open_for_ever():
    (board,) = links.decode(BILLIARDS, "1.eF4z4TJQMOAyAmITMK1rxKUcbRQLACdSA6s").cases
    assert (board.points.tolist(), board.keep) == ([[0, 0], [2, 0], [4, 0], [2, -2]], ((4, 0),))
    (sky,) = links.decode(BALLOON, "1.eF4z5DJSMOIyVdA1BVK6Rgq6hgq6RlwGCuZchgYKxlwASb8Ekg").cases
    assert sky.table.tolist() == [[5, -5, 2, 0, 7], [-2, -1, -2, 10, 3]]


def test_version_2_links_open_for_ever():
    shared = links.decode(
        BILLIARDS,
        "2.eF4tjN0KwjAMRu_7FJLrImkFwb7K7EXZcjG2_tA1ght7dk1FQuDLyUkOGM"
        "NGGzhz15BCJHDwZER6XOcEgnLrSFLhfV__eeRaKTW50hDz1GlZw1usmF_92zBYLeW9hsyt"
        "sKitMsk-1IUmcAcYsYw_T4XqpvCCyv7ayvz5Aif6Kww",
    )
    assert [case.points.tolist() for case in shared.cases] == [[], [[0, 0], [2, 0], [2, 2]]]
    assert (shared.name, shared.current, shared.mode) == ("é.in", 1, "play")
    assert (shared.cases[1].keep, shared.moves.tolist()) == (((2, 0),), [[2, 2, 2]])
    assert shared.output == b"0\n\xff"


@given(boards, skies(), st.text(), st.none() | st.binary())
def test_links_round_trip(board, sky, name, output):
    board = BilliardsCase(board.points, tuple(map(tuple, board.points[::3].tolist())))
    for problem, case in ((BILLIARDS, board), (BALLOON, sky)):
        moves = problem.solve(case).moves[:1]
        shared = links.Shared([case, case], name, current=1, moves=moves, output=output)
        again = links.decode(problem, links.encode(problem, shared))
        assert [each.table.tolist() for each in again.cases] == [case.table.tolist()] * 2
        assert problem.marked(again.cases[1]) == problem.marked(case)
        assert (again.name, again.current, again.output) == (name, 1, output)
        assert again.moves.tolist() == moves.tolist()


def test_any_judge_sized_board_fits_and_a_much_larger_one_does_not():
    points = np.random.default_rng(1).integers(0, 10**8, (9000, 2))
    assert links.encode(BILLIARDS, links.Shared([BilliardsCase(points[:2000])]))
    assert links.encode(BILLIARDS, links.Shared([BilliardsCase(points)])) is None


def test_every_cut_is_noticed():
    link = link_to(b"2\n0 0\n1 0\n#[]")
    for end in range(len(link)):
        with pytest.raises(InputError, match="damaged or cut"):
            links.decode(BILLIARDS, link[:end])


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("3.abc", "newer"),
        ("1." + "A" * 70_000, "past the limit of 64,000"),
        (link_to(b"0" * 20_000_000), "unpacks past"),
        (link_to(b"1\n0 0\n#[5]"), "kept balls"),
    ],
    ids=["version", "long", "bomb", "keep"],
)
def test_refusals(link, message):
    with pytest.raises(InputError, match=message):
        links.decode(BILLIARDS, link)


def described(field, value):
    fields = {"cases": 10, "marked": {}, "current": 0, "moves": [], "output": False}
    fields |= dict.fromkeys(("name", "note", "puzzle", "mode"), "") | {field: value}
    return link_to(json.dumps(fields).encode() + b"\n2\n0 0\n1 0\n", "2.")


JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=2),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("01x"), inner),
)


@settings(max_examples=500)
@given(
    st.builds(described, st.sampled_from(["cases", "marked", "current", "moves", "name"]), JSON)
    | st.text().map("1.".__add__)
    | st.binary().map(link_to)
    | st.text('[]{}0-1.,"etru9', max_size=30).map(lambda s: link_to(f"1\n0 0\n#{s}".encode()))
)
def test_the_only_outcomes_are_a_case_or_our_own_error(link):
    for problem in (BALLOON, BILLIARDS):
        try:
            assert links.decode(problem, link).cases[0].table.ndim == 2
        except InputError as fault:
            assert "link" in str(fault)
