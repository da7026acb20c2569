import pytest

from debugger.hunt.trap_file import explained, trap_cases
from solvers import BALLOON, BILLIARDS

ONE_PASS = """
    label = [n] * n
    for i, a in enumerate(balls):
        label[i] = min(label[i], i)
        for j, b in enumerate(balls):
            if a[0] == b[0] or a[1] == b[1]:
                label[i] = label[j] = min(label[i], label[j])
    print(len(set(label)),"""


def explain(problem, run):
    cases = trap_cases(problem)
    return explained(problem, cases, run(problem.format(cases)).output)


@pytest.mark.parametrize("problem", [BALLOON, BILLIARDS], ids=lambda problem: problem.name)
def test_the_traps_are_legal_and_accuse_no_right_program(problem, program):
    cases = trap_cases(problem)
    assert not list(problem.judge_faults(cases))
    assert problem.format(cases) == problem.format(trap_cases(problem))
    assert explain(problem, program(problem)).explanation == []


@pytest.mark.parametrize(
    ("problem", "edit", "mistake"),
    [
        (BALLOON, (", (0, 2)", ""), "tests only two components of the cross product"),
        (BILLIARDS, ("\n    print(groups,", ONE_PASS), "spreads group labels in a single pass"),
        (BILLIARDS, ("n in numbers:", "n in iter(lambda: next(numbers, 0), 0):"), "N = 0 as the"),
    ],
    ids=["balloon", "billiards", "format"],
)
def test_one_output_names_a_known_bug(problem, edit, mistake, program):
    assert mistake in explain(problem, program(problem, edit)).mistake


@pytest.mark.parametrize(
    ("kept", "rest"),
    [
        ("seen = set()", "lanes, hits, groups = {}, [], 0"),
        ("hits = []", "seen, lanes, groups = set(), {}, 0"),
    ],
)
def test_state_left_between_cases_is_not_taken_for_a_known_bug(kept, rest, program):
    edit = ("seen, lanes, hits, groups = set(), {}, [], 0", rest)
    finding = explain(BILLIARDS, program(BILLIARDS, edit, before=kept))
    assert (finding.mistake, finding.clues[0].kind) == (None, "carry-over")
