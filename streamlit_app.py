"""Page set-up and navigation."""

import streamlit as st

from viz.pages.navigation import pages
from viz.pages.privacy import forbid_address_lookups
from viz.pages.style import ICON, apply_style

forbid_address_lookups()
st.set_page_config(page_title="Trickshot", page_icon=ICON, layout="wide", initial_sidebar_state=350)
apply_style()
st.navigation(pages(), position="top").run()
