"""Programs for the tests of sessions, and ways to wait for them."""

from functools import partial

from solvers import BilliardsCase

import waiting
from strategies import ROOT

RIGHT = (ROOT / "benchmarks/programs/billiards_eof.c").read_text().replace("&n))", "&n) == 1)")
SWAPPED = RIGHT.replace('"DOWN" : "UP"', '"UP" : "DOWN"')
HANGING = RIGHT.replace("int c = m = 0;", "int c = m = 0; while (n > 2) sleep(1);")
HANGING = f"#include <unistd.h>\n{HANGING}"
COLUMN, ROW = [BilliardsCase([(0, 0), (0, 1)])], [BilliardsCase([(0, 0), (1, 0)])]
until = partial(waiting.until, seconds=120)


def explained(session, source=None):
    """The finding on this source, once it is more than a bare verdict."""

    def finding():
        status = session.status()
        is_whole = status.finding and (status.finding.cases or not status.progress)
        return is_whole and source in (None, status.source) and status.finding

    return until(finding)
