"""The open file, its edits and their history, as immutable values."""
