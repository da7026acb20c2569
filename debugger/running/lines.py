"""Reads what compilers, sanitizers and runtimes print, for the user's own line and the fault."""

import re
from collections.abc import Iterator

from debugger.evidence import Run, SourceLine
from debugger.running.sources import Sources

UNSET = "a variable that was never set"
OVERFLOW = "integer overflow"
OUT_OF_BOUNDS = "an index out of bounds"
TOO_DEEP = "recursion too deep"
TOO_LARGE = "an array too large"
STOPPED = "stopped here"
_NO_RETURN = "a missing return"
_BY_ZERO = "division by zero"
_BAD_POINTER = "a bad pointer or index"

# The compiler's option, a pattern for its message, the kind of fault, and whether the warning is
# sure. The others are often raised against right programs, so a run has to bear them out.
_WARNINGS = (
    ("uninitialized", "", UNSET, True),
    ("maybe-uninitialized|sometimes-uninitialized", "", UNSET, False),
    ("aggressive-loop-optimizations", "", "a loop that runs too far", True),
    ("overflow|integer-overflow|constant-conversion", "", OVERFLOW, True),
    ("shift-count-overflow", "", OVERFLOW, True),
    ("div-by-zero|division-by-zero", "", _BY_ZERO, True),
    ("format", r"\*|double|matching", "a wrong scanf or printf format", True),
    ("return-local-addr|return-stack-address", "", _BAD_POINTER, True),
    ("sizeof-pointer-memaccess|sizeof-array-argument", "", "a wrong size in memset", True),
    ("memset-transposed-args", "", "a wrong size in memset", True),
    ("tautological-compare", "self-comparison", "a value compared with itself", True),
)
_WARNING = re.compile(r"^(.*?): warning: (.*) \[-W([\w+-]+)=?\d?\]$", re.MULTILINE)
_ASIDES = re.compile(
    r"^(?:\S.*: warning: .*\n(?:(?: .*|\S.*: note: .*)\n)*"
    r"|(?:In file included| +) from .*:\d+[:,]\n|\S.*: In (?:member )?function .*\n)",
    re.MULTILINE,
)
_CUT_SHORT = re.compile("fatal error|internal compiler|error while writing|collect2|linker command")

_UNDEFINED = (
    # The checked build fills new variables with 0xFE bytes, and new heap blocks with 0xBE.
    (r"-16843010\b|-72340172838076674\b|-1094795586\b|load of value (254|190),", UNSET),
    (r"integer overflow|negation of|shift exponent|outside the range", OVERFLOW),
    (r"out of bounds|insufficient space", OUT_OF_BOUNDS),
    (r"division by zero", _BY_ZERO),
    (r"end of a value-returning function", _NO_RETURN),
    (r"pointer", _BAD_POINTER),
    (r"", "undefined behaviour"),
)
_REPORT = re.compile(r"^.*?(?:: runtime error: (.*)|ERROR: AddressSanitizer: (.*))", re.MULTILINE)
_FIRST_STACK = re.compile(r"(?:^ +#\d+ .*\n)+", re.MULTILINE)
_ARRAY = re.compile(
    r"(?:right of|after) global variable '(\w+)'"
    r"|'(\w+)' \(line \d+\) <== Memory access .* overflows"
)
_THROWN = re.compile(r"(?:instance of '|exception of type )([\w:]+)'?(?:\s+what\(\): +(.*))?")
_ASSERTION = re.compile(r"Assertion [`'‘](.*)['’] failed")

_PAUSE = re.compile(r'^(?:(?!//).)*\bsystem *\( *"(?i:pause)', re.MULTILINE)

_PYTHON_TRACE = re.compile(r'^ {2}File ".*\n(?: .*\n)*(\w[\w.]*)(.*)', re.MULTILINE)
_PYTHON_ABORT = re.compile(r"most recent call first\):\n((?: .*\n)+)")
_JAVA_TRACE = re.compile(
    r'^(?:Exception in thread ".*?" |Caused by: )?(?:\w++\.)*+([\w$]++)(.*+)\n((?:\tat .*\n)+)',
    re.MULTILINE,
)


def compile_error(message: str, sources: Sources) -> SourceLine | None:
    """The first error. One inside a library's template is blamed on the line that used it."""
    if line := exception(message + "\n", sources):
        return line
    if not (error := re.search(r"^(.*?)(?:error: |(?=undefined reference))(.*)", message, re.M)):
        return None
    note, kind = error[2].strip(), "compile error"
    uses = re.findall(r"^.*(?:required from|requested here).*", message, re.MULTILINE)
    return next(sources.lines_in("\n".join([error[1], *uses]), note, kind), None)


def is_plain_error(message: str, sources: Sources) -> bool:
    """Whether the compiler finished its work, and refused a line of the source."""
    return bool(compile_error(message, sources)) and not _CUT_SHORT.search(message)


def errors_only(message: str) -> str:
    """A failed build's message, without its warnings and its chains of includes."""
    return _ASIDES.sub("", message + "\n").rstrip() or message


def compiler_warnings(message: str, sources: Sources, sure: bool) -> Iterator[SourceLine]:
    for place, text, option in _WARNING.findall(message):
        for options, pattern, kind, is_sure in _WARNINGS:
            if is_sure == sure and re.fullmatch(options, option) and re.search(pattern, text):
                plain = text.replace("‘", "'").replace("’", "'")
                yield from sources.lines_in(place, f"the compiler warns: {plain}", kind)


def sanitizer_faults(errors: str, sources: Sources) -> Iterator[SourceLine]:
    """Each report, in the order of events, at the innermost line that is the user's."""
    reports = list(_REPORT.finditer(errors))
    for report, following in zip(reports, [*reports[1:], None], strict=False):
        body = errors[report.end() : following.start() if following else None]
        if report[1]:
            note, kind = _undefined(report[1])
        else:
            note, kind = _bad_access(report[2], body, errors[: report.start()][-2_000:])
        stack = _FIRST_STACK.search(body)
        places = f"{report[0]}\n{stack[0] if stack else ''}"
        if line := next(sources.lines_in(places, note, kind), None):
            yield line


def exception(errors: str, sources: Sources) -> SourceLine | None:
    """The last frame in the user's file of a Python or Java stack trace."""
    errors = errors.replace("\r\n", "\n")
    for trace in reversed(list(_PYTHON_TRACE.finditer(errors))):
        frames = list(sources.lines_in(trace[0], trace[1] + trace[2], _exception_kind(trace[1])))
        if frames:
            return frames[-1]
    for name, text, stack in reversed(_JAVA_TRACE.findall(errors)):
        own = re.sub(r"\tat java\..*", "", stack)
        if line := next(sources.lines_in(own, name + text, _exception_kind(name)), None):
            return line
    return None


def stopping_place(errors: str, sources: Sources) -> SourceLine | None:
    """Where a checked program was when we aborted it."""
    if stack := _PYTHON_ABORT.search(errors):
        return next(sources.lines_in(stack[1], "", STOPPED), None)
    return next((line for line in sanitizer_faults(errors, sources) if line.kind == STOPPED), None)


def unset_values(report: str, sources: Sources) -> Iterator[SourceLine]:
    """Where Valgrind saw the program depend on a value that it never set."""
    for stack in re.findall(r"uninitialised.*\n((?:==\d+== {3,}.*\n)+)", report):
        note = "this depends on a value that was never set, as in a local array that is not cleared"
        yield from sources.lines_in(stack, note, UNSET)


def large_array(symbols: str, run: Run, sources: Sources) -> Iterator[SourceLine]:
    """The largest global array that nm lists, if such arrays can account for the run's memory."""
    arrays = re.findall(r"^([0-9a-f]+) [bBdD] (?:.*::)?(\w+)[.\d\r]*$", symbols, re.MULTILINE)
    sizes = sorted((int(size, 16) / 2**20, name) for size, name in arrays)
    if not sizes or sum(size for size, _ in sizes) < 0.8 * run.megabytes:
        return
    size, name = sizes[-1]
    note = f"the array '{name}' takes {size:,.0f} MB"
    yield from _matches(re.compile(rf"^(?:(?!//).)*\b{name} *\[", re.M), sources, note, TOO_LARGE)


def pauses(run: Run, sources: Sources) -> Iterator[SourceLine]:
    """Calls of system("pause"), if the run shows that one was made."""
    if b"pause" in run.errors.lower() or b"Press any key" in run.output:
        note = 'system("pause") runs another program, which many judges forbid'
        yield from _matches(_PAUSE, sources, note, 'system("pause")')


def _matches(code: re.Pattern[str], sources: Sources, note: str, kind: str) -> Iterator[SourceLine]:
    for name, text in reversed(list(sources.texts.items())):  # headers come before their users
        for found in code.finditer(text):
            number = text.count("\n", 0, found.end()) + 1
            yield from sources.lines_in(f"{name}:{number}", note, kind)


def _exception_kind(name: str) -> str:
    if name in ("RecursionError", "StackOverflowError"):
        return TOO_DEEP
    return OUT_OF_BOUNDS if "Index" in name else name


def _undefined(text: str) -> tuple[str, str]:
    kind = next(kind for pattern, kind in _UNDEFINED if re.search(pattern, text))
    if kind == UNSET:
        return "this uses a value that was never set", kind
    return re.sub(r" 0x[0-9a-f]+", "", text).strip(), kind


def _bad_access(headline: str, body: str, before: str) -> tuple[str, str]:
    verb = "writes" if "WRITE" in body else "reads"
    name = headline.partition(" ")[0].rstrip(":")
    if name.endswith(("buffer-overflow", "buffer-underflow", "container-overflow")):
        if array := _ARRAY.search(body):
            return f"this {verb} past the end of the array '{array[1] or array[2]}'", OUT_OF_BOUNDS
        return f"this {verb} outside an array", OUT_OF_BOUNDS
    if "use-after" in name:
        note = f"this {verb} memory that is gone, as after a container has grown or lost an item"
        return note, "a stale reference or iterator"
    if name == "stack-overflow":
        return "the stack overflowed: endless recursion, or a huge local array", TOO_DEEP
    if name in ("SEGV", "BUS"):
        return f"this {verb} memory that is not the program's", _BAD_POINTER
    if name == "requested":
        return "this asks for more memory at once than the program may have", TOO_LARGE
    if name == "FPE":
        return _BY_ZERO, _BY_ZERO
    if name == "ABRT":
        return _abort(before)
    return re.sub(r" \(?0x[0-9a-f]+.*", "", headline), "a misuse of memory"


def _abort(before: str) -> tuple[str, str]:
    if thrown := _THROWN.search(before):
        kind = OUT_OF_BOUNDS if thrown[1] == "std::out_of_range" else thrown[1]
        return f"this throws {thrown[1]}" + (f": {thrown[2]}" if thrown[2] else ""), kind
    if not (assertion := _ASSERTION.search(before)):
        return "the program aborted here", STOPPED
    if re.search(r"__\w+ <=? ", assertion[1]):
        return "this index is outside the container", OUT_OF_BOUNDS
    if re.fullmatch(r"!(this->)?empty\(\)", assertion[1]):
        return "this takes an item from an empty container", "an empty container"
    return f"the assertion {assertion[1]} failed", "a failed assertion"
