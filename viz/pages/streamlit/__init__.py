"""What needs Streamlit: our component, and the pages of each session."""
