"""Works out which problem a program is meant for."""

import re
from collections.abc import Callable, Mapping, Sequence

from debugger.evidence import Run
from debugger.hunt.trial import judged
from solvers import PROBLEMS, Budget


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

    Each problem's sample comes first. It takes a second example too, as one may be luck.
    """

    def answers(name: str, given: bytes) -> bool:
        return _is_right(name, given, run(given))

    if not answers(asked, examples[asked][0]):
        for name, (sample, *more) in examples.items():
            if name != asked and answers(name, sample) and any(answers(name, m) for m in more):
                return name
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
