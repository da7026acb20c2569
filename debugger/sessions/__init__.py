"""Judges the programs that visitors give the page: who may, in what order, and in which process."""
