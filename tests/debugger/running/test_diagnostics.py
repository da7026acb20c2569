"""Reports as the tools print them, so that no build is needed."""

import pytest

from debugger.evidence import LineFault, Run
from debugger.running import diagnostics
from debugger.running.source_files import SourceMap

SOURCES = SourceMap({"a.c": "// table[] is large\nint table[N];"}, {})
ARRAY = "0 bytes after global variable 'table'"


@pytest.mark.parametrize(("access", "verb"), [("READ", "reads"), ("WRITE", "writes")])
@pytest.mark.parametrize(
    ("name", "more", "words", "kind"),
    [
        ("global-buffer-overflow", ARRAY, "past the end of the array", LineFault.OUT_OF_BOUNDS),
        ("heap-buffer-overflow", "", "outside an array", LineFault.OUT_OF_BOUNDS),
        ("heap-use-after-free", "", "memory that is gone", LineFault.USE_AFTER_FREE),
        ("SEGV", "", "memory that is not the program's", LineFault.BAD_POINTER),
    ],
)
def test_a_bad_access_says_whether_it_reads_or_writes(access, verb, name, more, words, kind):
    report = f"==1==ERROR: AddressSanitizer: {name} on 0x1\n{access}\n    #0 a.c:2\n{more}"
    [line] = diagnostics.sanitizer_faults(report, SOURCES)
    assert (line.number, line.kind) == (2, kind)
    assert line.note.startswith(f"this {verb} {words}")


@pytest.mark.parametrize(("peak", "blamed"), [(120, [2]), (130, [])])
def test_an_array_is_blamed_only_for_most_of_the_memory(peak, blamed):
    lines = diagnostics.large_array(f"{100 << 20:x} B table", Run(b"", megabytes=peak), SOURCES)
    assert [line.number for line in lines] == blamed
