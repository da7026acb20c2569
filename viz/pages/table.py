"""The sidebar's editable table, with undo and redo."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Generic

import numpy as np
import pandas as pd
import streamlit as st

from solvers import InputError
from solvers.problem import Case
from viz.pages.style import notice
from viz.pages.workspace import Workspace

ROWS_AT_ONCE = 2_000
_EDITOR = "table"
_LARGEST = 1e15  # exact as a float, and past every limit
_UNTOUCHED: dict[str, Any] = {"edited_rows": {}, "added_rows": [], "deleted_rows": []}


class Table(Generic[Case]):
    """The widget keeps the rows that it started with, and reports all changes to them each time.

    Feeding its output back as its input would reset it, and lose the edits made meanwhile.
    """

    def __init__(self, workspace: Workspace[Case]) -> None:
        self._workspace = workspace
        self._key, self._subject, self._offset = "", "", 0
        self._base, self._changes = workspace.case, _UNTOUCHED
        self._rows = self._waiting = np.empty((0, 0))
        self._fault = ""

    @property
    def fault(self) -> str:
        return self._fault if self._is_current else ""

    @property
    def _is_current(self) -> bool:
        return self._key == f"{self._workspace.stamp(_EDITOR)}-{self._offset}"

    def take_edits(self) -> None:
        changes = st.session_state.get(self._key) if self._is_current else None
        if changes is None:  # Streamlit forgets a widget while another page is open
            self._key = ""
        elif changes != self._changes:
            self._changes = deepcopy(dict(changes))
            self._apply(self._changes)

    def _apply(self, changes: Mapping[str, Any]) -> None:
        workspace, columns = self._workspace, self._base.columns
        rows = np.vstack([self._rows, np.full((len(changes["added_rows"]), len(columns)), np.nan)])
        added = enumerate(changes["added_rows"], len(self._rows))
        for row, cells in [*changes["edited_rows"].items(), *added]:
            for name in cells.keys() & set(columns):
                rows[int(row), columns.index(name)] = np.nan if cells[name] is None else cells[name]
        rows = np.delete(rows, changes["deleted_rows"], axis=0).clip(-_LARGEST, _LARGEST)
        whole = (rows == np.round(rows)).all(axis=1)
        self._waiting, self._fault = rows[~whole], ""
        before, _, after = np.split(self._base.table, [self._offset, self._offset + ROWS_AT_ONCE])
        table = np.vstack([before, rows[whole].astype(np.int64), after])
        try:
            if not np.array_equal(table, workspace.case.table):
                workspace.edit(workspace.problem.from_table(table, workspace.case), _EDITOR)
        except InputError as fault:
            self._fault = f"Table, {fault}. The last good case stays until this is mended."

    def show(self) -> None:
        st.markdown(f"**Points** ({len(self._workspace.case.points):,})")
        with st.container(key="slot-table"):
            self._choose_rows()
        if not self._is_current:
            self._start_afresh()
        digits = len(str(np.abs(self._base.points).max(initial=0)))
        width = max(22 + 8 * digits, 250 // len(self._base.columns), 42)
        st.data_editor(
            self._frame,
            key=self._key,
            num_rows="dynamic",
            hide_index=True,
            height=316,
            row_height=28,
            placeholder="",
            alt="Points",
            column_config={
                name: st.column_config.NumberColumn(step=1, format="%d", width=width)
                for name in self._base.columns
            },
        )
        self._show_history()
        if len(self._waiting):
            notice("A row joins the case once all of its cells are filled.", "note")

    def _show_history(self) -> None:
        workspace = self._workspace
        with st.container(horizontal=True, wrap=False):
            for label, action, possible in (
                ("Undo", workspace.undo, workspace.past),
                ("Redo", workspace.redo, workspace.future),
            ):
                queue = workspace.later(action)
                st.button(label, on_click=queue, disabled=not possible, width="stretch")

    def _choose_rows(self) -> None:
        count = len(self._workspace.case.points)
        if count <= ROWS_AT_ONCE and not self._offset:
            return
        first = st.number_input(
            f"Show {ROWS_AT_ONCE:,} rows, from row",
            min_value=1,
            step=ROWS_AT_ONCE,
            key=f"rows-{self._workspace.subject}",
        )
        self._offset = first - 1 if first <= count else max(0, count - ROWS_AT_ONCE)

    def _start_afresh(self) -> None:
        workspace = self._workspace
        self._base, self._changes, self._fault = workspace.case, _UNTOUCHED, ""
        self._key = f"{workspace.stamp(_EDITOR)}-{self._offset}"
        self._rows = self._base.table[self._offset : self._offset + ROWS_AT_ONCE].astype(float)
        if self._subject != workspace.subject or self._waiting.shape[1:] != self._rows.shape[1:]:
            self._subject, self._waiting = workspace.subject, self._rows[:0]
        self._rows = np.vstack([self._rows, self._waiting])
        self._frame = pd.DataFrame(self._rows, columns=self._base.columns)
