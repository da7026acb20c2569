"""One HTML file with the page's own player, which makes no request."""

import json
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from pathlib import Path

from solvers.i18n import Locale, translated
from viz import player
from viz.player.modules import PREFIX, name_of, named_modules
from viz.views.timeline import Lesson, Show

_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data: blob:; "
    "style-src 'unsafe-inline'; img-src data:"
)
LANGUAGE_TAGS: dict[Locale, str] = {"en": "en", "zh": "zh-CN"}
_TEMPLATE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{style}</style>
{body}
</html>
"""
# plotly.js waits as text, so that the first picture need not wait for it.
_SCRIPTS = """
<script type="importmap">{modules}</script>
<script type="text/plain" id="ts-plotly">{plotly}</script>
<script type="application/json" id="ts-values">{values}</script>
<script type="application/json" id="ts-catalogue">{catalogue}</script>
<script type="module">
import {{ {kind} }} from "{entry}";
import {{ setCatalogue }} from "{prefix}i18n.js";
const text = (id) => document.getElementById(id).textContent;
const plotly = URL.createObjectURL(new Blob([text("ts-plotly")], {{ type: "text/javascript" }}));
const addressed = (key, value) => {{
  if (key === "scene") return "{prefix}" + value;
  return key === "plotly" && value !== null ? plotly : value;
}};
const holders = document.querySelectorAll(".ts-holder");
setCatalogue(JSON.parse(text("ts-catalogue")));
JSON.parse(text("ts-values"), addressed).forEach((each, i) => new {kind}(holders[i]).update(each));
</script>"""
_HOLDER = '<div class="ts-holder"></div>'


def render_player(title: str, show: Show, locale: Locale = "en") -> bytes:
    """A player that fills the window, or the iframe."""
    return _document(title, _HOLDER, [show], "Player", [show], locale)


def render_lesson(lesson: Lesson, locale: Locale = "en") -> bytes:
    shows = [lesson["faulty"]["show"], lesson["mended"]["show"]]
    return _document(lesson["title"], _HOLDER, shows, "Lesson", [lesson], locale)


def render_page(
    title: str,
    shows: Sequence[Show],
    before: str = "",
    after: str = "",
    css: str = "",
    locale: Locale = "en",
) -> bytes:
    """A player for each show, between two pieces of markup that the caller has escaped and
    translated.

    The scenes draw on a canvas alone, as plotly.js would add 5 MB to the file.
    """
    shows = [{**show, "plotly": None} for show in shows]
    body = f'<body class="report">{before}{_HOLDER * len(shows)}{after}'
    return _document(title, body, shows, "Player", shows, locale, css)


def _document(
    title: str,
    body: str,
    shows: Sequence[Show],
    kind: str,
    values: object,
    locale: Locale,
    css: str = "",
) -> bytes:
    """The whole file. `kind` is the JavaScript class that takes each of the values."""
    scenes = sorted({(player.FOLDER / show["scene"]).resolve() for show in shows})
    entry = player.FOLDER / f"{kind.lower()}.js"
    sheets, scripts = [Path(__file__).with_suffix(".css")], ""
    if shows:
        sheets += player.style_sheets(scene.parent for scene in scenes)
        plotted = any(show["plotly"] is not None for show in shows)
        scripts = _SCRIPTS.format(
            modules=json.dumps({"imports": _modules([entry, player.FOLDER / "i18n.js", *scenes])}),
            plotly=player.plotly_script().read_text(encoding="utf-8") if plotted else "",
            values=_script_json(translated(values, locale)),
            catalogue=_script_json(player.catalogue(locale)),
            kind=kind,
            prefix=PREFIX,
            entry=name_of(entry),
        )
    style = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets) + css
    page = _TEMPLATE.format(
        language=LANGUAGE_TAGS[locale],
        policy=_POLICY,
        title=escape(translated(title, locale)),
        style=style,
        body=body + scripts,
    )
    return page.encode(errors="replace")


def _script_json(value: object) -> str:
    return json.dumps(value).replace("<", "\\u003c")


def _modules(scripts: list[Path]) -> dict[str, str]:
    return {
        name: "data:text/javascript;base64," + b64encode(source.encode()).decode()
        for name, source in named_modules(scripts).items()
    }
