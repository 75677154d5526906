"""The three-move ballots and the opening book."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass

from . import _native
from ._native import Board, Move
from ._results import line_of


@dataclass(frozen=True)
class Ballot:
    """One of the openings of three plies from which tournament games start."""

    number: int
    name: str | None
    in_deck: bool
    """Whether tournaments play it. The other 18 are held to be lost."""

    def board(self) -> Board:
        """A new board, with its moves played."""
        return Board.from_opening(self.number)


def ballots() -> list[Ballot]:
    """All 174, as the American Checker Federation numbers them."""
    return [Ballot(*row) for row in _native.ballots()]


@dataclass(frozen=True)
class BookMove:
    """A move, its estimate in men for the side that plays it, and the book's line from it."""

    move: Move
    score: float
    pv: list[Move]


class Book:
    """The engine's opening book, or the one in a file."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self._book = _native.Book(path)

    def __len__(self) -> int:
        """How many positions it has."""
        return self._book.positions()

    def find_all(self, board: Board) -> list[BookMove]:
        """Every legal move, best first; or none, out of book."""
        return [
            BookMove(board.parse_san(row["move"]), row["score"], line_of(board, row["line"]))
            for row in json.loads(self._book.summary(board))["moves"]
        ]
