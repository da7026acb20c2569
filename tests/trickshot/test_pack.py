"""Each format of `pack`, and the second copy of the rules in its checker and validator."""

import io
import random
import re
import shutil
import subprocess
import sys
import zipfile
from collections import Counter
from importlib.util import find_spec
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from debugger.pack import pack_files
from examples import statements
from examples.solutions import solutions
from solvers import PROBLEMS, Budget
from solvers.i18n import translated
from solvers.verdicts import Verdict
from trickshot.atomic_write import write_all
from trickshot.commands.validate import validate
from trickshot.packages import fps, hydro, kattis, plain

needs_compiler = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
ACCEPTED, REJECTED = 42, 43
NUMBERS = [-5001, -5000, -1, 0, 1, 4, 5, 10, 11, 21, 2001, 5000, 5001, 10**8, 10**8 + 1, 2**64 + 1]
INSERTS = [*" \n\t\r\f\0-+0.,()x", "\n\n", "UP", "\n0\n"]


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    for name, problem in PROBLEMS.items():
        tests = pack_files(problem, seed=1)
        write_all(folder / name, kattis.files(problem, tests, "en"), force=False)
        for form, module in {"plain": plain, "fps": fps, "hydro": hydro}.items():
            write_all(folder / form / name, module.files(problem, tests, "zh"), force=False)
    return folder


def built(source, folder, standard="c++11"):
    subprocess.run(
        ["g++", f"-std={standard}", "-Wall", "-Werror", source, "-o", folder / "a"], check=True
    )
    return folder / "a"


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class Judge:
    """A written package's checker, compiled alone, and called and read as its judge does."""

    def __init__(self, form, name, packages, folder):
        self.form, self.problem, self.folder = form, PROBLEMS[name], folder
        written = packages / form / name
        match form:
            case "plain":
                source = (written / "checker.cpp").read_text()
            case "fps":
                source = ElementTree.parse(written / f"{name}.xml").findtext("item/spj")
            case "hydro":
                config = (written / name / "testdata/config.yaml").read_text()
                file = re.search(r"(?m)^checker_type: testlib\nchecker: (.+)$", config)[1]
                source = (written / name / "testdata" / file).read_text()
            case "kattis":
                source = (packages / name / "output_validators/check/check.cpp").read_text()
        (folder / "checker.cc").write_text(source)
        self.program = built(folder / "checker.cc", folder, "c++98")

    def run(self, arguments, given, output, answer):
        for file, data in {"in": given, "out": output, "ans": answer}.items():
            (self.folder / file).write_bytes(data)
        command = [self.program, *arguments.split()]
        return subprocess.run(command, input=output, cwd=self.folder, capture_output=True)

    def accepts(self, *files):
        """Any end that the judge would read as neither right nor wrong is a KeyError."""
        match self.form:
            case "plain" | "hydro":
                done = self.run("in out ans", *files)
                verdict = done.returncode, done.stderr.partition(b"case")[0]
                return {(0, b"ok every "): True, (1, b"wrong answer "): False}[verdict]
            case "fps":  # HUSTOJ's order, and QingdaoU's
                codes = tuple(self.run(way, *files).returncode for way in ("in ans out", "in out"))
                return {(0, 0): True, (1, 1): False}[codes]
            case "kattis":
                return {ACCEPTED: True, REJECTED: False}[self.run("in ans .", *files).returncode]


@pytest.fixture(
    scope="module",
    params=[f"{form} {name}" for form in ("plain", "fps", "hydro", "kattis") for name in PROBLEMS],
)
def judge(request, packages, tmp_path_factory):
    return Judge(*request.param.split(), packages, tmp_path_factory.mktemp("judge"))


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
    files = unzipped((tmp_path / "b.zip").read_bytes())
    assert files == kattis.files(PROBLEMS["balloon"], pack_files(PROBLEMS["balloon"]), "en")
    assert trickshot("pack", "balloon", "b.zip").returncode == 3


@pytest.mark.parametrize(
    ("form", "typed", "written"),
    [
        (fps, "b.XML", "b.XML"),
        (fps, "b.zip", "b.zip"),
        (fps, "week", "week/balloon.xml"),
        (hydro, "b.zip", "b.zip"),
        (hydro, ".", "balloon.zip"),
    ],
)
def test_fps_and_hydro_write_one_file_in_the_commands_language(
    trickshot, tmp_path, form, typed, written
):
    command = "pack", "balloon", typed, "--format", form.__name__.split(".")[-1], "--seed", 1
    path, problem = tmp_path / written, PROBLEMS["balloon"]
    assert path.name in trickshot(*command).stdout.decode()
    assert trickshot(*command).returncode == 3
    assert trickshot(*command, "--force", "--lang", "zh").returncode == 0
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == [path]
    data = path.read_bytes()
    files = unzipped(data) if path.suffix == ".zip" else {"balloon.xml": data}
    assert files == form.files(problem, pack_files(problem), "zh")


def test_no_folder_is_named_as_an_xml_file(trickshot, tmp_path):
    assert b"--format fps" in trickshot("pack", "balloon", "b.xml").stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize("locale", ["en", "zh"])
def test_fps_holds_each_part_of_the_statement_and_the_tests_in_pairs(name, locale):
    problem, tests = PROBLEMS[name], pack_files(PROBLEMS[name])
    (item,) = ElementTree.fromstring(fps.files(problem, tests, locale)[f"{name}.xml"])
    assert item.findtext("title") == translated(problem.title, locale)
    assert int(item.findtext("time_limit")) == problem.judge_seconds
    parts = [item.findtext(tag) for tag in ("description", "input", "output", "hint")]
    assert [part[:3] for part in parts] == ["<p>", "<p>", "<p>", "<ul"]
    text = re.sub(r"(?m)^(#.*|- )|[*`]", "", statements.task(name, locale))
    assert re.sub(r"<.+?>", "", "".join(parts)).split() == text.split()
    sample = item.findtext("sample_input").encode(), item.findtext("sample_output").encode()
    assert sample == statements.sample(name)
    suffixes = {"test_input": ".in", "test_output": ".out"}
    held = [(n.get("name") + suffixes[n.tag], n.text.encode()) for n in item if n.tag in suffixes]
    assert held == list(tests.items())


@pytest.mark.parametrize("name", PROBLEMS)
def test_hydro_is_told_of_every_test_and_has_the_statement(packages, name):
    folder = packages / "hydro" / name / name
    config = (folder / "testdata/config.yaml").read_text()
    listed = re.findall(r"  - input: (.+)\n    output: (.+)\n", config)
    held = [(file, (folder / "testdata" / file).read_bytes()) for pair in listed for file in pair]
    assert held == list(pack_files(PROBLEMS[name]).items())
    assert (folder / "problem.md").read_bytes().decode().startswith("#### 题目描述")


def test_hydro_finds_a_kattis_packages_checker_and_time_limit(packages):
    package = packages / "billiards"
    config = (package / "testdata/config.yaml").read_text()
    checker = re.fullmatch(r"checker_type: kattis\nchecker: (.+)\n", config)[1]
    assert list(package.glob(f"output_validators/*/{checker}"))
    assert float((package / "domjudge-problem.ini").read_text().removeprefix("timelimit=")) == 2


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
def test_a_checker_passes_another_right_output_and_fails_wrong_and_empty_ones(judge, packages):
    name = judge.problem.name
    solver = [sys.executable, "-c", solutions(name)[f"{name}.py"]]
    paths = sorted((packages / "plain" / name).glob("*.in"))
    for path in (paths[1], paths[-1]):  # a small file, and one with full-size cases
        given, answer = path.read_bytes(), path.with_suffix(".out").read_bytes()
        other = subprocess.run(solver, input=given, capture_output=True, check=True).stdout
        assert name == "balloon" or other.split() != answer.split()
        assert judge.accepts(given, other.replace(b"\n", b" \r\n") + b"\n", answer)
        short = b"".join(answer.splitlines(keepends=True)[:-1])
        for wrong in (b"", b"1" + answer, short, answer + b"0\n"):
            assert not judge.accepts(given, wrong, answer)


@needs_compiler
def test_a_checker_falls_into_no_small_trap(judge, packages):
    for path in (packages / "plain" / judge.problem.name).glob("*.in"):
        given, answer = path.read_bytes(), path.with_suffix(".out").read_bytes()
        assert len(given) > 50_000 or judge.accepts(given, answer, answer), path


@needs_compiler
def test_a_checker_agrees_with_check(judge, packages):
    problem, rng, seen = judge.problem, random.Random(judge.form), Counter()
    for _ in range(150):
        cases = small_cases(rng, problem, packages / problem.name)
        answer = problem.format_answers(list(problem.solve_each(cases, Budget())))
        output = mutated(rng, answer).replace(b"\n", rng.choice([b"\n", b"\r\n", b" \t\n"]))
        accepted = judge.accepts(problem.format(cases), output, answer)
        assert accepted == is_right(problem, cases, output), output
        seen[accepted] += 1
    assert min(seen[True], seen[False]) > 10


@needs_compiler
def test_a_checker_called_in_another_way_passes_no_wrong_output(judge):
    given, answer = statements.sample(judge.problem.name)
    for arguments in ("", "in", "in out ans", "in ans out", "in ans .", "missing out out"):
        assert judge.run(arguments, given, b"", answer).returncode in (1, 3, REJECTED), arguments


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
