"""Reads what compilers, sanitizers and runtimes print, for the user's own line and the fault."""

import re
from collections.abc import Iterator
from itertools import islice

from debugger.evidence import LineFault, LineKind, Run, SourceLine
from debugger.running.source_files import LONGEST_QUOTE, SourceMap
from solvers.i18n import Message, _

# The compiler's option, a pattern for its message, the kind of fault, and whether the warning is
# sure. The others are often raised against right programs, so a run has to bear them out.
_WARNINGS = (
    ("uninitialized", "", LineFault.UNINITIALIZED, True),
    ("(maybe|sometimes|conditional)-uninitialized", "", LineFault.UNINITIALIZED, False),
    ("aggressive-loop-optimizations", "", LineFault.LOOP_OVERRUN, True),
    ("overflow|integer-overflow|constant-conversion", "", LineFault.OVERFLOW, True),
    ("shift-count-overflow", "", LineFault.OVERFLOW, True),
    ("div-by-zero|division-by-zero", "", LineFault.DIVISION_BY_ZERO, True),
    ("format", r"\*|double|matching", LineFault.FORMAT_STRING, True),
    ("return-local-addr|return-stack-address", "", LineFault.BAD_POINTER, True),
    ("sizeof-pointer-memaccess|sizeof-array-argument", "", LineFault.MEMSET_SIZE, True),
    ("memset-transposed-args", "", LineFault.MEMSET_SIZE, True),
    ("tautological-compare", "self-comparison", LineFault.SELF_COMPARISON, True),
)
_WARNING = re.compile(r"^(.*?): warning: (.*) \[-W([\w+-]+)=?\d?\]$", re.MULTILINE)
_ERROR = re.compile(r"^(.*?)(?:error: |(?=undefined reference))(.*)", re.MULTILINE)
_NOT_ERRORS = re.compile(
    r"^(?:\S.*: warning: .*\n(?:(?:[ ~^].*|\S.*: note: .*|.*(?=\n[ ~]*\^))\n)*"
    r"|(?:In file included| +) from .*:\d+[:,]\n|\S.*: In (?:member )?function .*\n)",
    re.MULTILINE,
)
_FATAL = re.compile("fatal error|internal compiler|error while writing|collect2|linker command")

_UNDEFINED = (
    # The sanitized build fills new variables with 0xFE bytes (Clang: 0xAA), and the heap with 0xBE.
    (
        r"-(16843010|72340172838076674|1431655766|6148914691236517206|1094795586)\b"
        r"|load of value (254|170|190),",
        LineFault.UNINITIALIZED,
    ),
    (r"integer overflow|negation of|shift exponent|outside the range", LineFault.OVERFLOW),
    (r"out of bounds|insufficient space", LineFault.OUT_OF_BOUNDS),
    (r"division by zero", LineFault.DIVISION_BY_ZERO),
    (r"end of a value-returning function", LineFault.MISSING_RETURN),
    (r"pointer", LineFault.BAD_POINTER),
    (r"", LineFault.UNDEFINED_BEHAVIOUR),
)
_REPORT = re.compile(r"^.*?(?:: runtime error: (.*)|ERROR: AddressSanitizer: (.*))", re.MULTILINE)
_FIRST_STACK = re.compile(r"(?:^ +#\d+ .*\n)+", re.MULTILINE)
_ARRAY = re.compile(
    r"(?:right of|after) global variable '(\w+)'"
    r"|'(\w+)' \(line \d+\) <== Memory access .* overflows"
)
_THROWN = re.compile(
    r"(?:instance of '|exception of type )(\w+(?:::\w+)*)'?(?:(?:\s+what\(\))?: +(.*))?"
)
_ASSERTION = re.compile(r"Assertion [`'‘](.*)['’] failed")

_PYTHON_TRACE = re.compile(r'^ {2}File ".*\n(?: .*\n)*(\w[\w.]*)(.*)', re.MULTILINE)
_PYTHON_ABORT = re.compile(r"most recent call first\):\n((?: .*\n)+)")
_JAVA_TRACE = re.compile(
    r'^(?:Exception in thread ".*?" |Caused by: )?(?:\w++\.)*+([\w$]++)(.*+)\n((?:\tat .*\n)+)',
    re.MULTILINE,
)


def compile_errors(message: str, sources: SourceMap) -> Iterator[SourceLine]:
    """Each error. One inside a library's template is blamed on the line that used it."""
    if line := exception(message + "\n", sources):
        yield line
    uses = re.findall(r"^.*(?:required from|requested here).*", message, re.MULTILINE)
    for place, text in _ERROR.findall(message):
        lines = sources.lines_in("\n".join([place, *uses]), _plain_quotes(text.strip()), None)
        yield from islice(lines, 1)


def is_plain_error(message: str, sources: SourceMap) -> bool:
    """Whether the compiler finished its work, and refused a line of the source."""
    return any(compile_errors(message, sources)) and not _FATAL.search(message)


def refuses_standard(message: str) -> bool:
    """Whether the compiler is too old for the standard that it was asked for."""
    return bool(re.match(r".*error: (?:unrecognized command|invalid value).*-std=", message))


def errors_only(message: str) -> str:
    """A failed build's message, without its warnings and its chains of includes."""
    return _NOT_ERRORS.sub("", message + "\n").rstrip() or message


def compiler_warnings(message: str, sources: SourceMap, sure: bool) -> Iterator[SourceLine]:
    for place, text, option in _WARNING.findall(message):
        for options, pattern, kind, is_sure in _WARNINGS:
            if is_sure == sure and re.fullmatch(options, option) and re.search(pattern, text):
                note = _(
                    "the compiler warns: {warning}", warning=_plain_quotes(text)[:LONGEST_QUOTE]
                )
                yield from sources.lines_in(place, note, kind)


def returnless_ends(message: str, sources: SourceMap) -> Iterator[SourceLine]:
    """The closing braces that a function may reach without returning its value."""
    for place, text, option in _WARNING.findall(message):
        if option == "return-type":
            yield from sources.lines_in(place, text, LineFault.MISSING_RETURN)


def sanitizer_faults(errors: str, sources: SourceMap) -> Iterator[SourceLine]:
    """Each report, in the order of events, at the innermost line that is the user's."""
    reports = list(_REPORT.finditer(errors))
    for report, following in zip(reports, [*reports[1:], None], strict=False):
        body = errors[report.end() : following.start() if following else None]
        before = errors[: report.start()][-2_000:]
        note, kind = _undefined(report[1]) if report[1] else _bad_access(report[2], body, before)
        stack = _FIRST_STACK.search(body)
        places = f"{report[0]}\n{stack[0] if stack else ''}"
        if line := next(sources.lines_in(places, note, kind), None):
            yield line


def exception(errors: str, sources: SourceMap) -> SourceLine | None:
    """The last frame in the user's file of a Python or Java stack trace."""
    for trace in reversed(list(_PYTHON_TRACE.finditer(errors))):
        frames = list(sources.lines_in(trace[0], trace[1] + trace[2], _exception_kind(trace[1])))
        if frames:
            return frames[-1]
    for name, text, stack in reversed(_JAVA_TRACE.findall(errors)):
        own = re.sub(r"\tat java\..*", "", stack)
        if line := next(sources.lines_in(own, name + text, _exception_kind(name)), None):
            return line
    return None


def stopping_place(errors: str, sources: SourceMap) -> SourceLine | None:
    """Where a traced program was when we aborted it."""
    if stack := _PYTHON_ABORT.search(errors):
        return next(sources.lines_in(stack[1], "", LineFault.ABORTED), None)
    faults = sanitizer_faults(errors, sources)
    return next((line for line in faults if line.kind is LineFault.ABORTED), None)


def unset_values(report: str, sources: SourceMap) -> Iterator[SourceLine]:
    """Where Valgrind saw the program depend on a value that it never set."""
    note = _("this depends on a value that was never set, as in a local array that is not cleared")
    for stack in re.findall(r"uninitialised.*\n((?:==\d+== {3,}.*\n)+)", report):
        yield from sources.lines_in(stack, note, LineFault.UNINITIALIZED)


def large_array(symbols: str, run: Run, sources: SourceMap) -> Iterator[SourceLine]:
    """The largest global array that nm lists, if such arrays can account for the run's memory."""
    arrays = re.findall(r"(?m)^([0-9a-f]+) [bBdD] (?:.*[:.])?([^\W\d]\w*)[.\d\r]*$", symbols)
    sizes = sorted((int(size, 16) / 2**20, name) for size, name in arrays)
    if not sizes or sum(size for size, _name in sizes) < 0.8 * run.megabytes:
        return
    size, name = sizes[-1]
    note = _("the array '{name}' takes {size:,.0f} MB", name=name, size=size)
    yield from _matches(rf"\b{name} *\[", sources, note, LineFault.ARRAY_TOO_LARGE)


def large_frames(message: str, sources: SourceMap) -> Iterator[SourceLine]:
    """Functions whose variables alone overflow the stack, at the largest one where that is told."""
    note = _("the local arrays here are too large for the stack; make them global, or smaller")
    largest: list[str] = []
    for place, _text, option in _WARNING.findall(message):
        largest += [place] if option == "larger-than" else []
        if option == "frame-larger-than":
            places = "\n".join([*largest[-1:], place])
            yield from sources.lines_in(places, note, LineFault.LOCAL_ARRAY_TOO_LARGE)


def _matches(code: str, sources: SourceMap, note: Message, kind: LineFault) -> Iterator[SourceLine]:
    """The lines in which the pattern `code` is found before any // comment."""
    for name, text in reversed(list(sources.texts.items())):  # headers come before their users
        for found in re.finditer(rf"^(?:(?!//).)*{code}", text, re.MULTILINE):
            number = text.count("\n", 0, found.end()) + 1
            yield from sources.lines_in(f"{name}:{number}", note, kind)


def _plain_quotes(text: str) -> str:
    return re.sub("[‘’`]", "'", text)


def _exception_kind(name: str) -> LineKind:
    if name in ("RecursionError", "StackOverflowError"):
        return LineFault.STACK_OVERFLOW
    return LineFault.OUT_OF_BOUNDS if "Index" in name else name


def _undefined(text: str) -> tuple[str, LineKind]:
    """The note and the kind for a report of UndefinedBehaviorSanitizer's."""
    kind = next(kind for pattern, kind in _UNDEFINED if re.search(pattern, text))
    if kind is LineFault.UNINITIALIZED:
        return _("this uses a value that was never set"), kind
    text = re.sub(r" 0x[0-9a-f]+", "", text).strip()[:LONGEST_QUOTE]
    # The commonest reports keep their words, but as messages, which can be translated.
    if found := re.fullmatch(r"signed integer overflow: (.*) cannot be .* type (.*)", text):
        facts = {"operation": found[1], "type": found[2]}
        text = _(
            "signed integer overflow: {operation} cannot be represented in type {type}", **facts
        )
    elif found := re.fullmatch(r"index (\S+) out of bounds for type (.*)", text):
        text = _("index {index} out of bounds for type {type}", index=found[1], type=found[2])
    elif kind is LineFault.DIVISION_BY_ZERO:
        text = kind.value
    return text, kind


def _bad_access(headline: str, body: str, before: str) -> tuple[str, LineKind]:
    """The note and the kind for a report of AddressSanitizer's."""
    writes, name = "WRITE" in body, headline.partition(" ")[0].rstrip(":")
    if name.endswith(("buffer-overflow", "buffer-underflow", "container-overflow")):
        return _overrun_note(body, writes), LineFault.OUT_OF_BOUNDS
    if "use-after" in name:
        note = (
            _("this writes memory that is gone, as after a container has grown or lost an item")
            if writes
            else _("this reads memory that is gone, as after a container has grown or lost an item")
        )
        return note, LineFault.USE_AFTER_FREE
    if name == "stack-overflow":
        note = _("the stack overflowed: endless recursion, or a huge local array")
        return note, LineFault.STACK_OVERFLOW
    if name in ("SEGV", "BUS"):
        if writes:
            return _("this writes memory that is not the program's"), LineFault.BAD_POINTER
        return _("this reads memory that is not the program's"), LineFault.BAD_POINTER
    if name == "requested":
        note = _("this asks for more memory at once than the program may have")
        return note, LineFault.ARRAY_TOO_LARGE
    if name == "FPE":
        return _("division by zero"), LineFault.DIVISION_BY_ZERO
    if name == "ABRT":
        return _abort(before)
    return re.sub(r" \(?0x[0-9a-f]+.*", "", headline), LineFault.MEMORY_MISUSE


def _overrun_note(body: str, writes: bool) -> Message:
    if not (array := _ARRAY.search(body)):
        return _("this writes outside an array") if writes else _("this reads outside an array")
    if writes:
        return _("this writes past the end of the array '{name}'", name=array[1] or array[2])
    return _("this reads past the end of the array '{name}'", name=array[1] or array[2])


def _abort(before: str) -> tuple[Message, LineKind]:
    """The note and the kind for an abort, from what the runtime printed just before it."""
    if thrown := _THROWN.search(before):
        name, what = thrown.groups()
        kind = LineFault.OUT_OF_BOUNDS if name == "std::out_of_range" else name
        if what:
            return _(
                "this throws {exception}: {what}", exception=name, what=what[:LONGEST_QUOTE]
            ), kind
        return _("this throws {exception}", exception=name), kind
    if not (assertion := _ASSERTION.search(before)):
        return _("the program aborted here"), LineFault.ABORTED
    if re.search(r"__\w+ <=? ", test := assertion[1]):
        return _("this index is outside the container"), LineFault.OUT_OF_BOUNDS
    if re.fullmatch(r"!(this->)?empty\(\)", test):
        return _("this takes an item from an empty container"), LineFault.EMPTY_CONTAINER
    return _("the assertion {test} failed", test=test[:LONGEST_QUOTE]), LineFault.FAILED_ASSERTION
