"""What a visitor has open, as immutable values, and the messages that change it. No Streamlit."""
