"""Each problem's whole statement, for the page's Rules and for a judge's package.

The Markdown keeps to paragraphs, `####` headings, one-line bullets, bold and code, which is
all that the package turns into LaTeX.
"""

from pathlib import Path

from solvers import PROBLEMS
from solvers.limits import JUDGE_MEGABYTES

_HERE = Path(__file__).parent


def task(name: str) -> str:
    """Without the time, the memory and the sample, which a judge shows in its own way."""
    return (_HERE / f"{name}.md").read_text(encoding="utf-8")


def sample(name: str) -> tuple[bytes, bytes]:
    """The contest's own input and output."""
    return (_HERE.parent / name / "sample.in").read_bytes(), (_HERE / f"{name}.out").read_bytes()


def statement(name: str, megabytes: int = JUDGE_MEGABYTES) -> str:
    """Markdown, without the title."""
    given, printed = (text.decode() for text in sample(name))
    return (
        f"{task(name)}"
        f"- A file may take {PROBLEMS[name].judge_seconds:g} s and {megabytes} MB.\n\n"
        f"#### Sample input\n\n```text\n{given}```\n\n"
        f"#### Sample output\n\n```text\n{printed}```\n"
    )
