"""Free Problem Set: the XML file that HUSTOJ exports and imports.

QingdaoU's OnlineJudge reads it too, if it is no newer than 1.2 and each output follows its input.
"""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from markdown_it import MarkdownIt

from examples import statements
from examples.package import checker
from solvers.i18n import Locale, translated
from solvers.problem import Case, Problem
from trickshot.packages import MEGABYTES


def files(problem: Problem[Case], tests: Mapping[str, bytes], locale: Locale) -> dict[str, bytes]:
    root = Element("fps", version="1.2")
    item = SubElement(root, "item")

    def add(tag: str, text: str, **attributes: str) -> None:
        SubElement(item, tag, attributes).text = text

    # A judge gives these parts its own headings.
    sections = re.split(r"(?m)^#### .+$", statements.task(problem.name, locale))
    description, given, printed, limits = map(MarkdownIt().render, sections[-4:])
    sample_input, sample_output = statements.sample(problem.name)
    add("title", translated(problem.title, locale))
    add("time_limit", f"{problem.judge_seconds:g}", unit="s")
    add("memory_limit", str(MEGABYTES), unit="mb")
    add("description", description)
    add("input", given)
    add("output", printed)
    add("sample_input", sample_input.decode())
    add("sample_output", sample_output.decode())
    for file, data in tests.items():
        stem, suffix = file.split(".")
        add("test_input" if suffix == "in" else "test_output", data.decode(), name=stem)
    add("hint", limits)
    add("spj", checker(problem.name, "hustoj").decode(), language="C++")
    indent(root)
    return {f"{problem.name}.xml": tostring(root, "UTF-8", xml_declaration=True)}
