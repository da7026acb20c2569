import re

import pytest
from markdown_it import MarkdownIt

from examples import statements
from solvers import PROBLEMS, Budget
from solvers.balloon import model as sky
from solvers.billiards import model as table
from solvers.verdicts import Verdict

LIMITS = {
    "balloon": [
        f"1 to {sky.JUDGE_CASES} cases",
        f"`n` is {sky.JUDGE_BALLOONS[0]} to {sky.JUDGE_BALLOONS[-1]},",
        f"`t` is 1 to {sky.JUDGE_SHOTS}.",
        f"−{sky.JUDGE_COORDINATE:,} to {sky.JUDGE_COORDINATE:,}.",
        f"from 0 to {sky.JUDGE_SCORE}.",
    ],
    "billiards": [
        f"`N` is 0 to {table.JUDGE_BALLS:,}.",
        f"from 0 to {table.JUDGE_COORDINATE:,}.",
        f"up to {PROBLEMS['billiards'].judge_cases} cases",
    ],
}


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_statement_has_the_codes_limits_and_a_right_sample(name):
    problem, text = PROBLEMS[name], statements.statement(name)
    assert not [limit for limit in LIMITS[name] if limit not in text]
    given, printed = (
        block.encode() for block in text.replace("```text\n", "```").split("```")[1::2]
    )
    verdicts = problem.check(problem.parse(given), printed, Budget())
    assert {verdict.outcome for verdict in verdicts} == {Verdict.OK}


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_chinese_statement_has_the_same_numbers_code_and_markup(name):
    english, chinese = (statements.task(name, locale) for locale in ("en", "zh"))
    facts = r"`.+?`|−?\d+(?:,\d+)*"
    assert set(re.findall(facts, chinese)) == set(re.findall(facts, english))
    for tag in ("<strong>", "<li>"):
        assert len({MarkdownIt().render(text).count(tag) for text in (english, chinese)}) == 1
    assert statements.statement(name, locale="zh").startswith(chinese)
