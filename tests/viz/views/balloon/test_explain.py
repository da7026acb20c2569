"""Explain's timeline, against a literal recursive search that writes down all that it does."""

import io
import json
import re
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageSequence

from solvers import BalloonCase
from viz.export import render
from viz.views.picture import Picture
from viz.views.timeline import PALETTE, unpacked

import oracles
from balloon_cases import ORDER, SAMPLE, VIEW, WEAVE, example, explained


class Moment(NamedTuple):
    """Just after a shot is fired (`undone` is None) or taken back. A dead end is None."""

    path: tuple
    undone: frozenset | None
    worth: int | None  # of the shot taken back
    bests: list
    total: int | None
    states: int
    table: list
    repeated: bool


def highest(*values):
    return max((value for value in values if value is not None), default=None)


def search(case, root, memory):
    """Every moment in order, and the last is the return from the root."""
    points, scores = case.points.tolist(), case.scores.tolist()
    log, bests, table, total, states = [], [], {}, None, 0

    def choices(left):
        lines = [
            frozenset(i for i in left if oracles.is_on_line(points[a], points[b], points[i]))
            for a, b in combinations(sorted(left), 2)
        ]
        return [frozenset([i]) for i in sorted(left)] + list(dict.fromkeys(lines))

    def note(path, undone=None, worth=None, repeated=False):
        log.append(Moment(path, undone, worth, [*bests], total, states, [*table.items()], repeated))

    def best(path):
        nonlocal total, states
        shot, left = len(path), frozenset(range(len(points))).difference(*path)
        repeated = (shot, left) in table
        bests.append(table[shot, left] if repeated else None if left else 0)
        branching = left and shot < case.shots and not repeated
        if branching:
            note(path)
            for popped in choices(left):
                after = best((*path, popped))
                worth = None if after is None else sum(scores[i][shot] for i in popped) + after
                bests[-1] = highest(bests[-1], worth)
                note(path, popped, worth)
        states += 1
        if memory:
            table[shot, left] = bests[-1]
        if bests[-1] is not None:
            earned = sum(scores[i][j] for j, popped in enumerate(path) for i in popped)
            total = highest(total, earned + bests[-1])
        if not branching or path == root:
            note(path, repeated=repeated)
        return bests.pop()

    best(root)
    return log


def cramped(seed):
    """A case with many lines and ties, and some shots already chosen."""
    random = np.random.default_rng(seed)
    points = random.permutation(np.unique(random.integers(0, 3, (6, 3)) * [1, 1, seed % 2], axis=0))
    case = BalloonCase(points, random.integers(0, 4, (len(points), random.integers(1, 7))))
    left, moves = frozenset(range(len(points))), []
    while left and len(moves) < case.shots and random.random() < 0.4:
        shots = sorted(map(sorted, oracles.possible_shots(points.tolist())(left)))
        popped = shots[random.integers(len(shots))]
        moves.append([popped[-1], popped[0]])
        left -= set(popped)
    return case, moves


CASES = [(SAMPLE, []), (SAMPLE, [[0, 5]]), (example("single"), []), *map(cramped, range(80))]


@pytest.fixture(scope="module", params=CASES)
def explained_case(request):
    case, moves = request.param
    return case, moves, explained(case, moves)


def path_at(explanation, step, end="end"):
    popped_by = unpacked(explanation["branches"][step["branch"]]["poppedBy"])
    return tuple(frozenset(np.flatnonzero(popped_by == shot).tolist()) for shot in range(step[end]))


def bits(case, left):
    return "".join("01"[balloon in left] for balloon in range(len(case.points)))[::-1]


def left_after(case, path):
    return frozenset(range(len(case.points))).difference(*path)


def numbers(text):
    return [int(number.replace(",", "")) for number in re.findall(r"\d+(?:,\d{3})*", text)]


def value(text):
    return next(iter(numbers(text)), None)


best_score = cache(oracles.best_score)  # many steps lead to one state


def best_from(case, path):
    left = sorted(left_after(case, path))
    points, later = case.points[left].tolist(), case.scores[left, len(path) :].tolist()
    best = best_score(tuple(map(tuple, points)), tuple(map(tuple, later)), case.shots - len(path))
    return None if best == -1 else best


def check_step(case, moment, since, step, caption, lit):
    """`since` are the moments that the step passes over, ending with this one."""
    shot, left = len(moment.path), left_after(case, moment.path)
    if moment.undone is None:
        assert len(since) == 1
        assert numbers(caption)[: 1 + len(moment.path[-1])] == [
            shot,
            *(balloon + 1 for balloon in sorted(moment.path[-1])),
        ]
        line = "pop:" if shot < case.shots else "if shot > t"
        line = "if it is in the table" if moment.repeated else line if left else "if left = 0"
        assert lit[0].startswith(line)
    elif step["end"] < step["start"]:
        assert len(since) == 1 and lit == ["put back, and keep the highest"]
        said = numbers(caption)
        assert said[0] == shot + 1 and ("dead end" in caption) == (moment.worth is None)
        if moment.worth is not None:
            assert said[1] + said[2] == said[3] == moment.worth
            assert ("highest" in caption) == (moment.worth == moment.bests[-1])
    else:
        tried = [each for each in since if each.path == moment.path]
        worth = highest(*(each.worth for each in tried))
        assert numbers(caption) == [len(tried), shot + 1, *([] if worth is None else [worth])]
        assert {frozenset(popped) for popped in step["samples"]} <= {each.undone for each in tried}
        assert all(each.path[:shot] == moment.path for each in since)


def check_table(case, moment, table):
    entries = [[str(shot + 1), bits(case, left), best] for (shot, left), best in moment.table]
    rows = [[shot, left, value(best)] for shot, left, best in table["rows"]]
    assert numbers(table["title"])[-1] == len(entries) and len(rows) == min(6, len(entries))
    assert rows[1:] == entries[len(entries) - len(rows) + 1 :] and all(r in entries for r in rows)
    assert (table["repeated"] is not None) == moment.repeated
    if moment.repeated:
        state = [str(len(moment.path) + 1), bits(case, left_after(case, moment.path))]
        assert rows[table["repeated"]][:2] == state


@pytest.mark.parametrize("memory", [False, True])
def test_each_step_is_a_moment_of_a_plain_recursive_search(explained_case, memory):
    case, moves, shown = explained_case
    timeline, explanation = shown["timeline"], shown["timeline"]["explanation"]
    steps = list(zip(explanation["steps"], timeline["captions"], shown["stepWords"], strict=True))
    root = path_at(explanation, steps[len(moves)][0])
    plain = search(case, root, False)
    if len(plain) == 1:
        assert timeline["steps"] == len(moves)
        return
    log = search(case, root, True) if memory else plain
    states = {(moment.path, moment.undone): moment.states for moment in plain}

    def unaided(moment):
        """The plain search's count, once it has come as far."""
        if moment.repeated:
            return states[moment.path[:-1], moment.path[-1]]
        return states[moment.path, moment.undone]

    run = [step for step in steps[len(moves) + 1 :] if len(step[0]["counts"]) == 1 + memory]
    at = 0
    for step, caption, words in run[memory:-1]:
        path, fired = path_at(explanation, step), step["end"] > step["start"]
        fits = (
            (moment.path, moment.undone is None, unaided(moment))
            == (path, fired, value(step["counts"][0]["text"]))
            for moment in log
        )
        since, at = at + 1, next(index for index, fit in enumerate(fits) if fit and index > at)
        moment, lit = log[at], [explanation["code"][line].strip() for line in step["lines"]]
        check_step(case, moment, log[since : at + 1], step, caption, lit)
        assert value(words["headline"]) == moment.total
        if memory:
            check_table(case, moment, step["table"])
            assert value(step["counts"][1]["text"]) == len(moment.table)
        else:
            assert [value(row[2]) for row in step["table"]["rows"]] == moment.bests
    assert at == len(log) - 2

    (step, caption, words), end = run[-1], log[-1]
    assert value(step["counts"][0]["text"]) == plain[-1].states == numbers(caption)[0]
    if end.total is None:
        assert words["tone"] == "bad"
    else:
        plan = [(min(popped), max(popped)) for popped in path_at(explanation, step)]
        score = oracles.fire(case.points.tolist(), case.scores.tolist(), plan)
        assert value(words["headline"]) == score == end.total
    if memory:
        check_table(case, end, step["table"])
        assert value(step["counts"][1]["text"]) == numbers(caption)[-1] == len(end.table)
        lights_up = any(step["table"]["repeated"] is not None for step, *_ in run)
        assert lights_up == any(moment.repeated for moment in log)


def test_the_scene_the_mask_and_the_next_shots_agree_at_every_step(explained_case):
    case, _, shown = explained_case
    explanation = shown["timeline"]["explanation"]
    for before, step in pairwise(explanation["steps"]):
        assert path_at(explanation, step, "start") == path_at(explanation, before)
    for step in explanation["steps"]:
        path = path_at(explanation, step)
        left, choices = left_after(case, path), explanation["choices"][step["choices"]]
        assert step["left"] == bits(case, left)
        assert choices["shots"] == [[min(popped), max(popped)] for popped in path]
        expected, shot = {}, len(path)
        for popped in (
            oracles.possible_shots(case.points.tolist())(left) if shot < case.shots else ()
        ):
            after = best_from(case, (*path, popped))
            expected[popped] = None if after is None else case.scores[[*popped], shot].sum() + after
        offered = {frozenset(each["popped"]): value(each["outcome"]) for each in choices["options"]}
        offered |= {frozenset(each["popped"]): None for each in choices["deadEnds"]}
        assert offered == expected
        for each in choices["options"]:
            assert each["best"] == (value(each["outcome"]) == best_from(case, path))


def test_best_from_here_leaves_out_the_points_already_earned():
    shown = explained(SAMPLE, [[0, 5], [1, 4]])
    headlines = [words["headline"] for words in shown["stepWords"]]
    assert headlines == ["Best from here: 6", "Best from here: 3", "Total: 6"]
    assert shown["timeline"]["tallies"] == ["Earned 0", "Earned 3", "Earned 6"]
    assert shown["playhead"] == [2, 2]


def test_the_sample_takes_under_a_minute_and_runs_every_line():
    timeline = explained(SAMPLE)["timeline"]
    explanation = timeline["explanation"]
    assert timeline["steps"] * timeline["secondsPerStep"] < 60
    lit = {line for step in explanation["steps"] for line in step["lines"]}
    assert lit == set(range(len(explanation["code"])))


@pytest.mark.parametrize("shots", [4, 7, 64])
def test_the_largest_case_stays_short_and_small(shots):
    random = np.random.default_rng(shots)
    case = BalloonCase(random.integers(-99, 99, (12, 3)), random.integers(0, 10**6, (12, shots)))
    shown = explained(case)
    assert shown["timeline"]["steps"] <= 44 and len(json.dumps(shown)) < 150_000


def test_a_larger_case_plays_its_solution_and_says_why():
    shown = explained(WEAVE)
    assert shown["timeline"]["explanation"] is None and shown["timeline"]["steps"] == 5
    assert "up to 12 balloons" in shown["detail"]


def test_an_impossible_case_shows_no_points():
    assert '"+' not in json.dumps(explained(example("impossible"), [[0, 1]]))


@pytest.mark.parametrize("count", [0, 1])
def test_the_smallest_cases_are_drawn(count):
    shown = explained(BalloonCase(np.ones((count, 3), int), np.full((count, 2), 7)))
    assert value(shown["headline"]) == 7 * count
    assert render("png", VIEW, shown).startswith(b"\x89PNG")


def test_a_picture_lights_the_repeated_state_only_at_its_step():
    shown = explained(ORDER)
    painter, steps = VIEW.painter(shown), shown["timeline"]["explanation"]["steps"]
    [step] = [i for i, each in enumerate(steps) if each["table"]["repeated"] is not None]

    def is_lit(step):
        picture = Picture.blank(painter.background)
        assert painter.frame(picture, step) == shown["timeline"]["captions"][step]
        panel = np.asarray(picture.finished())[:, 560:]
        return (panel == ImageColor.getrgb(PALETTE[0])).all(axis=2).sum() > 1000

    assert [is_lit(step + offset) for offset in (-1, 0, 1)] == [False, True, False]


def test_the_gif_moves_in_every_step():
    shown = explained(SAMPLE, [[0, 5]])
    gif = Image.open(io.BytesIO(render("gif", VIEW, shown)))
    pictures = {frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(gif)}
    assert len(pictures) > 3 * shown["timeline"]["steps"]
