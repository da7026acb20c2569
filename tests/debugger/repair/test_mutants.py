"""A mutant in a batch must do what the edited text does when it is built alone."""

from unittest.mock import Mock

import pytest

from debugger.repair.confinement import available_confinement
from debugger.repair.mutants import ORIGINAL, BatchBuilder
from debugger.running.workspace import open_workspace

# Each reads n = 3 and prints 0 + 1 + 2, times 2. An edit is (old, new, what it then prints).
C = """#include <stdio.h>
#include <stdlib.h>
#define rep(i, a, b) for (int i = a; i < b; i++)
int factor = 2, sum; // 和
int main() {
    int n, from = 0;
    scanf("%d", &n);
    rep(i, from, n) if (i >= 0) sum += i; else break;
    sum *= factor;
    printf("%d", sum);
}
"""
C_EDITS = [
    ("from = 0", "from = 2", b"4"),
    ("from, n)", "from, n + 1)", b"12"),
    (">= 0", "< 2", b"2"),
    ("sum += i;", "sum -= i;", b"-6"),
    ("sum *= factor;", "", b"3"),
    ("    printf", "    sum++;\n    printf", b"7"),
    ('sum *= factor;\n    printf("%d", sum);', 'printf("%d", sum);\n    sum *= factor;', b"3"),
    ("int n,", "char c = 1; sum = c; int n,", b"8"),
    ("sum *= factor;", "for (;;) {}", None),
    ("sum *= factor;", 'for (;;) puts("flood");', None),
    ("sum *= factor;", "abort();", None),
    ("sum *= factor;", 'puts("gone"); exit(0);', b"gone\n"),
    ("sum *= factor;", "sum *= nothing;", "refused"),
    ("2", "3", b"9"),
]
JAVA = """import java.util.*;
public class Main {
    static int factor = 2, sum;
    static int twice(int a) { return a * factor; }
    static class Box { final int a; Box(int b) { if (b > 0) a = b; else a = 0; } }
    public static void main(String[] words) {
        int n;
        n = new Scanner(System.in).nextInt();
        for (int i = 0; i < n; i++) sum += i;
        System.out.print(twice(sum));
        System.exit(0);
    }
}
"""
JAVA_EDITS = [
    ("i < n", "i <= n", b"12"),
    ("i = 0", "i = 2", b"4"),
    ("2", "3", b"9"),
    ("a * factor", "a + factor", b"5"),
    ("return a * factor;", "", None),
    ("n = new Scanner(System.in).nextInt();", "", b"0"),
    ("a = b;", "a = -b;", b"6"),
    ("i++", "i--", None),
    ("a * factor", "twice(a)", None),
    ("exit(0)", "exit(1)", None),
    ("sum += i", "sum += words", "refused"),
    ("sum += i", "sum -= i", b"-6"),
]
PYTHON = """import sys, threading
def main():
    n = int(open(0).read())
    sys.stdout.write(str(2 * sum(range(n))))
threading.Thread(target=main).start()
"""
PYTHON_EDITS = [
    ("2 *", "3 *", b"9"),
    ("def main", "while 1: pass\ndef main", None),
    ("def main", "while 1: print(1)\ndef main", None),
    ("def main", "while 1:\n try:\n  while 1: pass\n except: pass\ndef main", None),
    ("def main", "sys.stdout.close(); sys.stdout = None; 1 / 0\ndef main", None),
    ("def main", "print(5); exit()\ndef main", b"5\n"),
    ("def main", "def def main", None),
    ("range(n)", "range(n + 1)", b"12"),
]


def test_hundreds_of_variants_of_one_condition_fit_in_a_build(built, edit):
    source = """#include <array>
    std::array<int, 3> p[9];
    int main(int n, char**) { if (p[n][0] * p[n][1] != p[n][2] * 0) return 1; }"""
    recipe = built("a.cpp", source).recipe
    edits = {number: edit(source, "* 0", f"* {number}") for number in range(1, 200)}
    with open_workspace(recipe.source.language, recipe.limits, None, None) as workspace:
        assert len(BatchBuilder(workspace, recipe).build(edits).numbers) == 199


@pytest.mark.parametrize(
    ("name", "source", "changes"),
    [
        ("a.c", C, C_EDITS),
        ("a.cpp", C, C_EDITS),
        ("Main.java", JAVA, JAVA_EDITS),
        ("a.py", PYTHON, PYTHON_EDITS),
    ],
    ids=["C", "C++", "Java", "Python"],
)
def test_each_mutant_prints_what_its_text_would(built, edit, name, source, changes):
    recipe = built(name, source).recipe
    edits = {number: edit(source, old, new) for number, (old, new, _) in enumerate(changes, 1)}
    printed = dict.fromkeys(edits, "refused")
    language, confinement = recipe.source.language, available_confinement()
    with open_workspace(language, recipe.limits, confinement, None) as workspace:
        builder = BatchBuilder(workspace, recipe)
        alone = [number for number in edits if not builder.can_share_a_build(edits[number])]
        shared = builder.build({n: edits[n] for n in edits if n not in alone})
        for batch in (shared, *(builder.build({n: edits[n]}) for n in alone)):
            outcomes = batch.run(batch.numbers, b"3\n", 100, 1000)
            printed |= {n: each.output for n, each in zip(batch.numbers, outcomes, strict=True)}
        assert shared.run([ORIGINAL], b"3\n", 100, 1000)[0].output == b"6"
    assert list(printed.values()) == [expected for _old, _new, expected in changes]
    assert len(alone) == (name == "a.c")  # C cannot compute a global's first value


def test_a_refused_edit_is_not_built_again_with_all_headers(built, edit, monkeypatch):
    source = "#include <bits/stdc++.h>\nint best;\nint main() { return std::max(best, 0); }"
    recipe = built("a.cpp", source).recipe
    with open_workspace(recipe.source.language, recipe.limits, None, None) as workspace:
        builder = BatchBuilder(workspace, recipe)
        assert builder.build({1: edit(source, "0)", "1)")})
        monkeypatch.setattr(workspace, "compile", compile_ := Mock(wraps=workspace.compile))
        assert not builder.build({2: edit(source, "int best", "long best")})
    assert compile_.call_count == 1
