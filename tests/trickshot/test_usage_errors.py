import re

import pytest

from solvers import InputError
from solvers.i18n import Message
from trickshot.group import run


def untranslatable(text):
    if not isinstance(text, Message):
        return set(re.findall(r"[A-Za-z]{2,}", text))
    return set().union(*map(untranslatable, text.facts.values()))


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("stress", "PROBLEM balloon billiards"),
        ("stress a.c", "PROBLEM balloon billiards"),
        ("stres", "stres"),
        ("export balloon", "out"),
        ("solve balloon --jsn", "jsn json"),
        ("solve balloon a b c", ""),
        ("debug balloon a.c", "SOURCE"),
        ("debug balloon .", "SOURCE"),
        ("stress balloon a.c --se", "se json seconds seed"),
        ("stress balloon a.c --seed", "seed"),
        ("stress balloon a.c --seed x", "seed"),
        ("stress balloon a.c --seed -1", "seed"),
        ("stress balloon a.c --seconds x", "seconds"),
        ("stress balloon a.c --seconds nan", "seconds nan"),
        ("app --run-code", ""),
    ],
)
def test_only_names_are_left_in_english(typed, names):
    with pytest.raises(InputError) as refusal:
        run(typed.split())
    assert untranslatable(refusal.value.message) == set(names.split())
