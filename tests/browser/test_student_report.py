import re

import pytest
from playwright.sync_api import expect

from strategies import ROOT

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.parametrize(
    ("problem", "source", "cause"),
    [
        ("billiards", "input(); print(1 // 0)  # " + MARKUP, "ZeroDivisionError"),
        ("balloon", (ROOT / "examples/programs/wrong_balloon.py").read_text(), "two components"),
    ],
    ids=["billiards", "balloon"],
)
def test_a_report_opens_from_disk_and_asks_for_nothing(
    trickshot, chromium, tmp_path, problem, source, cause
):
    (tmp_path / "class").mkdir()
    (tmp_path / f"class/{MARKUP}.py").write_text(source)
    options = ("--out", "report", "--trust", "--no-fix")
    assert trickshot("grade", problem, "class", *options).returncode == 0
    requests, faults = [], []
    with chromium.new_context(viewport={"width": 390, "height": 800}) as context:
        page = context.new_page()
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda fault: faults.append(fault))
        page.goto((tmp_path / "report/index.html").as_uri())
        expect(page.get_by_role("heading", level=2)).to_contain_text(cause)
        page.get_by_role("link", name=f"{MARKUP}.py").click()
        expect(page.locator(".cause")).to_contain_text(cause)
        expect(page.get_by_test_id("player")).to_have_attribute("data-step", re.compile(r"\d"))
        expect(page.get_by_test_id("player").locator("canvas").first).to_be_visible()
        if problem == "billiards":
            expect(page.locator(".lead mark")).to_have_text(source)
        assert page.locator("img[src=x]").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        opened = [(tmp_path / "report/index.html").as_uri(), page.url]
    assert [url for url in requests if not url.startswith(("data:", "blob:"))] == opened
    assert not faults


def test_a_report_in_chinese_keeps_no_english(trickshot, chromium, tmp_path):
    (tmp_path / "class/孙七").mkdir(parents=True)
    for name, source in {
        "张三.py": (ROOT / "examples/solutions/balloon.py").read_text(encoding="utf-8"),
        "李四.py": (ROOT / "examples/programs/wrong_balloon.py").read_text(encoding="utf-8"),
        "王五.py": (ROOT / "examples/solutions/billiards.py").read_text(encoding="utf-8"),
        "赵六.7z": "",
    }.items():
        (tmp_path / "class" / name).write_text(source, encoding="utf-8")
    options = ("--out", "报告", "--trust", "--no-fix", "--lang", "zh")
    shown = [trickshot("grade", "balloon", "class", *options).stdout.decode()]
    marks = (tmp_path / "报告/students.csv").read_text(encoding="utf-8-sig")
    assert re.search(r'^"李四","wrong answer",1,"李四.py","[一-龥]', marks, re.MULTILINE)
    with chromium.new_context() as context:
        page = context.new_page()
        for path in (tmp_path / "报告").rglob("*.html"):
            page.goto(path.as_uri())
            expect(page.locator("html")).to_have_attribute("lang", "zh-CN")
            page.add_style_tag(content="pre { display: none }")
            shown += [page.title(), page.inner_text("body")]
    assert len(shown) == 1 + 2 * 6
    names = {"Python", "Java", "java", "cpp", "CPU", "zip", "csv", "html"}
    assert set(re.findall("[A-Za-z]{3,}", " ".join(shown))) <= names | {
        "index",
        "results",
        "students",
    }
