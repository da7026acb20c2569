"""Page set-up and navigation."""

import streamlit as st

from viz.pages.streamlit.navigation import ICON, pages
from viz.pages.streamlit.privacy import forbid_address_lookups

forbid_address_lookups()
st.set_page_config(page_title="Trickshot", page_icon=ICON, layout="wide", initial_sidebar_state=350)
st.logo(ICON, size="large")
st.navigation(pages(), position="top").run()
