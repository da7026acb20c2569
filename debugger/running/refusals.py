"""Says in a student's terms why a source cannot be built or started."""

import re

from debugger.evidence import SourceLine
from debugger.running.dialect import BESSEL_FUNCTIONS, clashing_name
from debugger.running.errors import CompileError, JudgeError
from debugger.running.languages import CPP
from debugger.running.source_files import Source
from solvers.i18n import Message, _
from solvers.reading.text import half_width

_FULL_WIDTH = re.compile("[！-～\u3000\xa0“”‘’。、【】《》]")
_PLAIN_FORMS = dict(zip("“”‘’。、【】《》", "\"\"''.,[]<>", strict=True))
_PYTHON2 = re.compile(
    r"Missing parentheses in call to|multiple exception types must be|Lambda expression parameters"
    r"|name '(?:raw_input|xrange|unicode|long|cmp|reduce)' is not|'(?:has_key|iteritems)'"
    r"|No module named '(?:Queue|c?StringIO|__builtin__|future_builtins)'"
)
_MISSING_MODULE = re.compile(r"ModuleNotFoundError: No module named '(\w+)")
_MISSING_FILE = re.compile(r"(.+): No such file or directory|'(.+)' file not found")
_MISSING_BODY = re.compile(r"undefined (?:reference to|symbol:) '?([\w:]+)")
_MISSING_CLASS = re.compile(r"symbol: +(?:class|variable) (\w+)")
# Clang's words for what only GCC has.
_NEEDS_GCC = re.compile(
    r"'(?:ext/pb_ds/\w+\.hpp|ext/rope|bits/extc\+\+\.h|tr1/unordered_(?:map|set))' file not found"
    r"|variable-sized object may not be initialized"
)


def require_capable_compiler(source: Source, error: SourceLine | None) -> None:
    """Raise JudgeError if a judge's GCC accepts the line that our compiler has refused."""
    is_genuine = error and error.note not in error.text  # and not an #error
    if error and is_genuine and source.language is CPP and _NEEDS_GCC.fullmatch(error.note):
        note = _(
            "a judge's GCC accepts this, but Clang says: {error}; set CXX to a g++",
            error=error.note,
        )
        raise JudgeError(error._replace(note=note).message)


def compile_error(source: Source, message: str, line: SourceLine | None) -> CompileError:
    """The error for a compiler's message, whose first error is at `line`."""
    if line:
        line = _full_width_character(source, line) or reworded(line)
        line = line._replace(note=_missing_part(source, message, line) or line.note)
        return CompileError(line.note, message, line)
    if re.search(r"undefined .*\b_?(?:main|WinMain)\b", message):
        return CompileError(_("the program has no function named main"), message)
    return CompileError(_("the program could not be built"), message)


def reworded(line: SourceLine) -> SourceLine:
    """The line with a plainer note, if its error comes from Python 2 or from a name like y1."""
    if _PYTHON2.search(line.note):
        note = _("this is Python 2, and the judge runs Python 3 ({error})", error=line.note)
        return line._replace(note=note)
    if (name := clashing_name(line)) in BESSEL_FUNCTIONS:
        note = _("<cmath> has a function named {name}, so rename your global", name=name)
        return line._replace(note=note)
    return line


def require_modules(source: Source, crash: SourceLine | None) -> None:
    """Raise an error if a crash is an import's. A module that we lack is no fault of the source."""
    if not (crash and (found := _MISSING_MODULE.match(crash.note))):
        return
    if source.has_neighbour(file := f"{found[1]}.py"):
        raise CompileError(_second_file(file), "", crash._replace(note=_second_file(file)))
    note = _("the module {name} is not installed here, and a judge may lack it too", name=found[1])
    raise JudgeError(crash._replace(note=note).message)


def _full_width_character(source: Source, error: SourceLine) -> SourceLine | None:
    """The first one in the code. A compiler may take it for a letter, and stumble only later."""
    text = source.texts[error.file]
    if not (found := _FULL_WIDTH.search(source.language.only_code(text))):
        return None
    plain = _PLAIN_FORMS.get(found[0]) or half_width(found[0])
    note = _("{wide} is a full-width character; type {plain} instead", wide=found[0], plain=plain)
    if plain.isspace():
        note = _("this line holds a full-width or non-breaking space; type a plain one instead")
    line = SourceLine.at(error.file, text, found.start(), note)
    return line if line.number <= error.number else None


def _missing_part(source: Source, message: str, line: SourceLine) -> Message | None:
    if (file := _MISSING_FILE.match(line.note)) and '"' in line.text:
        return _second_file(file[1] or file[2])
    if (name := _MISSING_CLASS.search(message)) and source.has_neighbour(f"{name[1]}.java"):
        return _second_file(f"{name[1]}.java")
    if function := _MISSING_BODY.match(line.note):
        return _(
            "{name} has no body in this file; if it is in a second one, copy it here, since a "
            "judge takes one file",
            name=function[1],
        )
    return None


def _second_file(name: str) -> Message:
    return _("{name} is a second file, and a judge takes one; copy its code here", name=name)
