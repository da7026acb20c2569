from hypothesis import given
from hypothesis import strategies as st

from debugger.hunt.shrinking import least_failing, subsets


@given(st.integers(0, 3000), st.integers(0, 5))
def test_subsets_are_smaller_in_order_and_never_below_the_fewest(count, fewest):
    found = list(subsets(count, fewest))
    assert bool(found) == (count > fewest)
    assert len(found) < 150
    assert all(fewest <= len(kept) < count and kept == sorted(set(kept)) for kept in found)


def test_any_one_point_of_a_small_case_can_go_and_any_two_of_a_tiny_one():
    assert sum(len(kept) == 49 for kept in subsets(50, 0)) == 50
    assert len({tuple(kept) for kept in subsets(8, 5) if len(kept) == 6}) == 28


@given(st.integers(0, 2000), st.integers(0, 2000))
def test_the_least_failing_size_is_found_in_a_few_steps(threshold, beyond):
    steps = []

    def which_fail(sizes):
        steps.append(sizes)
        return [size for size in sizes if size >= threshold]

    assert least_failing(-1, threshold + beyond, which_fail) == threshold
    assert len(steps) <= 10
