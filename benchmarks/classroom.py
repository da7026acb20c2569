"""Thirty pupils on one loopback server, while one more keeps it busy with a hard case.

Each pupil is a connection that speaks the browser's protocol: thirty real browsers would measure
the machine that runs them, not the server. The run is bounded in edits and in time.
"""

import asyncio
import json
import statistics
import time
from typing import Any

import psutil
import websockets
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks import browser as driving
from benchmarks.measure import Setting, duration, heading, row
from solvers import BALLOON, BILLIARDS
from solvers.problem import Problem
from viz.export import links

PUPILS = 30
ROUNDS = 6
EDITS_EACH_ROUND = 17  # for each pupil
PAUSE = 1.0  # seconds between one pupil's edits
_PATIENCE = 60


class Pupil:
    def __init__(self, problem: Problem[Any], case: Any) -> None:
        self.problem, self.table = problem, case.table.copy()
        self._query, self._editor = f"case={links.encode(problem, case)}", ""
        self._edits: dict[int, dict[str, int]] = {}
        self._socket: Any = None

    async def join(self, port: int) -> None:
        address = f"ws://127.0.0.1:{port}/_stcore/stream"
        self._socket = await websockets.connect(address, max_size=None, proxy=None)
        await self._run()

    async def edit(self, row: int, x: int) -> float:
        """Type into the table, and require that the case that comes back is exactly ours."""
        self._edits[row], self.table[row, 0] = {"x": x}, x
        began = time.perf_counter()
        await self._run()
        took = time.perf_counter() - began
        held = links.decode(self.problem, self._query.removeprefix("case="))
        assert (held.table == self.table).all(), "a pupil was shown other data"
        return took

    async def _run(self) -> None:
        request = BackMsg()
        request.rerun_script.query_string = self._query
        request.rerun_script.page_name = self.problem.name
        if self._editor:
            changes = {"edited_rows": self._edits, "added_rows": [], "deleted_rows": []}
            widgets = request.rerun_script.widget_states.widgets
            widgets.add(id=self._editor, string_value=json.dumps(changes))
        await self._socket.send(request.SerializeToString())
        while True:
            reply = ForwardMsg.FromString(await asyncio.wait_for(self._socket.recv(), _PATIENCE))
            element = reply.delta.new_element
            assert not element.HasField("exception"), "the page failed"
            self._editor = element.dataframe.id or self._editor
            self._query = reply.page_info_changed.query_string or self._query
            if reply.HasField("script_finished"):
                return


async def _lesson(server: driving.Server, seed: int, pupils: int, rounds: int, edits: int) -> None:
    kinds: list[tuple[Problem[Any], str, int]] = [
        (BILLIARDS, "sparse", 2000),
        (BALLOON, "planted", 10),
    ]
    room = [
        Pupil(problem, problem.generate(family, 1, seed + seat, n=n)[0])
        for seat, (problem, family, n) in enumerate((kinds * pupils)[:pupils])
    ]
    hog = Pupil(BALLOON, BALLOON.generate("lattice", n=216, t=40)[0])
    await asyncio.gather(*(pupil.join(server.port) for pupil in [*room, hog]))

    async def work(seat: int, lap: int) -> list[float]:
        await asyncio.sleep(PAUSE * seat / pupils)
        times = []
        for edit in range(edits):
            times.append(await room[seat].edit(edit % 10, 3000 + lap * edits + edit))
            await asyncio.sleep(PAUSE)
        return times

    columns = "Edits so far", "Hard case running", "Median", "95th percentile", "Slowest"
    heading(f"A classroom of {pupils}", *columns, "Server memory")
    for lap in range(rounds):
        if busy := lap % 2 == 1:
            await hog.edit(0, -lap)
        laps = await asyncio.gather(*(work(seat, lap) for seat in range(pupils)))
        times = sorted(took for lap_times in laps for took in lap_times)
        spread = statistics.median(times), times[len(times) * 95 // 100], times[-1]
        memory = f"{psutil.Process(server.process.pid).memory_info().rss >> 20} MB"
        row(f"{(lap + 1) * len(times):,}", "yes" if busy else "no", *map(duration, spread), memory)


def classroom(
    setting: Setting, pupils: int = PUPILS, rounds: int = ROUNDS, edits: int = EDITS_EACH_ROUND
) -> None:
    with driving.app() as server:
        asyncio.run(asyncio.wait_for(_lesson(server, setting.seed, pupils, rounds, edits), 600))
