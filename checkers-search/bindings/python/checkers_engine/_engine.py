"""The engine and the solver."""

from __future__ import annotations

import json
import os
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, _results
from ._batch import Batch
from ._game import Game
from ._native import Board, Limits, Move
from ._progress import Progress, listener
from ._results import Judgement, Line, Solution

Path = str | os.PathLike[str]

# Where no limit is given.
MOVE_SECONDS = 1.0
REVIEW_SECONDS = 0.2
BATCH_NODES = 100_000


class Engine:
    """Chooses moves and judges positions. It remembers what it finds from search to search.

    strength: 1 to 12, or "easy" (2), "medium" (5), "hard" (11) or "expert" (12). Analysis is
        always at full strength. Only "expert" plays with the book, the tables and several threads.
    hash: the most memory for positions, in MiB.
    book: whether timed play uses the opening book, or the file of another book.
    tables: whether to use the endgame tables in the default folder, or another folder.
    variety: whether "expert" picks among sound opening moves. The other levels always vary.
    seed: makes varied play repeatable.

    A search ends at the first of its limits: `time` in seconds, `depth` in plies, or `nodes`. It
    releases the GIL, and Ctrl-C stops it. Threads that share an engine take turns.
    """

    def __init__(
        self,
        strength: int | str = "expert",
        *,
        threads: int = 1,
        hash: int = 64,
        book: bool | Path = True,
        tables: bool | Path = True,
        variety: bool = False,
        seed: int | None = None,
    ) -> None:
        settings: dict[str, Any] = {
            "strength": strength,
            "threads": threads,
            "hash": hash,
            "variety": variety,
            "seed": seed,
        }
        self._arguments: dict[str, Any] = settings | {"book": book, "tables": tables}
        opened = _native.Book(None if book is True else book) if book else None
        written = [(name, str(value)) for name, value in settings.items() if value is not None]
        self._engine = _native.Engine(written, opened, tables)
        self._lock = threading.RLock()

    def __reduce__(self) -> tuple[partial[Engine], tuple[()]]:
        """A copy has the same settings, and remembers nothing."""
        return partial(Engine, **self._arguments), ()

    def __repr__(self) -> str:
        return f"<Engine of strength {self._arguments['strength']!r}>"

    @contextmanager
    def _turn(self) -> Iterator[_native.Engine]:
        with self._lock:
            yield self._engine
            faults = self._engine.new_warnings()
        for fault in faults:
            warnings.warn(fault, stacklevel=4)

    def new_game(self) -> None:
        """Forgets all earlier searches."""
        with self._turn() as engine:
            engine.new_game()

    def play(
        self,
        board: Board,
        *,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        clock: float | None = None,
        increment: float = 0.0,
    ) -> Move:
        """The move to make, by default within a second. `ValueError` if there is none.

        With the seconds left on its `clock`, and the `increment`, it decides how long to think.
        """
        if time is depth is nodes is clock is None:
            time = MOVE_SECONDS
        with self._turn() as engine:
            return engine.play(Board.copy(board), Limits(time, depth, nodes, clock, increment))

    def analyse(
        self,
        board: Board,
        *,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        lines: int = 1,
    ) -> list[Line]:
        """The best `lines` moves, best first, by default after a second."""
        if time is depth is nodes is None:
            time = MOVE_SECONDS
        board = Board.copy(board)
        with self._turn() as engine:
            analysis = engine.analyse(board, Limits(time, depth, nodes), lines)
        return _results.lines(board, json.loads(analysis))

    def evaluate(self, board: Board) -> float:
        """The static evaluation for the side to move, in men. It does not see captures."""
        with self._turn() as engine:
            return engine.evaluate(board)

    def review(
        self,
        game: Board | Game,
        *,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        progress: Progress = False,
    ) -> list[Judgement]:
        """A judgement of each move played. The limits are for each position: by default, 0.2 s."""
        if time is depth is nodes is None:
            time = REVIEW_SECONDS
        board = game.end().board() if isinstance(game, Game) else Board.copy(game)
        with self._turn() as engine, listener(progress, "Reviewing") as tell:
            review = engine.review(board, Limits(time, depth, nodes), tell)
        return _results.judgements(board, json.loads(review))

    def annotate(
        self,
        game: Board | Game,
        *,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        progress: Progress = False,
    ) -> Game:
        """A copy of the game with scores, marks and better lines. The limits are for each position.

        The notes of an earlier run are replaced, and everyone else's are kept.
        """
        if time is depth is nodes is None:
            time = REVIEW_SECONDS
        record = (game if isinstance(game, Game) else Game(game))._whole_record()
        with self._turn() as engine, listener(progress, "Annotating") as tell:
            engine.annotate(record, Limits(time, depth, nodes), tell)
        return Game._of(record)

    def play_batch(
        self,
        batch: Batch,
        *,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        where: ArrayLike = True,
    ) -> NDArray[np.int64]:
        """Its action in each game, as an opponent; or -1 in those that `where` leaves out.

        The limits are for each game, by default 100,000 nodes. Its threads take a game each.
        """
        return self._search_batch(batch, time, depth, nodes, where, False)[0]

    def analyse_batch(
        self,
        batch: Batch,
        *,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        where: ArrayLike = True,
    ) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
        """The best action in each game and its score in men, as a teacher. See `play_batch`.

        A game that is left out has -1 and NaN.
        """
        return self._search_batch(batch, time, depth, nodes, where, True)

    def _search_batch(
        self,
        batch: Batch,
        time: float | None,
        depth: int | None,
        nodes: int | None,
        where: ArrayLike,
        is_analysis: bool,
    ) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
        if time is depth is nodes is None:
            nodes = BATCH_NODES
        wanted = np.asarray(where)
        if wanted.dtype != np.bool_ or wanted.shape not in ((), (len(batch),)):
            raise ValueError(f"where is a bool for each of the {len(batch)} games")
        places = np.flatnonzero(np.broadcast_to(wanted, len(batch))).tolist()
        actions = np.full(len(batch), -1, np.int64)
        scores = np.full(len(batch), np.nan, np.float32)
        with self._turn() as engine:
            limits = Limits(time, depth, nodes)
            actions[places], scores[places] = engine.search_batch(
                batch._batch, places, limits, is_analysis
            )
        return actions, scores


def solve(
    board: Board,
    *,
    time: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    hash: int = _native.SOLVER_HASH_MIB,
    tables: bool | Path = True,
) -> Solution:
    """Proves a win, a draw or a loss, by default within ten seconds and on every core.

    Under `nodes` it has one thread, and repeats itself. See `Engine` for the rest.
    """
    if threads is None:
        threads = _native.cores() if nodes is None else 1
    if time is nodes is None:
        time = _native.SOLVER_SECONDS
    board = Board.copy(board)
    with Engine(threads=threads, hash=hash, book=False, tables=tables)._turn() as engine:
        solved = engine.solve(board, Limits(time, None, nodes))
    return _results.solution(board, json.loads(solved))
