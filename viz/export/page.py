"""One HTML file with the page's own player, which needs no network."""

import json
from base64 import b64encode
from collections.abc import Callable
from html import escape
from typing import Any

from solvers.problem import Case
from viz import player
from viz.scenes.scenery import Scenery, Story, words

_POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; " + (
    "style-src 'unsafe-inline'; img-src data:"
)
_TEMPLATE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; --ts-above: 32px; }}
* {{ box-sizing: border-box; }}
body {{ margin: 16px; background: light-dark(#fbfbf9, #101517); }}
{style}
</style>
<script type="importmap">{modules}</script>
<script>{plotly}</script>
<script type="module">
import {{ Player }} from "player.js";
new Player(document.body, () => {{}}).update({show});
</script>
</html>
"""


def render_html(
    scenery: Scenery[Case], case: Case, story: Story, _progress: Callable[[float], Any]
) -> bytes:
    timeline = scenery.timeline(case, story)
    show = {"timeline": timeline, "mode": "watch", "subject": "", "revision": ""} | words(story)
    # A module in a data: address cannot import by a relative path, so the map names each one.
    modules = {
        path.name: "data:text/javascript;base64,"
        + b64encode(path.read_bytes().replace(b'from "./', b'from "')).decode()
        for path in sorted(player.FOLDER.glob("*.js"))
    }
    return _TEMPLATE.format(
        policy=_POLICY,
        title=escape(f"{scenery.problem.title}: {story.headline}"),
        style=(player.FOLDER / "player.css").read_text(encoding="utf-8"),
        modules=json.dumps({"imports": modules}),
        plotly=player.plotly_script().read_text(encoding="utf-8") if "figure" in timeline else "",
        show=json.dumps(show).replace("<", "\\u003c"),
    ).encode()
