"""The progress of a long search, and the offer of more time."""

from functools import partial

import streamlit as st

from viz.pages.jobs import FIRST_BUDGET, LONGEST_BUDGET, Job


def show_progress(job: Job | None) -> None:
    if job and job.running:
        _running(job)
    elif job and not job.result.proved and job.seconds < LONGEST_BUDGET:
        longer = min(LONGEST_BUDGET, max(FIRST_BUDGET, job.seconds * 3))
        st.button(
            f"Not proved yet: search for {longer:.0f} s",
            icon=":material/more_time:",
            on_click=partial(_extend, job, longer),
        )


def _extend(job: Job, seconds: float) -> None:
    if not job.running:
        job.start(seconds)


@st.fragment(run_every=0.4)
def _running(job: Job) -> None:
    if not job.running:
        st.rerun()
    text = f"Searching, {job.spent:.0f} of {job.seconds:.0f} s: {job.progress}"
    st.progress(min(1.0, job.spent / job.seconds), text)
