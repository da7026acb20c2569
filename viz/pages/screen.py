"""Draws a desk: everything on the page, as plain data."""

from typing import Generic

from solvers.problem import Case
from viz.pages import bar, checking, downloads, findings, games, searches, sources, table
from viz.pages import controls as c
from viz.pages.desk import Desk
from viz.pages.keeping import Keeper
from viz.pages.messages import as_refusal
from viz.pages.protocol import Control, Download, Screen
from viz.pages.stage import Setting, Stage
from viz.state.edits import GestureError


class Drawer(Generic[Case]):
    def __init__(self, desk: Desk[Case]) -> None:
        self._desk, self._stage, self._keeper = desk, Stage(desk), Keeper(desk)

    def draw(self, rows: list[int]) -> Screen:
        """Searches that this screen does not ask for are stopped."""
        desk = self._desk
        desk.jobs.start_screen()
        setting, strip, files = None, list[Control](), list[Download]()
        try:
            findings.adopt(desk)
            setting = self._stage.set()
            strip, files = findings.strip(desk), downloads.ready(desk)
        except Exception as fault:  # the sidebar must still work, or the tab could never move on
            desk.fault, desk.orders = as_refusal(fault), []
        desk.jobs.stop_unwanted()
        shown, game = (setting.show, setting.game) if setting else (None, None)
        link, link_note = self._keeper.link(bool(game and game.over))
        kept_file, kept_work, kept_output = self._keeper.kept()
        timeline = shown["timeline"] if shown else None
        if shown:  # it travels apart, so that a new headline does not send it again
            shown["timeline"] = {"steps": 0, "secondsPerStep": 0}
        return {
            "bar": bar.bar(desk, setting),
            "menus": bar.menus(desk, link is not None, link_note),
            "notices": self._notices(setting),
            "findings": strip,
            "sidebar": self._sidebar(setting),
            "width": c.present([table.width_field(desk.work.sheet)]),
            "footer": self._footer(),
            "table": table.table(desk, setting.marks if setting else None, rows),
            "timeline": timeline,
            "show": shown,
            "address": {"link": link, "file": desk.work.file.key},
            "keptFile": kept_file,
            "keptWork": kept_work,
            "keptOutput": kept_output,
            "solved": sorted(desk.solved),
            "downloads": files,
        }

    def _notices(self, setting: Setting | None) -> list[Control]:
        desk = self._desk
        notices = [table.complaint(desk.work.sheet), searches.progress(desk)]
        if desk.fault and not isinstance(desk.fault, GestureError):
            words = c.error(c.sentence(str(desk.fault)))
            notices.insert(0, c.row("fault", words, sources.offer(desk.fault)))
        if setting and not setting.show:
            limit = f"The picture is limited to {desk.view.most_drawn:,} points."
            notices.append(c.note(f"{setting.story.headline}. {setting.story.detail}\n{limit}"))
        if setting and setting.game and setting.game.won:
            notices.append(games.moral(desk))
        return c.present(notices)

    def _sidebar(self, setting: Setting | None) -> list[Control]:
        desk = self._desk
        checks = checking.panel(desk, setting and setting.judged) if desk.mode == "check" else None
        ladder = games.ladder(desk) if desk.mode == "play" else None
        name = sources.what_is_open(desk, bool(setting and setting.veiled))
        return c.present([checks, sources.ways_in(desk), ladder, name])

    def _footer(self) -> list[Control]:
        history = self._desk.history
        undo = c.button("Undo", c.message("undo"), idle=not history.past)
        redo = c.button("Redo", c.message("redo"), idle=not history.future)
        return [c.row("history", undo, redo), c.row("downloads", *downloads.buttons())]
