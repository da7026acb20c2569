"""The command line, the program runner and the stress loop."""

__version__ = "0.2.0"
