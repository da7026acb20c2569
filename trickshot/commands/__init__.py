"""The commands, one to a module of the same name."""
