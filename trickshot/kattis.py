"""An ICPC problem package, in the "legacy" version that both DOMjudge and Kattis import."""

import re
import uuid

from debugger.pack import pack_files
from examples import statements
from examples.package import programs
from solvers.problem import Case, Problem

_NAMESPACE = uuid.UUID("6f1c1d0e-52b7-4c1a-9a53-0b6f3d7e2a94")
_MEGABYTES = 256  # the contests' 64 is less than PyPy or Java needs to start
_LATEX = {
    r"^#### (.+)$": r"\\section*{\1}",
    r"(?:^- .+\n)+": r"\\begin{itemize}\n\g<0>\\end{itemize}\n",
    r"^- ": r"\\item ",
    r"\*\*(.+?)\*\*": r"\\textbf{\1}",
    r"`(.+?)`": r"\\texttt{\1}",
    "−": "$-$",
}


def package_files(problem: Problem[Case], seed: int) -> dict[str, bytes]:
    files = programs(problem.name)
    has_checker = any(name.startswith("output_validators/") for name in files)
    texts = {
        # This version holds no time limit: Kattis derives one from the accepted submissions.
        "problem.yaml": (
            f"name: {problem.title}\n"
            f"uuid: {uuid.uuid5(_NAMESPACE, f'{problem.name} {seed}')}\n"
            f"validation: {'custom' if has_checker else 'default'}\n"
            f"limits:\n  memory: {_MEGABYTES}\n  time_multiplier: 2\n"
        ),
        "problem_statement/problem.en.tex": _latex(problem.title, statements.task(problem.name)),
        # DOMjudge reads these two.
        "domjudge-problem.ini": f"timelimit='{problem.judge_seconds:g}'\n",
        "problem.txt": f"# {problem.title}\n\n{statements.statement(problem.name, _MEGABYTES)}",
    }
    files |= {name: text.encode() for name, text in texts.items()}
    files["data/sample/1.in"], files["data/sample/1.ans"] = statements.sample(problem.name)
    for name, data in pack_files(problem, seed).items():
        files[f"data/secret/{re.sub(r'out$', 'ans', name)}"] = data
    return files


def _latex(title: str, markdown: str) -> str:
    for pattern, replacement in _LATEX.items():
        markdown = re.sub(pattern, replacement, markdown, flags=re.MULTILINE)
    return f"\\problemname{{{title}}}\n\n{markdown}"
