"""Works out which problem a program is meant for."""

import re
from collections.abc import Callable, Mapping, Sequence

from debugger.evidence import Run
from debugger.hunt.trial import judged
from solvers import PROBLEMS, Budget
from solvers.verdicts import Verdict


def problem_by_text(text: str, samples: Mapping[str, bytes]) -> str:
    return _likeliest_first(text, samples)[0]


def problem_by_samples(text: str, samples: Mapping[str, bytes], run: Callable[[bytes], Run]) -> str:
    """The problem whose sample it answers, or whose words it holds, or whose shape it prints."""
    names, well_shaped = _likeliest_first(text, samples), []
    for name in names:
        result = run(samples[name])
        if _is_right(name, samples[name], result):
            return name
        if _shape(result.output) == _shape(_answer(name, samples[name])):
            well_shaped.append(name)
    holds_words = _lack_of_words(text, names[0], samples[names[0]]) < 0
    return names[0] if holds_words else (well_shaped or names)[0]


def other_problem_solved(
    asked: str, examples: Mapping[str, Sequence[bytes]], run: Callable[[bytes], Run]
) -> str | None:
    """The problem that runs show it to solve, instead of the one asked.

    It must fail the first example, which is the sample, and answer two of the other
    problem's, as one may be luck.
    """
    sample = examples[asked][0]
    if _is_right(asked, sample, run(sample)):
        return None
    for name in examples.keys() - {asked}:
        right = 0
        for given in examples[name]:
            result = run(given)
            right += _is_right(name, given, result)
            if right == 2:
                return name
            if result.verdict is Verdict.TIME_LIMIT:  # the rest would be as slow
                break
    return None


def _is_right(name: str, given: bytes, result: Run) -> bool:
    return not judged(PROBLEMS[name], PROBLEMS[name].parse(given), result).failed


def _likeliest_first(text: str, samples: Mapping[str, bytes]) -> list[str]:
    return sorted(samples, key=lambda name: _lack_of_words(text, name, samples[name]))


def _lack_of_words(text: str, name: str, sample: bytes) -> int:
    """Below zero if the program holds most of the words that it would have to print."""
    words = set(re.findall("[A-Za-z]+", _answer(name, sample).decode()))
    return sum(-1 if word in text else 1 for word in words)


def _answer(name: str, sample: bytes) -> bytes:
    problem = PROBLEMS[name]
    return problem.format_answers(list(problem.solve_each(problem.parse(sample), Budget())))


def _shape(output: bytes) -> set[tuple[bool, ...]]:
    """The kinds of line, each as the order of its numbers and words."""
    lines = (re.findall(rb"\d+|[A-Za-z]+", line) for line in output.splitlines()[:1000])
    return {tuple(map(bytes.isdigit, line)) for line in lines if line}
