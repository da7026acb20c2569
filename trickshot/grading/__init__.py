"""Judges a class's folder, and reports on it for the coach and for each student."""
