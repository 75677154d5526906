"""Random games through the C library, held at every ply against the referee's `rules`.

Usage: random_games.py LIBRARY GAMES
"""

import ctypes
import random
import sys
from collections import Counter

from rules import START_FEN, Game, Position

MAX_MOVES, MAX_FEN = 48, 128
SCORES = [0.5, 1.0, 0.0]
REASONS = [None, "no move", "no move", "repetition", "forty moves"]


class Move(ctypes.Structure):
    _fields_ = (
        ("text", ctypes.c_char * 32),
        ("start", ctypes.c_uint8),
        ("to", ctypes.c_uint8),
        ("path_length", ctypes.c_uint8),
        ("captured_length", ctypes.c_uint8),
        ("path", ctypes.c_uint8 * 10),
        ("captured", ctypes.c_uint8 * 10),
    )


class Outcome(ctypes.Structure):
    _fields_ = (
        ("winner", ctypes.c_int),
        ("reason", ctypes.c_int),
        ("text", ctypes.c_char * 80),
    )


class Board:
    def __init__(self, library: ctypes.CDLL) -> None:
        self.library, self.handle = library, ctypes.c_void_p()
        assert library.checkers_board_new(ctypes.byref(self.handle)) == 0

    def call(self, name: str, *arguments: object) -> None:
        function = getattr(self.library, f"checkers_board_{name}")
        assert function(self.handle, *arguments) == 0, name

    def fen(self) -> str:
        fen = ctypes.create_string_buffer(MAX_FEN)
        self.call("fen", fen, ctypes.c_size_t(MAX_FEN))
        return fen.value.decode()

    def legal_moves(self) -> list[tuple[str, tuple[int, ...], tuple[int, ...]]]:
        moves, count = (Move * MAX_MOVES)(), ctypes.c_size_t()
        self.call("legal_moves", moves, ctypes.c_size_t(MAX_MOVES), ctypes.byref(count))
        return [
            (
                move.text.decode(),
                tuple(move.path[: move.path_length]),
                tuple(move.captured[: move.captured_length]),
            )
            for move in moves[: count.value]
        ]

    def outcome(self) -> tuple[float, str] | None:
        outcome = Outcome()
        self.call("outcome", ctypes.byref(outcome))
        reason = REASONS[outcome.reason]
        return (SCORES[outcome.winner], reason) if reason else None


def play(board: Board, rng: random.Random) -> str:
    """Plays a game to its end, takes it all back, and says how it ended."""
    game = Game(Position.from_fen(START_FEN))
    while True:
        fen, moves, outcome = game.position.fen(), game.position.moves(), game.outcome()
        assert (board.fen(), board.outcome()) == (fen, outcome), fen
        assert sorted(board.legal_moves()) == sorted((m.pdn(), *m) for m in moves), fen
        if outcome:
            break
        game.play(rng.choice(moves))
        board.call("push", game.moves[-1].pdn().encode())
    for _ in game.moves:
        board.call("pop", None)
    return str(outcome[1])


if __name__ == "__main__":
    board, rng = Board(ctypes.CDLL(sys.argv[1])), random.Random(1)
    endings = Counter(play(board, rng) for _ in range(int(sys.argv[2])))
    print(f"{endings.total()} games agree with the referee: {dict(endings)}")
