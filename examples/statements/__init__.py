"""Each problem's whole statement, for the page's Rules and for a judge's package.

The Markdown keeps to paragraphs, `####` headings, one-line bullets, bold and code, which is
all that the package turns into LaTeX. Its last three sections are the input, the output and the
limits.
"""

from pathlib import Path

from solvers import PROBLEMS
from solvers.i18n import Locale, _, translated
from solvers.limits import JUDGE_MEGABYTES

_HERE = Path(__file__).parent


def task(name: str, locale: Locale = "en") -> str:
    """Without the time, the memory and the sample, which a judge shows in its own way."""
    file = f"{name}.md" if locale == "en" else f"{name}.{locale}.md"
    return (_HERE / file).read_text(encoding="utf-8")


def sample(name: str) -> tuple[bytes, bytes]:
    """The contest's own input and output."""
    return (_HERE.parent / name / "sample.in").read_bytes(), (_HERE / f"{name}.out").read_bytes()


def statement(name: str, megabytes: int = JUDGE_MEGABYTES, locale: Locale = "en") -> str:
    """Markdown, without the title."""
    given, printed = (text.decode() for text in sample(name))
    limits = _(
        "A file may take {seconds:g} s and {megabytes} MB.",
        seconds=PROBLEMS[name].judge_seconds,
        megabytes=megabytes,
    )
    return (
        f"{task(name, locale)}- {translated(limits, locale)}\n\n"
        f"#### {translated(_('Sample input'), locale)}\n\n```text\n{given}```\n\n"
        f"#### {translated(_('Sample output'), locale)}\n\n```text\n{printed}```\n"
    )
