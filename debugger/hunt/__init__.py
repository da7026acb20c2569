"""Finds the smallest input that breaks a program, and why. It runs nothing itself."""
