"""Files of games: reading, writing and finding."""

from __future__ import annotations

import json
import os
import shutil
import tempfile
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from ._game import Game
from ._native import Board, Continuations, Move, Query, Reader


def read_pdn(
    file: str | os.PathLike[str] | IO[str] | IO[bytes], *, strict: bool = False
) -> Iterator[Game]:
    """The games in a file, by its path or open. It may have any encoding, and up to 1 GiB.

    A game with a fault comes with a warning, its `errors`, and the moves before the fault. If
    `strict`, it raises `ValueError` instead, as a file that is not PDN always does.
    """
    if isinstance(file, str | os.PathLike):
        with open(file, "rb") as opened:
            return read_pdn(opened, strict=strict)
    chunks: list[Any] = []
    size = 0
    while chunk := file.read(1 << 20):
        chunks.append(chunk)
        if (size := size + len(chunk)) > Reader.MAX_BYTES:
            raise ValueError(f"the file is too large: the limit is {Reader.MAX_BYTES >> 30} GiB")
    name = getattr(file, "name", None)
    return _games(Reader(chunk.join(chunks)), f"{name}: " if name else "", strict)


def parse_pdn(text: str | bytes, *, strict: bool = False) -> Iterator[Game]:
    """The games in a text. See `read_pdn`."""
    return _games(Reader(text), "", strict)


def _games(reader: Reader, source: str, strict: bool) -> Iterator[Game]:
    for record, fault in reader:
        if fault and strict:
            raise ValueError(source + fault[0])
        if fault:
            warnings.warn(source + fault[0], stacklevel=2)
        yield Game._of(record, fault)


def write_pdn(path: str | os.PathLike[str], games: Iterable[Game]) -> None:
    """Writes the games in UTF-8. A file that is there is replaced only once all are written."""
    path = Path(path).resolve()
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise OSError(f"{path} is not a file that can be written")
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        with draft.open("w", encoding="utf-8") as file:
            for game in games:
                if not isinstance(game, Game):
                    raise TypeError(f"expected a Game, not {type(game).__name__}")
                print(game, file=file)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)


def find_games(
    games: Iterable[Game],
    *,
    player: str | Iterable[str] = (),
    winner: str | None = None,
    loser: str | None = None,
    result: str | None = None,
    tags: Mapping[str, str] | None = None,
    opening: str | int | None = None,
    position: Board | None = None,
) -> Iterator[Game]:
    """The games that meet every condition.

    A name or a tag must hold all the words given, in any order, case or accents. Give two players
    for the games between them. An `opening`, by its name or a ballot's number, and a `position`
    may be reached by any order of moves.
    """
    query = Query()
    for name in [player] if isinstance(player, str) else player:
        query.player(name)
    for name, words in (tags or {}).items():
        query.tag(name, words)
    if winner is not None:
        query.winner(winner)
    if loser is not None:
        query.loser(loser)
    if result is not None:
        query.result(result)
    if opening is not None:
        query.reaches(Board.from_opening(opening))
    if position is not None:
        query.reaches(position)
    return (game for game in games if query.matches(game._tagged_record()))


@dataclass(frozen=True)
class Continuation:
    """A move that was played next, and its results for the side that played it."""

    move: Move | None
    """`None` for the games that end in the position."""
    games: int
    wins: int
    draws: int
    losses: int
    score: float | None
    """The share of the points, if any of the games has a result."""


def continuations(games: Iterable[Game], board: Board) -> list[Continuation]:
    """What was played in the board's position, the most played first."""
    counts = Continuations(board)
    for game in games:
        counts.add(game._tagged_record())
    return [
        Continuation(**row | {"move": row["move"] and board.parse_san(row["move"])})
        for row in json.loads(counts.summary())
    ]
