"""The four ways in: examples, upload, paste and generators."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

import streamlit as st

from examples import EXAMPLES
from solvers import PROBLEMS, InputError, read
from solvers.errors import OtherProblemError
from solvers.problem import Case
from viz.pages.workspace import Workspace

_LARGE_SIZES = [50, 64, 100, 200, 500, 1_000, 2_000, 5_000, 20_000, 50_000, 100_000, 200_000]
_SIZE_LABELS = {"n": "Points (n)", "t": "Shots (t)"}


class Handover(NamedTuple):
    problem: str
    name: str
    data: bytes


class Sources(Generic[Case]):
    def __init__(self, workspace: Workspace[Case]) -> None:
        self._workspace, self._problem = workspace, workspace.problem
        self._examples = {example.title: example for example in EXAMPLES[self._problem.name]}
        self._offer: Handover | None = None
        self._unopened: InputError | None = None
        self._accepted = False

    def open_data(self, name: str, data: bytes) -> None:
        try:
            cases = read(self._problem, data)
        except InputError as fault:
            other = fault.name if isinstance(fault, OtherProblemError) else None
            self._offer = Handover(other, name, data) if other else None
            self._unopened = InputError(f"{name}: {fault}\nThe last good case is still open.")
            raise self._unopened from None
        self._workspace.open(name, cases)

    def show_offer(self) -> None:
        if self._offer and self._workspace.fault is self._unopened:
            label = f"Open it in {PROBLEMS[self._offer.problem].title}"
            st.button(label, type="primary", on_click=setattr, args=[self, "_accepted", True])

    def take_handover(self) -> Handover | None:
        if not self._accepted:
            return None
        offer, self._offer, self._accepted, self._workspace.fault = self._offer, None, False, None
        return offer

    def show(self) -> None:
        ways = {
            "Examples": self._show_examples,
            "Upload": self._show_upload,
            "Paste": self._show_paste,
            "Generate": self._show_generators,
        }
        way = st.segmented_control(
            "Input",
            list(ways),
            default="Examples",
            required=True,
            key="source",
            width="stretch",
            label_visibility="collapsed",
        )
        ways[way or "Examples"]()

    def _key(self, name: str) -> str:
        return f"{self._problem.name}-{name}"

    def _on(self, name: str, use: Callable[[Any], None]) -> Callable[[], None]:
        """A callback that hands the widget's value, if it has one, to `use`."""

        def action() -> None:
            if (value := st.session_state.get(self._key(name))) is not None:
                use(value)

        return self._workspace.later(action)

    def _show_examples(self) -> None:
        example = self._examples.get(self._workspace.now.name)
        name = f"example-{self._workspace.now.origin}"
        st.selectbox(
            "Example",
            list(self._examples),
            index=list(self._examples).index(example.title) if example else None,
            placeholder="Choose an example",
            key=self._key(name),
            on_change=self._on(
                name, lambda title: self.open_data(title, self._examples[title].read())
            ),
            label_visibility="collapsed",
        )
        if example:
            st.caption(example.lesson)

    def _show_upload(self) -> None:
        st.file_uploader(
            "The judge's format, or a table of points",
            key=self._key("upload"),
            on_change=self._on("upload", lambda file: self.open_data(file.name, file.getvalue())),
        )

    def _show_paste(self) -> None:
        load = self._on("paste", lambda text: self.open_data("Pasted text", text.encode()))
        with st.form(self._key("paste-form"), border=False):
            st.text_area("The judge's format, or a table of points", key=self._key("paste"))
            st.form_submit_button("Load", on_click=load, width="stretch")

    def _show_generators(self) -> None:
        families = self._problem.families
        generate = self._workspace.later(self._generate)
        st.selectbox(
            "Family",
            list(families),
            format_func=lambda name: families[name].about.capitalize(),
            key=self._key("family"),
            on_change=generate,
        )
        for size, default in next(iter(families.values())).sizes.items():
            steps = [
                n for n in (*range(1, 41), *_LARGE_SIZES) if n in self._problem.size_limits[size]
            ]
            st.select_slider(
                _SIZE_LABELS[size],
                steps,
                default,
                "{:,}".format,
                self._key(size),
                on_change=generate,
            )
        with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
            st.number_input("Seed", 0, value=1, key=self._key("seed"), on_change=generate)
            st.button("Generate case", on_click=generate)

    def _generate(self) -> None:
        family, seed = (st.session_state[self._key(name)] for name in ("family", "seed"))
        sizes = {size: st.session_state[self._key(size)] for size in self._problem.size_limits}
        cases = self._problem.generate(family, seed=seed, **sizes)
        self._workspace.open(f"{family}, seed {seed}", cases)
