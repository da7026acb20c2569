"""A visitor's text, checked and given a language and a safe file name."""

import re
import tempfile
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from debugger.running import Confinement, is_source, language_of
from debugger.running.languages import CPP, JAVA, LANGUAGES, PYTHON, C, Language
from debugger.running.limits import Limits, limits_for
from debugger.running.source_files import Source, load_source
from solvers import InputError
from solvers.i18n import _
from solvers.reading.text import decoded

_MOST_MEGABYTES = 1
_LONGEST_STEM = 50
_SIGNS_WITHIN = 20_000  # characters
_BY_NAME = {language.name: language for language in LANGUAGES}
# The first that shows decides. A C text that also builds as C++ is judged the same either way.
_SIGNS = (
    (JAVA, r"^import\s+javax?\.|\bvoid\s+main\s*\(\s*(?:final\s+)?String\b|\bSystem\.(?:out|in)\b"),
    (CPP, r"#[ \t]*include[ \t]*<(?:\w+|bits.\S+|iostream\.h)>|\busing\s+namespace\b|\bstd::"),
    (C, r"^[ \t]*#[ \t]*include[ \t]*[<\"]|\b(?:int|void)\s+main\s*\(|\bscanf\s*\("),
    (PYTHON, r"^(?:import|from|def)[ \t]|\b(?:print|input)\(|:[ \t]*$"),
)
_IN_A_CPP_BODY = r"\b(?:bool|true|false|new|template|operator|auto)\b|[(,]\s*\w+\s*&\s*\w+\s*[,)]"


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
    if len(data) > _MOST_MEGABYTES << 20:
        raise InputError(
            _("the program is past the limit of {limit} MB for a source", limit=_MOST_MEGABYTES)
        )
    text = re.sub(r"\r\n?", "\n", decoded(data))
    if "\0" in text:
        raise InputError(_("this is not a text file; give the source, not the built program"))
    if not text.strip():
        raise InputError(_("the program is empty"))
    if language and language not in _BY_NAME:
        raise InputError(_("no language is called {name}", name=language))
    path = Path(re.sub(r"[^\w .+()-]", "_", PureWindowsPath(name).name))
    named = language_of(path) if is_source(path) else None
    chosen = _BY_NAME[language] if language else named or language_in(text)
    stem = path.stem.strip(" .")[:_LONGEST_STEM] or ("Main" if chosen is JAVA else "main")
    suffix = path.suffix if chosen is named else chosen.suffixes[0]
    return Submission(stem + suffix, data, text, chosen.name)


def language_in(text: str) -> Language:
    """The language whose signs the text shows, or else C++, the usual one."""
    text = text[:_SIGNS_WITHIN]
    for language, sign in _SIGNS:
        code = language.only_code(text)
        if re.search(sign, code, re.MULTILINE):
            return CPP if language is C and re.search(_IN_A_CPP_BODY, code) else language
    return CPP


class Settings(NamedTuple):
    """What is the same for every submission."""

    samples: Mapping[str, bytes]  # each problem's, by its name
    confinement: Confinement | None = None  # None: the sandbox if this machine has one
    seed: int = 1
    seconds: float | None = None  # these two replace the judge's limits
    megabytes: float | None = None

    def limits(self, language: Language, judge_seconds: float) -> Limits:
        return limits_for(language, judge_seconds, self.seconds, self.megabytes)
