"""Solving for the page, which must never wait long."""
