"""What the engine finds, made from the libraries' summaries."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ._native import Board, Move

Json = dict[str, Any]


def line_of(board: Board, written: Iterable[str]) -> list[Move]:
    """The moves that these texts mean, one after another."""
    board = board.copy(stack=False)
    return [board.push_san(text) for text in written]


class Chances(NamedTuple):
    """How likely the side to move is to win, draw and lose, between strong players."""

    win: float
    draw: float
    loss: float

    def expectation(self) -> float:
        """The points to expect, where a win is 1 and a draw a half."""
        return self.win + self.draw / 2


@dataclass(frozen=True)
class Line:
    """A move, what it is worth to the side that plays it, and the play expected after it."""

    move: Move
    score: float
    """In men. A proved win in n plies is 100 - n/100."""
    forecast: str
    """What the score means: `+0.35`, `win in 12`, `draw`."""
    chances: Chances
    pv: list[Move]
    depth: int
    """In plies. It is the whole search's, like the nodes."""
    nodes: int


def lines(board: Board, analysis: Json) -> list[Line]:
    return [
        Line(
            board.parse_san(line["move"]),
            line["score"],
            line["forecast"],
            Chances(**line["chances"]),
            line_of(board, line["pv"]),
            analysis["depth"],
            analysis["nodes"],
        )
        for line in analysis["lines"]
    ]


@dataclass(frozen=True)
class Try:
    """A first move that fails, with its refutation. An `unknown` one is proved only not to win."""

    result: Literal["draw", "loss", "unknown"]
    line: list[Move]


@dataclass(frozen=True)
class Solution:
    """What is proved of a position. Like the problem books, it ignores the forty-move rule."""

    result: Literal["win", "draw", "loss", "unknown"]
    """For the side to move."""
    does_not_lose: Literal["black", "white"] | None
    """If the result is unknown, a side that is proved to have at least a draw."""
    opinion: Line | None
    """If the result is unknown, what the engine thinks. That is no proof."""
    keys: list[Move]
    """The moves that are proved to keep the result."""
    undecided: list[Move]
    """The moves that were not settled in time."""
    line: list[Move]
    only_moves: list[int]
    """The places in the line where every other move is proved worse."""
    tries: list[Try]
    forty_move_rule: Literal["changes nothing", "draws", "may draw", "unknown"]
    nodes: int


def solution(board: Board, solved: Json) -> Solution:
    return Solution(
        solved["result"],
        solved["does_not_lose"],
        solved["opinion"] and lines(board, solved["opinion"])[0],
        [board.parse_san(text) for text in solved["keys"]],
        [board.parse_san(text) for text in solved["undecided"]],
        line_of(board, solved["line"]),
        solved["only_moves"],
        [Try(tried["result"], line_of(board, tried["line"])) for tried in solved["tries"]],
        solved["forty_move_rule"],
        solved["nodes"],
    )


@dataclass(frozen=True)
class Judgement:
    """What a review says of one move. Every figure is for Black, the first player."""

    ply: int
    move: Move
    score: float
    """After the move, in men."""
    before: float
    """The share of the point that was to be expected before the move, from 0 to 1."""
    after: float
    mark: str
    """`??` if it loses, `?` if it lets a win go, and otherwise empty."""
    comment: str
    """What it threw away, or that it draws by rule."""
    better: list[Move]
    """For a mistake, the better move and the play expected after it."""


def judgements(played: Board, review: Json) -> list[Judgement]:
    board, judged = played.root(), []
    for entry in review["judgements"]:
        error = entry["error"] or {"mark": "", "text": "", "better": []}
        better = line_of(board, error["better"])
        judged.append(
            Judgement(
                entry["ply"],
                board.push_san(entry["move"]),
                entry["score"],
                entry["before"],
                entry["after"],
                error["mark"],
                " ".join(filter(None, [error["text"], entry["draw"]])),
                better,
            )
        )
    return judged
