"""Runs a user's program, finds a small input that breaks it, and says why."""
