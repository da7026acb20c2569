"""python -m benchmarks.condefects DIR: how often a contestant's own fix is among our edits.

DIR is a copy of the public repository appmlk/ConDefects. Its tasks are split in two by a hash of
their ids, and the edits were tuned on the studied half alone.
"""

import hashlib
import re
from pathlib import Path
from statistics import median

import click

from debugger.repair.edits import candidate_edits

_HALVES = ("studied", "unstudied")
_TOKEN = rb""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+|\S"""
_PATTERNS = {
    "Python": re.compile(rb"#.*|(^[ \t]+(?=[^\s#])|%b)" % _TOKEN, re.MULTILINE),
    "Java": re.compile(rb"//.*|/\*[\s\S]*?\*/|(%b)" % _TOKEN),
}


def tokens(source: bytes, language: str) -> list[bytes]:
    """The program without its comments and layout, but with Python's indentation."""
    return [token for token in _PATTERNS[language].findall(source) if token]


def rank_of_fix(faulty: bytes, correct: bytes, language: str) -> tuple[int | None, int]:
    """The place of the fix among the edits, from 1, and the number of edits."""
    edits, before, wanted = (
        candidate_edits(faulty, language),
        tokens(faulty, language),
        tokens(correct, language),
    )
    # Only an edit whose line reaches the first difference can be the fix.
    same = next(
        (at for at, (a, b) in enumerate(zip(before, wanted, strict=False)) if a != b),
        min(len(before), len(wanted)),
    )
    starts = [match.start() for match in _PATTERNS[language].finditer(faulty) if match[1]]
    latest = starts[same + 1] if same + 1 < len(starts) else len(faulty)
    for rank, edit in enumerate(edits, 1):
        near = edit.start <= latest and faulty.count(b"\n", edit.end, latest) < 12
        if near and tokens(edit.applied(faulty), language) == wanted:
            return rank, len(edits)
    return None, len(edits)


def _read(folder: Path, version: str) -> bytes:
    return next(folder.glob(f"{version}Version.*")).read_text("utf-8", "replace").encode()


@click.command()
@click.argument("copy", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--half", type=click.Choice(_HALVES), default="unstudied", show_default=True)
@click.option("--every", type=click.IntRange(1), default=1, help="Take every Nth program only.")
def main(copy: Path, half: str, every: int) -> None:
    """Report for how many programs of ConDefects the contestant's own fix is among our edits."""
    print(
        "| Language | Programs | Fix found | First 700 | First 3,000 | Median edits | Median rank |"
    )
    print("|---" * 7 + "|")
    for language in _PATTERNS:
        folders = [
            folder
            for folder in sorted(copy.glob(f"Code/*/{language}/*"))
            if _HALVES[hashlib.sha256(folder.parts[-3].encode()).digest()[0] % 2] == half
        ][::every]
        if not folders:
            raise click.UsageError(f"{copy} has no {language} programs of ConDefects.")
        results = [rank_of_fix(_read(f, "faulty"), _read(f, "correct"), language) for f in folders]
        ranks = [rank for rank, _count in results if rank]
        counts = (len(ranks), *(sum(rank <= most for rank in ranks) for most in (700, 3000)))
        shares = " | ".join(f"{count / len(results):.1%}" for count in counts)
        edits, rank = median(count for _rank, count in results), median(ranks or [0])
        print(
            f"| {language} | {len(results)} | {shares} | {edits:.0f} | {rank:.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
