"""Streamlit widgets, and the workspace that holds the current case."""
