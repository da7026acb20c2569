"""Words for an error that ended a command or a hunt.

It must load even if NumPy does not, which holds because `solvers` loads these two modules first.
"""

import errno

from solvers.errors import InputError
from solvers.i18n import _

_USUAL_REASONS: dict[int | None, str] = {
    errno.ENOENT: _("No such file or directory"),
    errno.EACCES: _("Permission denied"),
    errno.EPERM: _("Operation not permitted"),
    errno.EISDIR: _("Is a directory"),
    errno.ENOTDIR: _("Not a directory"),
    errno.EEXIST: _("File exists"),
    errno.ENAMETOOLONG: _("File name too long"),
    errno.EFBIG: _("File too large"),
    errno.EINVAL: _("Invalid argument"),
    errno.ENOSPC: _("No space left on device"),
    errno.EROFS: _("Read-only file system"),
    errno.EMFILE: _("Too many open files"),
    errno.ENOMEM: _("Cannot allocate memory"),
    errno.EADDRINUSE: _("Address already in use"),
    errno.EADDRNOTAVAIL: _("Cannot assign requested address"),
}


def system_reason(fault: OSError) -> str:
    """Why the system refused. Only a rare reason is left in the system's own language."""
    return _USUAL_REASONS.get(fault.errno) or fault.strerror or str(fault)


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
