import re

from strategies import ROOT


def test_user_select_has_the_prefix_that_safari_needs():
    styles = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("viz/**/*.css"))
    plain = re.findall(r"\suser-select: (\w+)", styles)
    assert plain
    assert re.findall(r"-webkit-user-select: (\w+)", styles) == plain
