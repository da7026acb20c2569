"""The base of the modes in which the user makes the moves."""

import numpy as np

from solvers import IllegalMoveError
from solvers.arrays import Ints
from solvers.problem import Case
from viz.pages.modes.watch import Watch
from viz.pages.workspace import Workspace
from viz.scenes.scenery import Json, Story


class Game(Watch[Case]):
    def __init__(self, workspace: Workspace[Case]) -> None:
        super().__init__(workspace)
        self._case, self._moves = workspace.case, workspace.problem.no_moves
        self._watched = 0  # moves that need no animation
        self.refusal = ""
        self.wish = ""  # "hint" or "finish", until it is granted or a move is made

    @property
    def moves(self) -> Ints:
        if self._case is not self.workspace.case:
            self._case, self._moves = self.workspace.case, self.workspace.problem.no_moves
            self._watched, self.refusal, self.wish = 0, "", ""
        return self._moves

    def extend(self, kept: Ints, added: Ints) -> None:
        self._moves, self._watched = np.vstack([kept, added]), len(kept)

    def handle(self, gesture: Json) -> None:
        problem, kind = self.workspace.problem, gesture["type"]
        kept = self.moves[: gesture.get("after")]
        self.refusal, self.wish = "", kind if kind in ("hint", "finish") else ""
        if kind != "move":
            self.extend(kept[: {"undo": -1, "restart": 0}.get(kind)], problem.no_moves)
            return
        move = np.array([gesture["move"]], np.int64)
        try:
            problem.replay(self.workspace.case, np.vstack([kept, move]))
        except IllegalMoveError as fault:
            self.refusal = f"{problem.name_move(move[0])}: {fault.reason}."
        else:
            self.extend(kept, move)

    def extras(self, story: Story) -> Json:
        return {"byHand": True, "playhead": [self._watched, len(self.moves)]}
