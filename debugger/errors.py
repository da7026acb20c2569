"""Words for an error that ended a command or a hunt.

It must load even if NumPy does not, which holds because `solvers` loads these two modules first.
"""

from solvers.errors import InputError
from solvers.i18n import _

_USUAL_REASONS = (  # in the C library's words
    _("No such file or directory"),
    _("Permission denied"),
    _("Operation not permitted"),
    _("Is a directory"),
    _("Not a directory"),
    _("File exists"),
    _("File name too long"),
    _("File too large"),
    _("Invalid argument"),
    _("No space left on device"),
    _("Read-only file system"),
    _("Too many open files"),
    _("Cannot allocate memory"),
    _("Address already in use"),
    _("Cannot assign requested address"),
)


def system_reason(fault: OSError) -> str:
    """Why the system refused. Only a rare reason is left in the system's own language."""
    text = fault.strerror or str(fault)
    return next(filter(text.startswith, _USUAL_REASONS), text)


def describe_error(fault: Exception) -> str:
    """The one line that stands for an error."""
    match fault:
        case InputError():
            return fault.message
        case OSError() if fault.filename:
            return _("{path}: {reason}", path=fault.filename, reason=system_reason(fault))
        case OSError():
            return system_reason(fault)
        case MemoryError():
            return _("out of memory")
        case ImportError():
            return _("the installation is broken: {error}", error=" ".join(str(fault).split()))
    return _("internal error, please report it: {error}", error=repr(fault))
