"""The plain values that a board gives."""

import enum
from dataclasses import dataclass, field
from typing import Final

# As in python-chess, though here Black moves first.
WHITE: Final = True
BLACK: Final = False

MAN: Final = 1
KING: Final = 2


@dataclass(frozen=True)
class Piece:
    """A `MAN` or a `KING`, of `BLACK` or `WHITE`."""

    piece_type: int
    color: bool

    def symbol(self) -> str:
        """`b` or `w` for a man, and a capital for a king."""
        letter = "w" if self.color == WHITE else "b"
        return letter.upper() if self.piece_type == KING else letter

    def __str__(self) -> str:
        return self.symbol()


class Termination(enum.Enum):
    """Why a game has ended."""

    NO_PIECES = 1
    NO_MOVES = 2
    THREEFOLD_REPETITION = 3
    FORTY_MOVES = 4


@dataclass(frozen=True)
class Outcome:
    """How a game has ended. A draw's `winner` is `None`, and `BLACK` is `False`."""

    termination: Termination
    winner: bool | None
    _sentence: str = field(default="", repr=False, compare=False)

    def result(self) -> str:
        """`1-0` if Black, the first player, has won; or `0-1` or `1/2-1/2`."""
        return {BLACK: "1-0", WHITE: "0-1", None: "1/2-1/2"}[self.winner]

    def __str__(self) -> str:
        return self._sentence or repr(self)
