"""The commands, a class's grading and problem packages."""

__version__ = "0.2.0"
