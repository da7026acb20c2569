"""Wine gives any process the CPU time of the one that asks. Its threads' times are true."""

import sys

if "trickshot" in sys.orig_argv:
    import psutil

    psutil._pswindows.Process.cpu_times = lambda process: [
        sum(thread.user_time + thread.system_time for thread in process.threads())
    ]
