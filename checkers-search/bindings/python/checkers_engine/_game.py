"""A game of PDN, as a tree of moves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ._native import Board, Move, Reader, Record

Place = tuple[list[tuple[int, int]], int]
"""The turnings from the main line, each a step and one of its variations; and the plies then."""


class Node:
    """The start of a game, or a move in it with what was written about it."""

    _record: Record

    def __init__(self, game: Game, place: Place) -> None:
        self._game, self._record, self._place = game, game._record, place

    def game(self) -> Game:
        """The root."""
        return self._game

    def _at(self, place: Place) -> Node:
        branches, plies = place
        while branches and plies == 0:
            *branches, (plies, _) = branches
        return Node(self.game(), (branches, plies)) if plies else self.game()

    @property
    def parent(self) -> Node | None:
        """The node before."""
        branches, plies = self._place
        return self._at((branches, plies - 1)) if plies else None

    @property
    def move(self) -> Move | None:
        """The move that leads here. The root has none."""
        return self._record.played(self._place)

    @property
    def comment(self) -> str:
        """The comments after the move, or at the root those before the first."""
        return " ".join(self._record.comments(self._place))

    @comment.setter
    def comment(self, text: str) -> None:
        self._record.set_comment(self._place, text)

    @property
    def starting_comment(self) -> str:
        """The comments before the first move of a variation."""
        branches, plies = self._place
        return " ".join(self._record.comments((branches, 0))) if branches and plies == 1 else ""

    @property
    def mark(self) -> str:
        """`!`, `??` or the like."""
        return self._record.mark(self._place)

    @mark.setter
    def mark(self, mark: str) -> None:
        self._record.set_mark(self._place, mark)

    @property
    def nags(self) -> frozenset[int]:
        """The numeric annotation glyphs, such as 7 for `$7`."""
        return frozenset(self._record.nags(self._place))

    @property
    def variations(self) -> tuple[Node, ...]:
        """The moves from here, the main one first."""
        return tuple(map(self._at, self._record.children(self._place)))

    def board(self) -> Board:
        """A new board, with the moves up to here."""
        return self._record.board(self._place)

    def next(self) -> Node | None:
        """The next node of this line."""
        return next(self.mainline(), None)

    def end(self) -> Node:
        """The last node of this line."""
        branches, _ = self._place
        return self._at((branches, self._record.length(branches)))

    def mainline(self) -> Iterator[Node]:
        """The nodes of this line, after this one."""
        branches, plies = self._place
        for ply in range(plies, self._record.length(branches)):
            yield self._at((branches, ply + 1))

    def mainline_moves(self) -> list[Move]:
        """The moves of this line, after this node."""
        return self._record.moves(self._place)

    def add_variation(self, move: Move | str, *, comment: str = "") -> Node:
        """Adds a move from here. The first goes on with this line, and any other is a variation."""
        node = self._at(self._record.add(self._place, move))
        node.comment = comment
        return node

    def add_line(self, moves: Iterable[Move | str], *, comment: str = "") -> Node:
        """Adds moves from here, and gives the last. If one is illegal, none is added."""
        moves, board = list(moves), self.board()
        for move in moves:
            board.push(move)
        node = self
        for move in moves:
            node = node.add_variation(move)
        if comment:
            node.comment = comment
        return node

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Node):
            return NotImplemented
        return self._record is other._record and self._place == other._place

    def __hash__(self) -> int:
        branches, plies = self._place
        return hash((self._record, *branches, plies))

    def __repr__(self) -> str:
        return f"<Node {self.move}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Node, (self.game(), self._place)


class Game(Node):
    """A game's tags and its tree of moves: a new one, or a board's. `str(game)` is PDN."""

    tags: dict[str, str]
    """Change them freely. `Result` is always there, and `FEN` unless the start is the usual one."""
    errors: list[str]
    """Why it could not be read to the end, if so. It then has the moves before the fault."""
    warnings: list[str]
    """What the reader had to guess."""

    def __init__(self, board: Board | None = None, tags: Mapping[str, str] | None = None) -> None:
        self._hold(Record(Board() if board is None else board))
        self.tags.update(tags or {})

    def _hold(self, record: Record) -> None:
        self._record, self._place = record, ([], 0)
        self.tags, self.errors, self.warnings = dict(record.tags()), [], record.warnings()
        # Of a game with a fault: its own text, and what was read of it.
        self._unread: tuple[str, str] | None = None

    @classmethod
    def _of(cls, record: Record, fault: tuple[str, str] | None = None) -> Game:
        game = cls.__new__(cls)
        game._hold(record)
        if fault:
            game.errors, game._unread = [fault[0]], (fault[1], record.text())
        return game

    @classmethod
    def from_board(cls, board: Board) -> Game:
        """The board's moves, and its result if it is over."""
        return cls(board)

    def game(self) -> Game:
        return self

    @property
    def headers(self) -> dict[str, str]:
        """The tags, by python-chess's name."""
        return self.tags

    @property
    def moves(self) -> list[Move]:
        """The moves of the main line, from `board()`."""
        return self.mainline_moves()

    def _tagged_record(self) -> Record:
        """The record, with any changes to the tags."""
        before = dict(self._record.tags())
        if "FEN" in self.tags and repr(Board(self.tags["FEN"])) != repr(self.board()):
            raise ValueError("the FEN tag follows from the moves: begin with Game(Board(fen))")
        for name in before.keys() - self.tags.keys():
            self._record.remove_tag(name)
        for name, value in self.tags.items():
            if before.get(name) != value:
                self._record.set_tag(name, str(value))
        return self._record

    def _whole_record(self) -> Record:
        """A copy, in which a game with a fault has its own text too, so that nothing is lost."""
        record = self._tagged_record().copy()
        if self._unread:
            record.add_remark(self._unread[0].strip())
        return record

    def __str__(self) -> str:
        if self._unread and self._tagged_record().text() == self._unread[1]:
            return self._unread[0]
        return self._whole_record().text()

    def __repr__(self) -> str:
        black, white = (self.tags.get(side, "?") for side in ("Black", "White"))
        return f"<Game {black} - {white}, {self.tags.get('Result', '*')}>"

    def __reduce__(self) -> tuple[Any, ...]:
        state = {"errors": self.errors, "warnings": self.warnings, "_unread": self._unread}
        return _restore, (self._tagged_record().text(),), state


def _restore(text: str) -> Game:
    return Game._of(*next(Reader(text)))
