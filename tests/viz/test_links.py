import base64
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import BALLOON, BILLIARDS, BilliardsCase, InputError
from viz.export import links

from strategies import boards, skies


def link_to(data):
    return "1." + base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def test_version_1_links_open_for_ever():
    board = links.decode(BILLIARDS, "1.eF4z4TJQMOAyAmITMK1rxKUcbRQLACdSA6s")
    assert (board.points.tolist(), board.keep) == ([[0, 0], [2, 0], [4, 0], [2, -2]], ((4, 0),))
    sky = links.decode(BALLOON, "1.eF4z5DJSMOIyVdA1BVK6Rgq6hgq6RlwGCuZchgYKxlwASb8Ekg")
    assert sky.table.tolist() == [[5, -5, 2, 0, 7], [-2, -1, -2, 10, 3]]


@given(boards, skies())
def test_links_round_trip(board, sky):
    board = BilliardsCase(board.points, tuple(map(tuple, board.points[::3].tolist())))
    assert links.decode(BILLIARDS, links.encode(BILLIARDS, board)).keep == board.keep
    for problem, case in ((BILLIARDS, board), (BALLOON, sky)):
        again = links.decode(problem, links.encode(problem, case))
        assert again.table.tolist() == case.table.tolist()


def test_any_judge_sized_board_fits_and_a_much_larger_one_does_not():
    points = np.random.default_rng(1).integers(0, 10**8, (9000, 2))
    assert links.encode(BILLIARDS, BilliardsCase(points[:2000]))
    assert links.encode(BILLIARDS, BilliardsCase(points)) is None


def test_every_cut_is_noticed():
    link = link_to(b"2\n0 0\n1 0\n#[]")
    for end in range(len(link)):
        with pytest.raises(InputError, match="damaged or cut"):
            links.decode(BILLIARDS, link[:end])


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("2.abc", "newer"),
        ("1." + "A" * 40_000, "past the limit of 32,000"),
        (link_to(b"0" * 20_000_000), "unpacks past"),
        (link_to(b"1\n0 0\n#[5]"), "kept balls"),
    ],
    ids=["version", "long", "bomb", "keep"],
)
def test_refusals(link, message):
    with pytest.raises(InputError, match=message):
        links.decode(BILLIARDS, link)


@settings(max_examples=500)
@given(
    st.text().map("1.".__add__)
    | st.binary().map(link_to)
    | st.text('[]{}0-1.,"etru9', max_size=30).map(lambda s: link_to(f"1\n0 0\n#{s}".encode()))
)
def test_the_only_outcomes_are_a_case_or_our_own_error(link):
    for problem in (BALLOON, BILLIARDS):
        try:
            assert links.decode(problem, link).table.ndim == 2
        except InputError as fault:
            assert "link" in str(fault)
