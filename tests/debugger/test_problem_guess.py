import pytest

from benchmarks.solving import answer
from debugger.evidence import Run
from debugger.problem_guess import other_problem_solved, problem_by_samples, problem_by_text
from examples import EXAMPLES
from solvers import BALLOON, Budget

from strategies import ROOT, SAMPLES

SAYS_BILLIARDS = '"LEFT" "DOWN"'


@pytest.mark.parametrize(
    ("text", "on_balloon", "on_billiards", "problem"),
    [
        (SAYS_BILLIARDS, b"6\n", b"1\n(1, 1) UP\n", "balloon"),  # an answer beats a shape
        (SAYS_BILLIARDS, b"5\n", b"1\n1\n", "billiards"),  # its bug may be to print no hits
        ("", b"5\n", b"1\n1\n", "balloon"),
        ("", b"", b"2\n(1,1) up\n", "billiards"),
        (SAYS_BILLIARDS, b"5\n", b"1\n(1, 1) UP\n", "billiards"),
        (SAYS_BILLIARDS, b"", b"", "billiards"),
        ("", b"", b"", "balloon"),
    ],
)
def test_answers_count_first_then_words_then_shapes(text, on_balloon, on_billiards, problem):
    runs = {SAMPLES["balloon"]: Run(on_balloon), SAMPLES["billiards"]: Run(on_billiards)}
    assert problem_by_samples(text, SAMPLES, runs.get) == problem


def test_only_two_right_answers_show_another_problem():
    more = (ROOT / "examples/balloon/order.in").read_bytes()
    examples = {"billiards": [SAMPLES["billiards"]], "balloon": [SAMPLES["balloon"], more]}
    right = BALLOON.format_answers(list(BALLOON.solve_each(BALLOON.parse(more), Budget())))

    def solves(given):
        return Run(right if given == more else b"6")

    assert other_problem_solved("billiards", examples, solves) == "balloon"
    assert other_problem_solved("balloon", examples, solves) is None
    assert other_problem_solved("billiards", examples, lambda _given: Run(b"6")) is None


def test_a_wrong_program_for_the_other_problem_need_not_answer_its_sample():
    examples = {name: [each.read() for each in EXAMPLES[name]] for name in EXAMPLES}
    answers = {given: answer(BALLOON, given) for given in examples["balloon"]}
    assert len(set(answers.values())) == len(answers)  # so no constant output answers two

    def solves_the_last_two(given):
        return Run(answers[given] if given in examples["balloon"][-2:] else b"")

    assert other_problem_solved("billiards", examples, solves_the_last_two) == "balloon"


def test_the_words_alone_place_every_benchmark_program():
    paths = list((ROOT / "benchmarks/programs").glob("b*_*.*"))
    assert len(paths) > 30
    for path in paths:
        assert path.name.startswith(problem_by_text(path.read_text(), SAMPLES))
