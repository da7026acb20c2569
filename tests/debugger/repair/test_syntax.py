import pytest

from debugger.repair.syntax import KINDS, parse

MACROS = """\
#define rep(i,a,b) for(int i=(a);i<(b);++i) // up
#define F(i,n) rep(i,0,n)
#define FOR_EACH_CELL(i,j) F(i,n) \\
    F(j,n)
#define mem(a,b) memset(a,b,sizeof(a))
#define show(x) printf("%d",x);
#define IOS ios::sync_with_stdio(0);cin.tie(0);
#define re register
#define int long long
"""


@pytest.mark.parametrize("language", ["C", "C++"])
def test_each_use_of_a_macro_is_one_statement_at_its_own_offsets(language):
    statements = [
        "IOS",
        "__int64 x=1;",
        "rep(i,0,n) x+=i;",
        "F(i,n)F(j,i+1){ x--; }",
        "FOR_EACH_CELL (i,j) mem(a,0);",
        "if(x) F(i,n) x++; else x--;",
        "show(f(x))",
        "show(x);",
        'for(re int i=0;;) puts("F(i,n) 中");',
    ]
    source = (MACROS + "signed main(){\n" + "\n".join(statements) + "\n}").encode()
    root = parse(source, language).root_node
    nodes = root.children[-1].child_by_field_name("body").named_children
    assert [source[node.start_byte : node.end_byte].decode() for node in nodes] == statements
    assert [node.start_point.row for node in nodes] == list(range(10, 19))
    assert {node.type for node in nodes} <= KINDS[language].statements
    assert {node.type for node in nodes[2:5]} <= KINDS[language].loops
