"""Random games through `Board` and `Batch`, beside rules that share no code with them."""

import os
from typing import Any

import numpy as np
import pytest

from checkers_engine import WHITE, Batch, Board

rules = pytest.importorskip("rules", reason="the referee is not on PYTHONPATH")

GAMES = int(os.environ.get("CHECKERS_GAMES", "1000"))
REASONS = {"THREEFOLD_REPETITION": "repetition", "FORTY_MOVES": "forty moves"}
SCORES = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


class Table:
    """One game, on the referee's board and on ours."""

    def __init__(self) -> None:
        self.game, self.board = rules.Game(rules.Position.from_fen(rules.START_FEN)), Board()
        self.begin_move()

    def begin_move(self) -> None:
        self.hops, self.open = 0, self.game.position.moves()
        theirs = {(move.path[0], move.path[-1], *sorted(move.captured)) for move in self.open}
        ours = [(m.from_square, m.to_square, *sorted(m.captured)) for m in self.board.legal_moves]
        assert sorted(ours) == sorted(theirs)
        assert self.board.legal_moves == sorted(self.board.legal_moves)
        assert self.board.fen() == self.game.position.fen()

    def seen(self, square: int) -> int:
        return 33 - square if self.board.turn == WHITE else square

    def action(self, move: Any) -> int:
        start, end = map(self.seen, move.path[self.hops : self.hops + 2])
        (row, column), (to_row, to_column) = rules.COORDS[start], rules.COORDS[end]
        return int(4 * (start - 1) + 2 * (to_row < row) + (to_column > column))

    def planes(self) -> bytes:
        """All but the last."""
        position, move = self.game.position, self.open[0]
        pieces, planes = list(position.board), bytearray(5 * 64)
        jumper = pieces[move.path[0] - 1]
        for square in (move.path[0], *move.captured[: self.hops]):
            pieces[square - 1] = "e"
        pieces[move.path[self.hops] - 1] = jumper
        order = "wWbB" if position.turn == "w" else "bBwW"
        marks = [(order.index(piece), n) for n, piece in enumerate(pieces, 1) if piece != "e"]
        for plane, square in marks + [(4, move.path[self.hops])] * (self.hops > 0):
            row, column = rules.COORDS[self.seen(square)]
            planes[64 * plane + 8 * row + column] = 1
        quiet, before = len(self.game.quiet_moves), self.game.seen[position] - 1
        return bytes(planes) + bytes([0] * 128 if self.hops else [quiet] * 64 + [before] * 64)

    def hop(self, action: int) -> float | None:
        """Black's score, if the game ends."""
        self.open = [move for move in self.open if self.action(move) == action]
        self.hops += 1
        if len(self.open[0].path) > self.hops + 1:
            return None
        self.game.play(self.open[0])
        self.board.push(self.open[0].pdn())
        self.begin_move()
        ours, theirs = self.board.outcome(), self.game.outcome()
        assert self.board.is_game_over() == (theirs is not None)
        if ours is None:
            return None
        assert (SCORES[ours.result()], REASONS.get(ours.termination.name, "no move")) == theirs
        return SCORES[ours.result()]


def test_random_games_agree_move_for_move() -> None:
    batch = Batch(50, seed=1)
    tables, scores = [Table() for _ in range(len(batch))], list[float]()
    while len(scores) < GAMES:
        observations, masks, turns = batch.observations, batch.masks, batch.turns
        actions = batch.random_actions()
        rewards, ended = batch.step(actions)
        for game, table in enumerate(tables):
            assert set(np.flatnonzero(masks[game])) == set(map(table.action, table.open))
            assert observations[game, :7].tobytes() == table.planes()
            assert turns[game] == table.board.turn
            score = table.hop(int(actions[game]))
            assert (ended[game], rewards[game]) == (score is not None, score in (0, 1))
            if score is not None:
                scores.append(score)
                tables[game] = Table()
    assert set(scores) == {0, 0.5, 1}
