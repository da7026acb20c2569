import pytest

from solvers import BilliardsCase, Budget
from solvers.i18n import _
from viz.export import render
from viz.views import VIEWS, fonts
from viz.views.picture import text_lines, text_width
from viz.views.show import show

CAPTION = "第 1 枪打爆气球 1, 2, 3，得 5 + 5 = 10 分（未证明）。方向 RIGHT，所有“气球”都已打爆！"


@pytest.fixture
def no_font(monkeypatch):
    monkeypatch.setattr(fonts, "CHINESE_FONT_FILES", ["not-installed.ttc"])
    fonts.chinese_font.cache_clear()
    yield
    fonts.chinese_font.cache_clear()


@pytest.fixture
def font():
    return fonts.chinese_font() or pytest.skip("no Chinese font is installed")


def picture(form, locale):
    view, case = VIEWS["billiards"], BilliardsCase([(0, 0), (0, 1)])
    story = view.story(case, Budget())._replace(headline=_("wrong answer"))
    return render(form, view, show(view, case, story), locale=locale)


@pytest.mark.parametrize("form", ["png", "gif"])
def test_a_picture_is_in_chinese_where_there_is_a_font(font, form):
    assert picture(form, "zh") != picture(form, "en")


@pytest.mark.parametrize("form", ["png", "gif"])
def test_a_picture_is_in_english_where_there_is_none(no_font, form):
    assert picture(form, "zh") == picture(form, "en")


def test_only_a_text_that_needs_the_chinese_font_has_it(font):
    text, face = fonts.typeset("found '答案'", 20)
    assert (text, face.getname(), face.size) == ("found '答案'", font.getname(), 20)
    assert fonts.typeset("3 × 4 …", 20)[1].getname() != font.getname()
    assert not font.getname()[0].endswith(("JP", "KR", "TC", "HK"))


def test_what_no_font_has_is_escaped(font):
    assert fonts.typeset("答\U0001f600\udcc1\x01", 20)[0] == r"答\U0001f600\udcc1\x01"


def test_a_users_chinese_is_escaped_where_there_is_no_font(no_font):
    assert fonts.typeset("found '答案'", 20)[0] == r"found '\u7b54\u6848'"


def test_chinese_wraps_between_characters_but_keeps_its_punctuation(font):
    for width in range(70, 300, 7):
        lines = text_lines(CAPTION, 14, width)
        assert "".join(lines).replace(" ", "") == CAPTION.replace(" ", "")
        assert any("RIGHT" in line for line in lines)
        for line in lines:
            assert text_width(line, 14) <= width
            assert line[0] not in " ，。）”！,"
            assert line[-1] not in " （“"


def test_english_wraps_at_spaces():
    assert text_lines("Hit (1, 2)\nnow, twice.", 14, 50) == ["Hit (1,", "2) now,", "twice."]
