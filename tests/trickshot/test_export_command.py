import pytest
from PIL import Image

from solvers import PROBLEMS

from strategies import SAMPLES

BOARDS = b"2\n0 0\n5 0\n" * 3
HITS = b"1\n(5, 0) LEFT\n1\n(5, 0) UP\n1\n"


@pytest.mark.parametrize(
    ("name", "given", "output", "options", "words"),
    [
        ("billiards", BOARDS, HITS, [], "nothing ahead"),
        ("billiards", BOARDS, HITS, ["--case", "3"], "the hits leave 2 balls"),
        ("billiards", BOARDS, HITS, ["--case", "1"], "1 ball left"),
        ("billiards", BOARDS, HITS[:14] * 3, [], "1 ball left"),
        ("balloon", SAMPLES["balloon"], b"7\n", [], "expected 6, found 7"),
    ],
)
def test_an_output_is_replayed_with_its_verdict(
    trickshot, tmp_path, name, given, output, options, words
):
    (tmp_path / "mine.out").write_bytes(output)
    done = trickshot("export", name, "--output", "mine.out", "-o", "a.html", *options, given=given)
    assert (done.returncode, done.stderr) == (0, b"")
    assert words in (tmp_path / "a.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", PROBLEMS)
def test_explain_is_another_picture(trickshot, tmp_path, name):
    pixels = set()
    for mode in ("watch", "explain"):
        done = trickshot("export", name, "--mode", mode, "-o", "a.png", given=SAMPLES[name])
        assert (done.returncode, done.stderr) == (0, b"")
        with Image.open(tmp_path / "a.png") as picture:
            pixels.add(picture.tobytes())
    assert len(pixels) == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--output a.html", "a.html is the input"),
        ("--output -", "cannot both be standard input"),
        ("--output b --mode explain", "takes no --mode"),
        ("--case 0", "there is no case 0"),
    ],
)
def test_a_refusal_writes_nothing(trickshot, tmp_path, options, message):
    (tmp_path / "a.html").write_bytes(HITS)
    done = trickshot("export", "billiards", "-o", "a.html", *options.split(), given=BOARDS)
    assert (done.returncode, (tmp_path / "a.html").read_bytes()) == (3, HITS)
    assert message in done.stderr.decode()


def test_balloons_explain_plays_the_whole_search(trickshot, tmp_path):
    trickshot("export", "balloon", "--mode", "explain", "-o", "a.html", given=SAMPLES["balloon"])
    assert "Seen before!" in (tmp_path / "a.html").read_text(encoding="utf-8")
