"""Cramped cases, where degenerate geometry is common."""

from pathlib import Path

from hypothesis import strategies as st

from solvers import BalloonCase, BilliardsCase

ROOT = Path(__file__).parents[1]
SAMPLES = {
    name: (ROOT / "examples" / name / "sample.in").read_bytes() for name in ("balloon", "billiards")
}

boards = st.lists(st.tuples(st.integers(-1, 2), st.integers(0, 3)), max_size=8, unique=True).map(
    BilliardsCase
)


@st.composite
def skies(draw, most=7):
    point = st.tuples(st.integers(-1, 1), st.integers(0, 2), st.integers(0, 2))
    points = draw(st.lists(point, min_size=1, max_size=most, unique=True))
    shots = draw(st.integers(1, 4))
    row = st.lists(st.integers(0, 10), min_size=shots, max_size=shots)
    return BalloonCase(points, [draw(row) for _ in points])
