"""The usual way to animate in Streamlit, as a baseline."""
