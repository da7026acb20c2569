"""From a source file, or from copy and paste alone, to the cause."""

from playwright.sync_api import expect

from benchmarks import browser as driving
from solvers import BILLIARDS

from strategies import ROOT

AFTER_A_BUILD = {"timeout": 120_000}
WRONG = (ROOT / "examples/programs/main.cpp").read_text()
FIXED = WRONG.replace("seen[a] = false;", "seen[a] = false, linked[a].clear();")


def test_debug_shows_the_cause_follows_edits_and_sees_the_fix(visit, ports, tmp_path):
    source = tmp_path / "main.cpp"
    source.write_text(WRONG)
    command = [*driving.TRICKSHOT, "debug"]
    with driving.app("billiards", source, port=next(ports), command=command) as server:
        page = visit(server.url)
        expect(page.findings).to_contain_text("in main.cpp", **AFTER_A_BUILD)
        expect(page.findings).to_contain_text("alone")
        expect(page.findings).to_contain_text("Yours: ✗")
        expect(page.name).to_contain_text("Smallest failure")
        page.findings.get_by_role("button", name="twin").first.click()
        expect(page.findings).to_contain_text("Yours: ✓")
        x, y = map(int, page.cells[0])
        page.drag([x, y], [x + 1, y])
        assert page.cells[0] == [str(x + 1), str(y)]
        page.type_cell(len(page.cells), 0, "77\t99")
        expect(page.findings.locator("pre").first).to_have_text(
            BILLIARDS.format_answers([BILLIARDS.solve(c) for c in page.shared.cases]).decode()
        )

        source.write_text(FIXED.replace("x[2005], y[2005]", "x[2005], y[2005]; int oops = "))
        expect(page.findings).to_contain_text("Compile error", **AFTER_A_BUILD)
        source.write_text(FIXED.replace("linked[2005]", "linked[1000]"))
        expect(page.findings.locator("mark")).to_contain_text("linked[a]", **AFTER_A_BUILD)
        source.write_text(FIXED)
        expect(page.findings).to_contain_text("No failure in main.cpp", **AFTER_A_BUILD)
