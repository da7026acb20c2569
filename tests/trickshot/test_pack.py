"""The plain pack, and the Kattis package with its second copy of the rules."""

import random
import re
import shutil
import subprocess
import sys
import zipfile
from collections import Counter
from importlib.util import find_spec

import pytest
from click.testing import CliRunner

from debugger.pack import pack_files
from solvers import PROBLEMS, Budget
from solvers.verdicts import Verdict
from trickshot.atomic_write import write_all
from trickshot.commands.validate import validate
from trickshot.kattis import package_files

needs_compiler = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
ACCEPTED, REJECTED = 42, 43
NUMBERS = [-5001, -5000, -1, 0, 1, 4, 5, 10, 11, 21, 2001, 5000, 5001, 10**8, 10**8 + 1, 2**64 + 1]
INSERTS = [*" \n\t\r\f\0-+0.,()x", "\n\n", "UP", "\n0\n"]


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    for name, problem in PROBLEMS.items():
        write_all(folder / name, package_files(problem, seed=1), force=False)
    return folder


def built(source, folder):
    subprocess.run(
        ["g++", "-std=c++11", "-Wall", "-Werror", source, "-o", folder / "a"], check=True
    )
    return folder / "a"


def is_right(problem, cases, output):
    return all(
        verdict is Verdict.OK
        for verdict, _ in problem.judge(cases, output, problem.solve_each(cases, Budget()))
    )


def small_cases(rng, problem, package):
    tests = sorted(package.glob("data/secret/0[1-7]*.in"))
    return rng.sample(problem.parse(rng.choice(tests).read_bytes()), rng.randint(1, 3))


def mutated(rng, data):
    text = data.decode()
    lines, at = text.splitlines(keepends=True), rng.randrange(len(text) + 1)
    here, there = rng.randrange(len(lines)), rng.randrange(len(lines))
    word = rng.choice(list(re.finditer(r"-?\w+", text)))
    others = ["LEFT", "RIGHT", "DOWN", "UP", "up"] if word[0].isalpha() else NUMBERS
    match rng.randrange(8):
        case 0:
            lines = [text[:at], rng.choice(INSERTS), text[at:]]
        case 1:
            lines = [text[:at], text[at + 1 :]]
        case 2:
            lines = [text[: word.start()], rng.choice("+-0"), text[word.start() :]]
        case 3 | 4:
            lines = [text[: word.start()], str(rng.choice(others)), text[word.end() :]]
        case 5:
            lines[here], lines[there] = lines[there], lines[here]
        case 6:
            lines[here] = lines[there]
        case 7:
            lines[here] *= rng.choice([0, 2])
    return "".join(lines).encode()


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_pack_is_valid_and_overwrites_only_when_told(trickshot, tmp_path, name):
    problem = PROBLEMS[name]
    assert trickshot("pack", name, "tests").returncode == 0
    inputs = sorted((tmp_path / "tests").glob("*.in"))
    assert len(inputs) > 10
    for path in inputs:
        cases = problem.parse(path.read_bytes())
        assert not list(problem.judge_faults(cases))
        assert is_right(problem, cases, path.with_suffix(".out").read_bytes())
    inputs[0].unlink()
    assert trickshot("pack", name, "tests").returncode == 3
    assert not inputs[0].exists()
    assert trickshot("pack", name, "tests", "--force").returncode == 0


@pytest.mark.parametrize(("name", "shape"), [("balloon", (10, 7)), ("billiards", (2000, 2))])
def test_some_files_are_as_large_as_the_judge_allows(packages, name, shape):
    problem, paths = PROBLEMS[name], (packages / name).glob("data/secret/*.in")
    shapes = [[case.table.shape for case in problem.parse(path.read_bytes())] for path in paths]
    assert shapes.count([shape] * 20) >= 3


def test_each_pack_is_fresh_and_its_printed_seed_repeats_it(trickshot, tmp_path):
    def pack(folder, *options):
        said = trickshot("pack", "balloon", folder, *options).stdout.decode()
        return {path.name: path.read_bytes() for path in (tmp_path / folder).iterdir()}, said

    (first, said), (second, _) = pack("first"), pack("second")
    public = pack_files(PROBLEMS["balloon"])
    for name in (name for name in public if name.endswith(".in")):
        assert len({public[name], first[name], second[name]}) == 3
    assert pack("again", *re.search(r"--seed \d+", said)[0].split())[0] == first


def test_a_zip_holds_the_same_package(trickshot, tmp_path):
    assert trickshot("pack", "balloon", "b.zip", "--format", "kattis", "--seed", 1).returncode == 0
    with zipfile.ZipFile(tmp_path / "b.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert files == package_files(PROBLEMS["balloon"], seed=1)
    assert trickshot("pack", "balloon", "b.zip").returncode == 3


@pytest.mark.parametrize("name", PROBLEMS)
def test_no_markdown_is_left_in_the_latex(packages, name):
    latex = (packages / name / "problem_statement/problem.en.tex").read_bytes().decode("ascii")
    assert r"\section*{Input}" in latex
    assert not re.search(r"(?m)[`#_^%&~]|\*\*|^- ", latex)


@needs_compiler
@pytest.mark.parametrize("name", PROBLEMS)
def test_the_input_validator_agrees_with_validate(packages, tmp_path, name):
    program = built(packages / name / "input_validators/validate/validate.cpp", tmp_path)
    rng, problem, seen = random.Random(1), PROBLEMS[name], Counter()
    full = problem.parse(max((packages / name).glob("data/secret/*.in")).read_bytes())[:1]
    edges = [
        full * 20,
        full * 21,
        *(problem.generate(next(iter(problem.families)), n=n) for n in (4, 11, 2001)),
    ]
    inputs = [problem.format(small_cases(rng, problem, packages / name)) for _ in range(500)]
    for data in [b"", *map(problem.format, edges), *(mutated(rng, data) for data in inputs)]:
        is_valid = (
            CliRunner()
            .invoke(validate, [name], data, standalone_mode=False, catch_exceptions=False)
            .return_value
            == 0
        )
        code = subprocess.run(program, input=data, capture_output=True).returncode
        assert code == (ACCEPTED if is_valid else REJECTED), data
        seen[is_valid] += 1
    assert min(seen[True], seen[False]) > 30


@needs_compiler
def test_the_output_validator_agrees_with_check(packages, tmp_path):
    package, problem = packages / "billiards", PROBLEMS["billiards"]
    program = built(package / "output_validators/check/check.cpp", tmp_path)
    rng, seen = random.Random(1), Counter()
    for _ in range(800):
        cases = small_cases(rng, problem, package)
        (tmp_path / "in").write_bytes(problem.format(cases))
        output = mutated(rng, problem.format_answers(list(problem.solve_each(cases, Budget()))))
        code = subprocess.run([program, "in", "unread", "."], input=output, cwd=tmp_path).returncode
        assert code == (ACCEPTED if is_right(problem, cases, output) else REJECTED), output
        seen[code] += 1
    assert min(seen[ACCEPTED], seen[REJECTED]) > 50
    assert (tmp_path / "judgemessage.txt").read_text().startswith("case ")


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_slow_submission_is_wrong_only_in_its_speed(packages, name):
    problem, (source,) = PROBLEMS[name], (packages / name).glob("submissions/time_*/*.py")
    tests = sorted((packages / name).glob("data/secret/0[1-7]*.in"))
    cases = [case for path in tests for case in problem.parse(path.read_bytes())]
    cases = [case for case in cases if case.table.size <= 30][:60]
    done = subprocess.run(
        [sys.executable, source], input=problem.format(cases), capture_output=True
    )
    assert len(cases) > 10
    assert is_right(problem, cases, done.stdout)


@needs_compiler
@pytest.mark.skipif(
    not (find_spec("problemtools") and shutil.which("pypy3")), reason="needs problemtools and pypy3"
)
@pytest.mark.parametrize("name", PROBLEMS)
def test_verifyproblem_finds_no_error(packages, name):
    parts = "config", "validators", "data", "submissions"
    command = [sys.executable, "-m", "problemtools.verifyproblem", packages / name, "-p", *parts]
    done = subprocess.run(command, capture_output=True, text=True)
    assert f"{name} tested: 0 errors" in done.stdout, done.stdout + done.stderr
    assert Counter(re.findall(r"OK: (\w+)", done.stdout)).keys() == {"AC", "WA", "TLE"}
