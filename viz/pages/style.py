"""The page's look, and notices that show a user's text only as text."""

from html import escape
from pathlib import Path
from typing import Literal

import streamlit as st

_FOLDER = Path(__file__).parent
ICON = (_FOLDER / "icon.svg").read_text(encoding="utf-8")
_STYLE = f"<style>{(_FOLDER / 'page.css').read_text(encoding='utf-8')}</style>"


def apply_style() -> None:
    st.html(_STYLE)
    st.logo(ICON, size="large")


def notice(text: str, kind: Literal["error", "note"] = "error") -> None:
    """Streamlit's own alerts render Markdown, which a file's name or content could steer."""
    role = "alert" if kind == "error" else "status"
    st.html(f'<div class="ts-notice ts-{kind}-notice" role="{role}">{escape(text)}</div>')
