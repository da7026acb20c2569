"""The commands, one to a module of the same name. `group.py` lists them."""
