"""Explain: the published depth-first search, step by step."""
