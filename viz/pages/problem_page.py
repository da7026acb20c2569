"""The page of one problem. Each run takes in what the visitor did, then draws."""

from functools import partial
from typing import Generic

import streamlit as st

from solvers.problem import Case
from viz.pages import address, embed
from viz.pages.modes.check import Check
from viz.pages.modes.play import Play
from viz.pages.modes.watch import Watch
from viz.pages.parts import PARTS
from viz.pages.picker import show_picker
from viz.pages.progress import show_progress
from viz.pages.share import show_downloads, show_share
from viz.pages.sources import Handover, Sources
from viz.pages.style import notice
from viz.pages.table import Table
from viz.scenes import SCENERY


class ProblemPage(Generic[Case]):
    def __init__(self, name: str) -> None:
        self._workspace = workspace = address.first_workspace(SCENERY[name])
        self.sources = Sources(workspace)
        self._table = Table(workspace)
        self._parts = PARTS[name]
        kinds = (Watch, self._parts.edit, self._parts.explain, Play, Check)
        self._modes = {kind.label: kind(workspace) for kind in kinds}
        self._mode = Watch.label if workspace.now.output is None else Check.label
        self._address = address.Address(workspace)
        self._player_key, self._confirmed = f"player-{name}", 0

    def show(self) -> Handover | None:
        """Draw the page, unless the visitor is taking a file to the other problem's."""
        workspace = self._workspace
        self._take_input()
        if handover := self.sources.take_handover():
            return handover
        mode = self._modes[self._mode]
        bar, notices = st.container(), st.container(key="slot-notices")
        show = mode.show()
        if show:
            embed.show_player(self._player_key, show, self._confirmed)
        with notices:
            if workspace.fault:
                notice(str(workspace.fault))
                self.sources.show_offer()
            if self._table.fault:
                notice(self._table.fault)
            if not show:
                notice(mode.instead(), "note")
            show_progress(workspace.jobs.current)
        self._address.update()
        with bar:
            self._show_bar()
        with st.sidebar:
            with st.container(key="slot-mode"):
                mode.sidebar()
            with st.container():
                self.sources.show()
            with st.container():
                self._table.show()
            self._parts.settings(workspace)
            show_downloads(workspace, self._address.too_large)
        return None

    def _take_input(self) -> None:
        workspace = self._workspace
        self._table.take_edits()
        for gesture in embed.gestures(self._player_key):
            if gesture["id"] > self._confirmed:
                self._confirmed = gesture["id"]
                if gesture["subject"] == workspace.subject:
                    workspace.attempt(partial(self._modes[self._mode].handle, gesture))
        workspace.work_through_inbox()

    def _show_bar(self) -> None:
        workspace, key = self._workspace, f"mode-{self._workspace.problem.name}"

        def switch() -> None:
            self._mode = st.session_state[key]

        st.session_state.setdefault(key, self._mode)
        with st.container(horizontal=True, vertical_alignment="center"):
            st.segmented_control(
                "Mode",
                list(self._modes),
                required=True,
                key=key,
                on_change=workspace.later(switch),
                label_visibility="collapsed",
            )
            with st.container(horizontal=True, horizontal_alignment="right", wrap=False):
                show_picker(workspace, self._modes[self._mode].marks())
                st.popover("Rules").markdown(workspace.problem.rules)
                show_share(workspace, self._address.link)
