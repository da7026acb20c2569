"""A test set in the form that a judge imports. Each module makes one format's files, by name."""

MEGABYTES = 256  # the contests' 64 is less than PyPy or Java needs to start
