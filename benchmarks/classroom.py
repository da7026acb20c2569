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
ROUNDS = 4
EDITS_EACH_ROUND = 17  # for each pupil
PAUSE = 1.0  # seconds between one pupil's edits
_PATIENCE = 60


class Pupil:
    def __init__(self, problem: Problem[Any], case: Any) -> None:
        self.problem, self.table = problem, case.table.copy()
        self._link, self._component = links.encode(problem, links.Shared([case])), ""
        hello: dict[str, Any] = {"file": None, "work": None, "output": None, "solved": []}
        self._outbox: dict[str, Any] = {"hello": hello, "seen": 0, "rows": [0, 0]}
        self._screen: dict[str, Any] = {}
        self._socket: Any = None

    async def join(self, port: int) -> None:
        address = f"ws://127.0.0.1:{port}/_stcore/stream"
        self._socket = await websockets.connect(address, max_size=None, proxy=None)
        await self._run()
        await self._run({"type": "address", "link": self._link, "file": None})

    async def edit(self, row: int, x: int) -> float:
        """Type into the table, and require that the case that comes back is exactly ours."""
        self.table[row, 0], subject = x, self._screen["table"]["subject"]
        began = time.perf_counter()
        await self._run(
            {"type": "type", "subject": subject, "row": row, "column": 0, "text": str(x)}
        )
        took = time.perf_counter() - began
        (held,) = links.decode(self.problem, self._screen["address"]["link"]).cases
        assert (held.table == self.table).all(), "a pupil was shown other data"
        return took

    async def _run(self, message: dict[str, Any] | None = None) -> None:
        request = BackMsg()
        request.rerun_script.page_name = self.problem.name
        if message:
            outbox = self._outbox | {"messages": [message | {"id": self._outbox["seen"] + 1}]}
            widgets = request.rerun_script.widget_states.widgets
            widgets.add(id=self._component, json_value=json.dumps({"outbox": outbox}))
        await self._socket.send(request.SerializeToString())
        while True:
            sent = ForwardMsg.FromString(await asyncio.wait_for(self._socket.recv(), _PATIENCE))
            element = sent.delta.new_element
            assert not element.HasField("exception"), "the page failed"
            if reply := json.loads(element.bidi_component.bytes or "{}").get("reply"):
                self._component = element.bidi_component.id
                self._outbox |= {"session": reply["session"], "seen": reply["screen"]}
                self._screen |= json.loads(reply["parts"])
            if sent.HasField("script_finished"):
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


PARTS = {"classroom": classroom}
