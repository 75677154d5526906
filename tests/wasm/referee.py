"""Checks the games that games.js prints by the referee's rules, which must be on PYTHONPATH."""

import json
import sys
from collections import Counter
from typing import Any

from rules import START_FEN, Game, Move, Position

SCORES = {"black": 1.0, None: 0.5, "white": 0.0}
REASONS = {
    "no_pieces": "no move",
    "no_moves": "no move",
    "threefold_repetition": "repetition",
    "forty_moves": "forty moves",
}


def read(move: dict[str, Any]) -> Move:
    assert (move["from"], move["to"]) == (move["path"][0], move["path"][-1]), move
    return Move(tuple(move["path"]), tuple(move["captured"]))


endings: Counter[str] = Counter()
for line in sys.stdin:
    record, game = json.loads(line), Game(Position.from_fen(START_FEN))
    for ply in record["plies"]:
        assert game.outcome() is None, ply
        assert sorted(map(read, ply["legal"])) == sorted(game.position.moves()), ply
        game.play(read(ply["played"]))
        assert ply["fen"] == game.position.fen(), ply
    winner, reason = record["outcome"]["winner"], record["outcome"]["termination"]
    assert game.outcome() == (SCORES[winner], REASONS[reason]), record["outcome"]
    endings[reason] += 1
assert endings
print(f"{endings.total()} games agree with the referee: {dict(endings)}")
