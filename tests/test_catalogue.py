"""The Chinese catalogue against the source. `python tests/catalogue.py` mends most failures."""

import re
from string import Formatter

import pytest

import catalogue
from catalogue import ROOT, forms
from english import english_in

ENTRIES = [message for message in catalogue.stored() if message.id]


def fields(template):
    parts = Formatter().parse(template)
    return {(name, spec, conversion) for _text, name, spec, conversion in parts if name}


def test_no_entry_is_missing_or_stale():
    assert {forms(entry.id) for entry in ENTRIES} == {
        forms(msgid) for _file, msgid in catalogue.extracted()
    }
    assert not [entry.id for entry in ENTRIES if entry.fuzzy or not forms(entry.string)[0]]


def test_the_compiled_files_are_those_of_the_catalogue():
    for path, content in catalogue.files(catalogue.updated()).items():
        assert path.read_bytes() == content, path.name


def test_a_translation_has_the_fields_of_its_english():
    assert not [
        entry.id
        for entry in ENTRIES
        if fields(forms(entry.string)[0]) != fields(forms(entry.id)[-1])
    ]


def test_no_translation_is_left_in_english():
    texts = (re.sub(r"\{.*?\}", "", forms(entry.string)[0]) for entry in ENTRIES)
    assert not [text for text in english_in(texts) if not re.search("[一-鿿]", text)]


def test_a_chinese_windows_can_pipe_all_that_a_command_says():
    for entry in ENTRIES:
        if not all(file.startswith("viz/") for file, _line in entry.locations):
            text = forms(entry.string)[0]
            assert text.encode("gbk", "replace").decode("gbk") == text


@pytest.mark.parametrize("suffix", [".js", ".html"])
def test_babel_finds_every_call_in_scripts_and_templates(suffix):
    """It reads tokens, and a nested call or a regular expression can mislead it."""
    found = {forms(msgid)[0] for file, msgid in catalogue.extracted() if file.endswith(suffix)}
    sources = (path for layer in catalogue.LAYERS for path in (ROOT / layer).rglob(f"*{suffix}"))
    call = re.compile(r'\b(?:_|ngettext)\(\s*"([^"]*)"')
    assert {msgid for path in sources for msgid in call.findall(path.read_text("utf-8"))} == found
