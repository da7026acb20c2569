"""An ICPC problem package, in the "legacy" version that both DOMjudge and Kattis import."""

import re
import uuid
from collections.abc import Mapping

from examples import statements
from examples.package import programs
from solvers.i18n import Locale, translated
from solvers.problem import Case, Problem
from trickshot.packages import MEGABYTES

_NAMESPACE = uuid.UUID("6f1c1d0e-52b7-4c1a-9a53-0b6f3d7e2a94")
_LATEX = {
    r"^#### (.+)$": r"\\section*{\1}",
    r"(?:^- .+\n)+": r"\\begin{itemize}\n\g<0>\\end{itemize}\n",
    r"^- ": r"\\item ",
    r"\*\*(.+?)\*\*": r"\\textbf{\1}",
    r"`(.+?)`": r"\\texttt{\1}",
    "−": "$-$",
}


def files(problem: Problem[Case], tests: Mapping[str, bytes], locale: Locale) -> dict[str, bytes]:
    title = translated(problem.title, locale)
    statement = f"# {title}\n\n{statements.statement(problem.name, MEGABYTES, locale)}"
    texts = {
        # This version holds no time limit: Kattis derives one from the accepted submissions.
        "problem.yaml": (
            f"name: {title}\n"
            f"uuid: {uuid.uuid5(_NAMESPACE, tests[min(tests)].decode())}\n"
            f"validation: custom\nlimits:\n  memory: {MEGABYTES}\n  time_multiplier: 2\n"
        ),
        # Always English, since Kattis's LaTeX class loads no Chinese font.
        "problem_statement/problem.en.tex": _latex(problem.title, statements.task(problem.name)),
        # DOMjudge reads these two.
        "domjudge-problem.ini": f"timelimit={problem.judge_seconds:g}\n",
        "problem.txt": statement,
        # Hydro imports this format too. Without these it has no statement, and compares as text.
        "problem.md": statement,
        "testdata/config.yaml": "checker_type: kattis\nchecker: check.cpp\n",
    }
    package = programs(problem.name) | {name: text.encode() for name, text in texts.items()}
    package["data/sample/1.in"], package["data/sample/1.ans"] = statements.sample(problem.name)
    for name, data in tests.items():
        package[f"data/secret/{re.sub(r'out$', 'ans', name)}"] = data
    return package


def _latex(title: str, markdown: str) -> str:
    for pattern, replacement in _LATEX.items():
        markdown = re.sub(pattern, replacement, markdown, flags=re.MULTILINE)
    return f"\\problemname{{{title}}}\n\n{markdown}"
