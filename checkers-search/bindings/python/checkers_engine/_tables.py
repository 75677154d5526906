"""Endgame tables."""

from __future__ import annotations

import json
import os
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from . import _native
from ._native import Board, Move
from ._progress import Progress, listener


@dataclass(frozen=True)
class Value:
    result: Literal["win", "draw", "loss"]
    """If the draw rules are ignored."""
    plies: int | None
    """To the end of such a win or loss, where the tables have distances."""
    cursed: bool | None
    """Whether the forty-move rule makes it a draw; `None` if the table for that is missing."""


@dataclass(frozen=True)
class MoveValue(Value):
    """What a move is worth to the side that makes it. Its plies count the move itself."""

    move: Move


@dataclass(frozen=True)
class Lookup(Value):
    """What a position is worth to the side to move."""

    moves: list[MoveValue]
    """Every legal move, best first."""


class Tablebase:
    """The endgame tables in a folder, by default the one where the engine looks."""

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self._tables = _native.Tablebase(folder)
        for fault in self._tables.warnings():
            warnings.warn(fault, stacklevel=2)

    @classmethod
    def build(
        cls,
        pieces: int,
        folder: str | os.PathLike[str] | None = None,
        *,
        wdl: bool = False,
        per_side: int = 5,
        threads: int | None = None,
        progress: Progress = True,
    ) -> Tablebase:
        """Builds what the folder lacks of the tables of up to so many pieces, from 2 to 8.

        Seven and eight have only win, draw and loss, which `wdl` must ask for, and `per_side` is
        then 4 or 5. By default there is a thread for each core. Ctrl-C stops the build, and the
        same call goes on from there.
        """
        with listener(progress, "Building") as tell:
            _native.Tablebase.build(pieces, folder, wdl, per_side, threads, tell)
        return cls(folder)

    @property
    def folder(self) -> Path:
        return self._tables.folder()

    @property
    def max_pieces(self) -> int:
        """The most pieces that a table here has."""
        return self._tables.max_pieces()

    def probe(self, board: Board) -> Lookup:
        """The value of the position and of each move. `KeyError` says why there is none."""
        board = Board.copy(board)
        found = json.loads(self._tables.look_up(board))
        moves = [
            MoveValue(row["result"], row["plies"], row["cursed"], board.parse_san(row["move"]))
            for row in found["moves"]
        ]
        return Lookup(found["result"], found["plies"], found["cursed"], moves)

    def verify(self, *, progress: Progress = True) -> list[str]:
        """Checks every value against its successors, and gives the faults."""
        with listener(progress, "Verifying") as tell:
            return self._tables.verify(tell)

    def __reduce__(self) -> tuple[type[Tablebase], tuple[Path]]:
        return Tablebase, (self.folder,)

    def __repr__(self) -> str:
        return f"Tablebase({str(self.folder)!r})"
