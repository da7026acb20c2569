"""Words for an error that ended a command or a hunt. It must load even if NumPy does not."""


def describe_error(fault: Exception) -> str:
    """The one line that stands for an error."""
    if isinstance(fault, OSError):
        return f"{fault.filename}: {fault.strerror}" if fault.filename else str(fault)
    if isinstance(fault, MemoryError):
        return "out of memory"
    if isinstance(fault, ImportError):
        return f"the installation is broken: {' '.join(str(fault).split())}"
    from solvers.errors import InputError
    from solvers.i18n import _

    if isinstance(fault, InputError):
        return fault.message
    return _("internal error, please report it: {error}", error=repr(fault))
