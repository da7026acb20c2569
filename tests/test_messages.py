import ast
import pickle
from string import Formatter

from solvers.i18n import _, and_list, as_sentence, ngettext

import catalogue
from strategies import ROOT


def calls():
    for layer in catalogue.LAYERS:
        for path in sorted((ROOT / layer).rglob("*.py")):
            for node in catalogue.python_calls(path.read_bytes()):
                yield f"{path.relative_to(ROOT)}:{node.lineno}", node


def test_every_template_is_a_literal_whose_fields_are_all_given():
    """Most messages are made only for one rare fault, so no other test would meet a slip."""
    found = list(calls())
    assert len(found) > 300
    for place, call in found:
        is_plural = call.func.id == "ngettext"
        given = {keyword.arg for keyword in call.keywords} | ({"count"} if is_plural else set())
        used = set()
        for template in call.args[: 2 if is_plural else 1]:
            assert isinstance(template, ast.Constant), place
            used |= {field for _text, field, *_rest in Formatter().parse(template.value)} - {None}
        assert all(field.isidentifier() for field in used), place
        if None not in given:  # no ** among the facts
            assert given - {"count"} <= used <= given, place


def test_a_message_keeps_its_id_and_facts_on_the_way_from_a_worker():
    message = pickle.loads(pickle.dumps(ngettext("{count:,} ball", "{count:,} balls", 2000)))
    assert (message, message.msgid) == ("2,000 balls", "{count:,} ball")
    assert message.facts == {"count": 2000}


def test_only_one_is_singular():
    assert [ngettext("one", "many", count) for count in (0, 1, 2)] == ["many", "one", "many"]


def test_a_users_braces_stay_text():
    assert _("found {text}", text="{0.__class__}") == "found {0.__class__}"


def test_lists_and_sentences():
    assert [and_list("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [as_sentence(text) for text in ("no x", "is it x?")] == ["No x.", "Is it x?"]


def test_only_one_function_says_usually():
    """It takes two causes at most, so no other template can hold a longer list of guesses."""
    templates = {call.args[0].value for place, call in calls() if place.startswith("debugger")}
    guesses = {text for text in templates if text.startswith("Usually") or " usually " in text}
    assert guesses == {"Usually {cause}.", "Usually {cause}, or {other}."}
