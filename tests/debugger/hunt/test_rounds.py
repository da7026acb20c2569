import pytest

from debugger.hunt.pasted import require_output
from debugger.hunt.rounds import next_round
from solvers import BALLOON, BILLIARDS, Budget, InputError
from solvers.verdicts import Verdict

from strategies import ROOT

ONE_PASS = """
    label = [n] * n
    for i, a in enumerate(balls):
        label[i] = min(label[i], i)
        for j, b in enumerate(balls):
            if a[0] == b[0] or a[1] == b[1]:
                label[i] = label[j] = min(label[i], label[j])
    print(len(set(label)),"""


def played(problem, run, seed=1):
    outputs = []
    while (step := next_round(problem, outputs, seed)).input:
        assert not list(problem.judge_faults(problem.parse(step.input)))
        outputs.append(run(step.input).output)
        assert len(outputs) <= 5
    finding = step.finding
    if finding.failed:  # what is shown is a real failure
        verdicts = problem.check(finding.cases, run(problem.format(finding.cases)).output, Budget())
        assert any(verdict.outcome is not Verdict.OK for verdict in verdicts)
    return len(outputs), finding


@pytest.mark.parametrize("seed", range(1, 6))
@pytest.mark.parametrize(
    ("problem", "edit", "mistake"),
    [
        (BALLOON, (", (0, 2)", ""), "tests only two components of the cross product"),
        (BILLIARDS, ("\n    print(groups,", ONE_PASS), "spreads group labels in a single pass"),
    ],
    ids=["balloon", "billiards"],
)
def test_the_published_mistakes_are_named_in_three_rounds(problem, edit, mistake, seed, program):
    rounds, finding = played(problem, program(problem, edit), seed)
    assert (rounds, finding.mistake) == (3, mistake)
    assert [len(case.points) for case in finding.cases] in ([4], [5])


@pytest.mark.parametrize("problem", [BALLOON, BILLIARDS], ids=lambda problem: problem.name)
def test_a_right_program_passes(problem, program):
    rounds, finding = played(problem, program(problem))
    assert (rounds, finding.failed) == (3, False)


def test_an_unknown_mistake_gets_a_twin_that_passes(program):
    run = program(BILLIARDS, ('("y", ball[1])', '("y", ball[1] or ball)'))
    clue = played(BILLIARDS, run)[1].clues[0]
    assert clue.kind == "zero"
    verdicts = BILLIARDS.check(clue.twin, run(BILLIARDS.format(clue.twin)).output, Budget())
    assert [verdict.outcome for verdict in verdicts] == [Verdict.OK]


def test_state_left_between_cases_is_not_blamed_on_one_case(program):
    edit = ("seen, lanes, hits, groups = set(), {}, [], 0", "lanes, hits, groups = {}, [], 0")
    finding = played(BILLIARDS, program(BILLIARDS, edit, before="seen = set()"))[1]
    assert (finding.mistake, finding.clues[0].kind) == (None, "carry-over")
    assert len(finding.cases) > 1


@pytest.mark.parametrize("seed", [1, 2])
def test_no_mistake_is_named_on_answers_that_earlier_cases_spoiled(seed, program):
    edit = ("seen, lanes, hits, groups = set(), {}, [], 0", "seen, lanes, groups = set(), {}, 0")
    run, outputs = program(BILLIARDS, edit, before="hits = []"), []
    while (step := next_round(BILLIARDS, outputs, seed)).input:
        assert not (step.finding and step.finding.mistake)
        outputs.append(run(step.input).output)
    assert step.finding.cause == "keeps state between cases"


def test_output_that_stops_early_is_explained(program):
    edit = ("for n in numbers:", "for n in iter(lambda: next(numbers, 0), 0):")
    assert "N = 0 as the end" in played(BILLIARDS, program(BILLIARDS, edit))[1].mistake


def test_a_pasted_traceback_is_a_crash():
    pasted = b'Traceback (most recent call last):\n  File "a.py"\n    n = int(input())\nEOFError\n'
    assert next_round(BALLOON, [pasted]).finding.verdict is Verdict.RUNTIME_ERROR


@pytest.mark.parametrize("name", ["main.cpp", "wrong_balloon.py"])
def test_source_code_is_recognised(name):
    source = (ROOT / "examples/programs" / name).read_bytes()
    for refuse in (require_output, lambda data: next_round(BALLOON, [data])):
        with pytest.raises(InputError, match="this is source code"):
            refuse(source)


def test_the_input_an_echo_and_an_old_output_are_recognised(program):
    given = next_round(BALLOON, []).input
    output = program(BALLOON)(given).output
    for pasted, words in [
        ([given.replace(b"\n", b"\r\n")], "this is the input"),
        ([given + output], "holds the input as well"),
        ([output, output], "an earlier round's output"),
    ]:
        with pytest.raises(InputError, match=words):
            next_round(BALLOON, pasted)
