import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from solvers.printing import format_rows

numbers = st.integers(-(10**9), 10**9) | st.sampled_from([0, 10**4, 10**8, -(10**8) - 1, 9999])


@given(st.lists(st.tuples(numbers, numbers, numbers), min_size=1))
def test_rows_print_as_python_prints_them(rows):
    assert format_rows(np.array(rows)).decode() == "".join(f"{a} {b} {c}\n" for a, b, c in rows)
