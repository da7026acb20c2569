"""Windows' job objects, which end a program together with every process that it started."""

import ctypes
import struct
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

_CREATE_SUSPENDED = 0x4
# A JOBOBJECT_EXTENDED_LIMIT_INFORMATION whose only limit is JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE.
_EXTENDED_LIMIT_INFORMATION = 9
_KILL_ON_CLOSE = struct.pack("16xI", 0x2000).ljust(struct.calcsize("2qI2NIN2I6Q4N"), b"\0")


@contextmanager
def process_in_job(words: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """Popen a program. It and its descendants are killed when the block ends, or when we do."""
    if sys.platform != "win32":
        raise NotImplementedError
    import psutil

    kernel32 = ctypes.windll.kernel32
    with ExitStack() as cleanup:
        job = ctypes.c_void_p(kernel32.CreateJobObjectW(None, None))
        cleanup.callback(kernel32.CloseHandle, job)
        kernel32.SetInformationJobObject(
            job, _EXTENDED_LIMIT_INFORMATION, _KILL_ON_CLOSE, len(_KILL_ON_CLOSE)
        )
        # Suspended, it can start no child before it is in the job. In a group of its own, it does
        # not get our Ctrl-C, which would look like a crash.
        flags = _CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
        process = cleanup.enter_context(subprocess.Popen(words, creationflags=flags, **options))
        cleanup.callback(process.kill)
        kernel32.AssignProcessToJobObject(job, ctypes.c_void_p(process._handle))
        psutil.Process(process.pid).resume()
        yield process
