"""A visitor's text, checked and given a language and a safe file name."""

import re
import tempfile
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from debugger.running import is_source, language_of
from debugger.running.languages import CPP, JAVA, LANGUAGE_BY_NAME, PYTHON, C, Language
from debugger.running.source_files import Source, load_source
from debugger.source_text import MOST_MEGABYTES, plain_line_ends, require_text
from solvers import InputError
from solvers.i18n import _
from solvers.reading.text import decoded

_LONGEST_STEM = 50
_SIGNS_WITHIN = 20_000  # characters
# The first that shows decides.
_SIGNS = (
    (JAVA, r"^import\s+javax?\.|\bvoid\s+main\s*\(\s*(?:final\s+)?String\b|\bSystem\.(?:out|in)\b"),
    (CPP, r"#[ \t]*include[ \t]*<(?:\w+|bits.\S+|iostream\.h)>|\busing\s+namespace\b|\bstd::"),
    (C, r"^[ \t]*#[ \t]*include[ \t]*[<\"]|\b(?:int|void)\s+main\s*\(|\bscanf\s*\("),
    (PYTHON, r"^(?:import|from|def)[ \t]|\b(?:print|input)\(|:[ \t]*$"),
)
_NOT_C = (  # in a text that includes only C's headers
    r"(?s)\b(?:bool|true|false|new|class|template|operator|auto)\b|[(,] ?\w+ ?& ?\w+ ?[,)]"
    r"|\A(?!.*\b(?:typedef\s+struct|struct\s+\w+[\s*]+\w)).*\bstruct\s+\w"  # used by its bare name
)


class Submission(NamedTuple):
    name: str  # its suffix gives the language
    data: bytes
    text: str
    language: str
    home: Path | None = None  # only a watched file has a folder, and headers
    headers: Mapping[str, str] = {}

    def load(self) -> Source:
        """The source, read in a folder of its own, so that it has no neighbour to include."""
        with tempfile.TemporaryDirectory(prefix="trickshot-") as folder:
            path = Path(folder, self.name)
            path.write_bytes(self.data)
            source = load_source(path, within=Path(folder))
        return source._replace(path=(self.home or path.parent) / self.name, headers=self.headers)


def submitted(content: str | bytes, name: str, language: str | None = None) -> Submission:
    """Raises InputError for what is no program. Without a language, the name or text gives it."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    if len(data) > MOST_MEGABYTES << 20:
        raise InputError(
            _("the program is past the limit of {limit} MB for a source", limit=MOST_MEGABYTES)
        )
    text = plain_line_ends(decoded(data))
    require_text(text)
    if not text.strip():
        raise InputError(_("the program is empty"))
    if language and language not in LANGUAGE_BY_NAME:
        raise InputError(_("no language is called {name}", name=language))
    path = Path(re.sub(r"[^\w .+()-]", "_", PureWindowsPath(name).name))
    named = language_of(path) if is_source(path) else None
    chosen = LANGUAGE_BY_NAME[language] if language else named or language_in(text)
    stem = path.stem.strip(" .")[:_LONGEST_STEM] or ("Main" if chosen is JAVA else "main")
    suffix = path.suffix if chosen is named else chosen.suffix
    return Submission(stem + suffix, data, text, chosen.name)


def language_in(text: str) -> Language:
    """The language whose signs the text shows, or else C++, the usual one."""
    text = re.sub(r"#(?![ \t]*include).*", "", text[:_SIGNS_WITHIN])  # Python's comments
    for language, sign in _SIGNS:
        code = language.only_code(text)
        if re.search(sign, code, re.MULTILINE):
            return CPP if language is C and re.search(_NOT_C, code) else language
    return CPP
