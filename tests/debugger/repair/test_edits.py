import random
import re
from pathlib import Path

import pytest

from benchmarks.condefects import rank_of_fix
from debugger.repair.edits import MAX_EDITS, EditKind, candidate_edits

PROGRAMS = Path(__file__).parents[3] / "benchmarks" / "programs"
LANGUAGES = {".c": "C", ".cpp": "C++", ".java": "Java", ".py": "Python"}
C_FRAME = """\
#define rep(i,a,b) for(int i=a;i<b;i++)
int n, m, s, a[99], b[99], f[9][99], vis[99];
int find(int x) { return a[x] == x ? x : find(a[x]); }
void go(int u, int v) {
%s
}
int main() { go(find(0), 1); }
"""
FRAMES = {
    "C": C_FRAME,
    "C++": "vector<int> g[99], path; queue<int> q; pair<int, int> p;\n" + C_FRAME,
    "Java": "import java.util.*;\nclass Main {\nint n, s; boolean[] vis; List<Integer> x;\n"
    "void main(int u, int v) {\n%s\n}\n}\n",
    "Python": "n = int(input())\na = [0] * n\nseen = set()\n%s\n",
}
# «old→new» marks each place where the faulty text and the mended text differ.
SLIPS = {
    "C": [
        "switch (u) { case 1: s++;«→ break;» case 2: s--; }",
        "struct P { int gone; } p, q;\nif (p.gone) return;\nif (u < v«→ && !q.gone») s++;",
        "struct P { int gone; } p[9];\nif (p[v].gone) return;\n«→p[u].gone = 1;\n»go(u, u);",
        "«while (u--) →do »{ s++; }«→ while (u--);»",
        "if (u «<→<=» n) s++;",
        "if (u «=→==» n) s++;",
        "if («→!»vis[u]) s++;",
        "s = a[«u→v»] - a[u];",
        "s = «a→b»[u] - «a→b»[v];",
        "s = a[u« + 1→»];",
        "rep(i, 0, n«→ + 1») s += i;",
        "rep(i, «1→0», n) s += i;",
        "if («→(»s & u«→)» == 0) s++;",
        "s = «→(»1 << n«→)» - 1;",
        "s = f[«u→v»][«v→u»];",
        "a[«u→find(u)»] = v;",
        "if (a[u] == a[v]«→ && v != u») s++;",
        "s = a[0] * b[1] == a[1] * b[0] && a[0] * b[2] == a[2] * b[0]"
        "«→ && a[1] * b[2] == a[2] * b[1]»;",
        "for (int i = «0; i < n; i++→n - 1; i >= 0; i--») s = i;",
        "if (a[u] == a[v]) {\n«→    b[v] = u;\n»    s = b[u];\n}",
        'puts(u < v ? "«UP→DOWN»" : "«DOWN→UP»");',
        "rep(i, 0, n) if (a[i]) «break→continue»;",
        "if (u) s++;\n«→else »if (v) s--;",
        "«if→while» (a[u] != u) u = a[u];",
        "if (u)«;→» s++;",
        "#define SQUARE(x) «x*x→((x)*(x))»\ns = SQUARE(u - v);",
        "memset(a, 0, «n→sizeof(a)»);",
        "s = a[u] ? find(«u→a[u]») : 0;",
        "rep(i, 0, n) {\n«→    if (a[i] < 0) continue;\n»    s = a[i] + 1;\n}",
        "s++;\nstart();\n}\nvoid start() {\n«→s = 0;\n»m = 0;",
        's++;\n«printf("%d", s); // look\n→»s--;',
        "if (u)«→ {»\n    s++;\n    m++;\n«→}\n»n++;",
        "«s = 0;\n→»rep(i, 0, n) {\n«→    s = 0;\n»    s += i;\n}",
        "«s = u;\n→»m = s;\n«→s = u;\n»n++;",
        'while (~scanf("%d", &n)) {\n«→    memset(a, 0, sizeof(a));\n»    a[n]++;\n}',
        "rep(i, 0, n) {\n«→    memset(f[u ^ 1], 0, sizeof(f[u ^ 1]));\n»    f[u ^ 1][i]++;\n}",
        'rep(i, 0, n)«→ {»\n«→    a[i] = i;\n»    scanf("%d", &b[i]);\n«→}\n»a[u] = v;',
        "vis[u] = 1;\ngo(v, u);\n«→vis[u] = 0;\n»s++;",
        "rep(i, 0, n) b[i]++;\ngo(v, u);«→\nrep(i, 0, n) b[i]--;»",
        "«→vis[u] = 1;\n»rep(i, 0, n) if (!vis[i]) go(i, u);",
        "int t«→ = 0»;\nt += u;",
        "int t[1 << «9→10»];",
        "«int→long long» t = u * v;",
        "s = «→1LL * »u * v;",
        "«float→double» t = 1e-3;",
        "double t = 1e-«3→9»;",
        'while (scanf("%d", &n)«→ != EOF») s++;',
        "if (u «&&→||» v «&&→||» n) s++;",
        "s «==→=» u;",
        "s = a[«u++→++u»];",
        "if («!→»vis[u]) s++;",
        "s = u & «→~»v;",
        "s = «→-»u;",
        "s = «(→»u + v«)→» * n;",
        "s = «find(u)→u»;",
        "s = «(char) →»u;",
        "s = «u ? v : →»n;",
        "s = «b[u]→u»;",
        "go(«u, v→v, u»);",
        "if («a[u] > 0 && u < n→u < n && a[u] > 0») s++;",
        "s = «a[u] - v→v - a[u]»;",
        "s = u ? «a[v] : n→n : a[v]»;",
        "«a[u] = n→n = a[u]»;",
        "s = u % «24→60»;\nm = v % 60;",
        "s = u % «24→v»;",
        "s = «u→0»;",
        "double t = «0.001→1e-9»;",
        "int t[«n→n * 4»];",
        'puts("UP");\nputs("«UP→DOWN»");\nputs("DOWN");',
        'puts("«Yes→YES»");',
        'puts("«RIHGT→RIGHT»");',
        'printf("«%d→%lld»", s);',
        'if (u) puts("«UP→DOWN»");\nelse puts("«DOWN→UP»");',
        "«int→double» t = u / v;",
        "s = 1«→LL» << u;",
        "int t = «→1LL * »u * v == «→1LL * »n * m;",
        "s = «u→b[u]»;",
        "s = a[«u→b[u]»] + b[u];",
        "s = «→abs(»u - v«→)»;",
        "s = «a[u]→find(u)»;",
        "s = u«→ * 2»;",
        "int mod = 7;\ns = u * v«→ % mod»;",
        "s = a[u]«→ + v»;",
        "s = u | «→(1 << »v«→)»;",
        "m = v >> 1;\ns = n«→ & ~v» | u;",
        "«if (u) →»s++;",
        "«int →»s = u;",
        "«static →»int t = 0;",
        "if (u) {\n    s++;\n«→    return;\n»}",
        "}\nint up(int x) {\n«→return »up(a[x]);\n}\nvoid run() {\nup(1);",
        "«while→if» (u) s++;",
        "if (u) s++;\n«else →»if (v) s--;",
        "int t[9]«→ = {0}»;",
        "int t = 0;\n«→t++;\n»find(u);",
        "}\nvoid init() {\n}\nvoid run() {\nwhile (n--) {\n«→    init();\n»    s++;\n}",
    ],
    "C++": [
        "s = «min→max»(s, u);",
        "s = p.«first→second»;",
        "#define eb emplace_back\nwhile (cin >> n) {\n«→    path.clear();\n»    path.eb(n);\n}",
        "#define pb(x) push_back(x)\npath.pb(u);\ngo(v, u);«→\npath.pop_back();»",
        "path.push_back(u);\ngo(v, u);«→\npath.pop_back();»",
        "g[u].push_back(v);«→\ng[v].push_back(u);»",
        "while (cin >> n) {\n«→    path.clear();\n»    path.push_back(n);\n}",
        "rep(i, 0, n) {\n«→    g[i].clear();\n»    cin >> a[i];\n}\ng[u].push_back(v);",
        "s = q.front();«→\nq.pop();»",
        "vector<int> t(n«→ + 1»);",
        "vector<int> t(n«→ + 1», 0);",
        "cin >> «u→v» >> «v→u»;",
        "if (u <«→=» 0 || v > n) s++;",
        "s = «→max(s, »a[u]«→)»;",
        "swap(a[u], a[v]);\ngo(v, u);«→\nswap(a[u], a[v]);»",
    ],
    "Java": [
        "if (x.get(u)« == →.equals(»x.get(v)«→)») s++;",
        "«int→long» t = u * v;",
        "}\nclass P { boolean seen; }\nvoid run(P p, P q) {\nif (!q.seen) s++;\n"
        "«→p.seen = true;\n»run(p, p);",
        "s = Math.«min→max»(s, u);",
        "while (n > 0) {\n«→    Arrays.fill(vis, false);\n»    vis[u] = true;\n}",
        "x.add(u);\nmain(v, u);«→\nx.remove(x.size() - 1);»",
        "vis = new boolean[n«→ + 1»];",
        "vis[u] = «true→false»;",
        "if (x.get(u)« == →.equals(»x.get(v)«→)» && x.get(n)« == →.equals(»x.get(s)«→)») s++;",
        "System.out.println(«→(int) »Math.sqrt(u));",
    ],
    "Python": [
        "print(n «/→//» 2)",
        "a.reverse«→()»",
        "a[0] = None\nif «not →»a[n]«→ is None» or n: print(n)",
        "a[0] = None\nif a[n]«→ is not None»: print(n)",
        "t = «→int(»input()«→)»",
        "x, y = «→map(int, »input().split()«→)»",
        "f = [[0] * n«] * n→ for _ in range(n)]»",
        "for i in range(«→1, »n):\n    print(i)",
        "for i in range(n):\n    a[i] = 1\n«    →»print(a)",
        "for i in range(n):\n    a[i] = 1\n«→    »print(a)\n«→    »print(n)",
        "for i in range(n):\n«→    seen = set()\n»    seen.add(i)",
        "b = a«→[:]»",
        "def go():\n«→    global n\n»    n = 1\ngo()",
        "def go(u):\n    a.append(u)\n    go(u)\n«→    a.pop()\n»go(1)",
        "def go(u):\n«→    seen.add(u)\n»    if u + 1 not in seen:\n        go(u + 1)\ngo(1)",
        "«→import sys\nsys.setrecursionlimit(1000000)\n»def go(u):\n    go(u)\ngo(1)",
        "@cache\ndef go(): pass\nwhile n:\n«→    go.cache_clear()\n»    go()",
        "if n: a[0] = 1«; print(n)→»",
        "print(n «→not »in seen)",
        "print(«1, →»n)",
        "print([x for x in a« if x→»])",
        "print(a«[1:]→»)",
        "t = input()\nprint(«→int(»t«→)»)",
        "if n:\n    a[0] = 1\n«    →»print(a)\n«    →»print(n)",
        "if n:\n    print(1)\n«el→»if a:\n    print(2)",
        "def go():\n    global n\n    n «=→+=» 1\ngo()",
    ],
}


def versions(language, slip):
    text = FRAMES[language] % slip
    return [re.sub("«([^→]*)→([^»]*)»", side, text).encode() for side in (r"\1", r"\2")]


def edit_for(language, slip):
    faulty, mended = versions(language, slip)
    (edit,) = [e for e in candidate_edits(faulty, language) if e.applied(faulty) == mended]
    return edit


@pytest.mark.parametrize(
    ("language", "slip"), [(language, slip) for language in SLIPS for slip in SLIPS[language]]
)
def test_one_edit_gives_the_mended_text_as_its_author_would_write_it(language, slip):
    assert edit_for(language, slip).cost < 10


@pytest.mark.parametrize(
    ("slip", "kind", "line"),
    [
        ("s++;\nif (u «<→<=» n) s++;", EditKind.OPERATOR, 6),
        ("«→s = 0;\n»rep(i, 0, n) {\n    s += i;\n«    s = 0;\n→»}", EditKind.MOVE, 7),
        ("while (n--) {\n«→    s = 0;\n»    s += n;\n}", EditKind.RESET, 6),
        ("switch (u) {\ncase 1:\n  s++;«→\n  break;»\ncase 2: s--; }", EditKind.CONTROL, 8),
        ("switch (u) {\ncase 1: s++;«→ break;»\ncase 2: s--; }", EditKind.CONTROL, 6),
        ("s++;\ngo(v, u);«→\ns--;»", EditKind.UNDO, 7),
        ("}\n#define N «100→1000»\nint t[N];\nvoid h() {", EditKind.ARRAY_SIZE, 6),
    ],
)
def test_an_edit_has_its_kind_and_the_line_to_mark(slip, kind, line):
    edit = edit_for("C", slip)
    assert (edit.kind, edit.line) == (kind, line)


def test_the_natural_form_of_a_fix_is_cheaper():
    loop = "for (int i = 1; i %s; i++) s++;"
    assert edit_for("C", loop % "<«→=» n").cost < edit_for("C", loop % "< n«→ + 1»").cost


@pytest.mark.parametrize("deletion", ["«if (f[u][s]) return;\n→»", "«f[u][s] = v;\n→»"])
def test_a_changed_token_is_cheaper_than_a_lost_statement(deletion):
    assert edit_for("C", "s = u «+→*» v;").cost < edit_for("C", deletion + "m++;").cost


@pytest.mark.parametrize(
    ("language", "loop"),
    [
        ("C", "rep(i, «u→0», n) s++;"),
        ("C", "for (int i = «u→0»; i < n; i++) s++;"),
        ("Java", "for (s = «u→0»; s < n; s++) v++;"),
        ("Python", "for i in range(«n→0», 9): print(i)"),
    ],
)
def test_a_loop_is_likelier_to_start_at_zero_than_a_variable_to_be_zero(language, loop):
    assert edit_for(language, loop).cost < edit_for("C", "s = «u→0»;").cost


def test_a_string_may_get_a_word_of_the_output_that_the_program_lacks():
    faulty, mended = versions("C", 'printf("%lld «UP→DOWN»\\n", s);')
    plain = {edit.applied(faulty) for edit in candidate_edits(faulty, "C")}
    told = {edit.applied(faulty) for edit in candidate_edits(faulty, "C", ["DOWN", "UP"])}
    assert told - plain == {mended}


def test_no_name_is_offered_outside_its_scope_or_rank():
    faulty, _mended = versions("C", "{ int inner = 0; }\ns = u;\nint late;")
    texts = {edit.text for edit in candidate_edits(faulty, "C") if edit.start == faulty.find(b"u;")}
    assert b"v" in texts
    assert not texts & {b"inner", b"late", b"a", b"f"}


def assert_well_formed(source, language):
    edits = candidate_edits(source, language)
    assert len({source, *(edit.applied(source) for edit in edits)}) == len(edits) + 1
    assert len(edits) <= MAX_EDITS
    assert [edit.cost for edit in edits] == sorted(edit.cost for edit in edits)
    assert all(0 <= edit.start <= edit.end <= len(source) for edit in edits)
    assert all(1 <= edit.line <= source.count(b"\n") + 1 for edit in edits)


@pytest.mark.parametrize("seed", range(40))
def test_a_broken_source_gives_well_formed_edits(seed):
    rng = random.Random(seed)
    path = rng.choice(sorted(p for p in PROGRAMS.iterdir() if p.suffix in LANGUAGES))
    words = re.findall(r"\w+|\s+|.", path.read_text(encoding="utf-8"))
    for _ in range(rng.choice([1, 5, 40])):
        at = rng.randrange(len(words))
        words[at : at + rng.randrange(4)] = rng.choices([*words, "中"], k=rng.randrange(3))
    language = rng.choice([LANGUAGES[path.suffix]] * 8 + list(FRAMES))
    assert_well_formed("".join(words).encode(), language)


@pytest.mark.parametrize("language", FRAMES)
@pytest.mark.parametrize(
    "text",
    [
        "",
        "n = " + "(" * 3000 + "1" + ")" * 3000 + ";",
        "n = n" + "+n" * 3000 + ";",
        "{" * 3000,
        "if (n) " * 1000 + "n++;",
    ],
    ids=["empty", "brackets", "sum", "braces", "ifs"],
)
def test_deep_nesting_gives_well_formed_edits(language, text):
    assert_well_formed((FRAMES[language] % text).encode(), language)


def test_the_benchmark_ignores_layout_but_not_indentation():
    faulty = b"for i in range(9):\n    n = i\n    print(n<1)\n"
    assert rank_of_fix(faulty, faulty.replace(b"<1)", b" <= 1)  # mended"), "Python")[0]
    assert rank_of_fix(faulty, faulty.replace(b"    print", b"print"), "Python")[0]
    assert not rank_of_fix(faulty, faulty.replace(b"    print(n<", b"print(n<="), "Python")[0]
