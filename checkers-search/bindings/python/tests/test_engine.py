import math
import pickle
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pytest

from checkers_engine import Batch, Board, Book, Engine, Tablebase, solve

SHOT = "W:W19,27,31:B5,12,17"
KINGS = "B:WK32:BK1,K30"


@pytest.mark.parametrize("strength", [*range(1, 13), "easy", "hard"])
def test_every_level_plays(strength: int | str) -> None:
    board = Board()
    assert Engine(strength=strength).play(board, time=0.01) in board.legal_moves


def test_analysis_gives_the_best_lines_and_repeats_itself() -> None:
    lines = Engine().analyse(Board(), nodes=60_000, lines=3)
    assert [line.score for line in lines] == sorted((line.score for line in lines), reverse=True)
    assert len({line.move for line in lines}) == 3
    for line in lines:
        board = Board()
        for move in line.pv:
            board.push(move)
        assert board.move_stack[0] == line.move
        assert sum(line.chances) == pytest.approx(1)
    weak = pickle.loads(pickle.dumps(Engine(1)))
    assert pickle.loads(pickle.dumps(lines)) == weak.analyse(Board(), nodes=60_000, lines=3)


def test_a_win_is_found_and_proved() -> None:
    best, solution = Engine().analyse(Board(SHOT), depth=12)[0], solve(Board(SHOT), nodes=10**6)
    assert (best.forecast, best.chances.expectation(), solution.result) == ("win in 4", 1, "win")
    assert best.move == solution.line[0] == Engine().play(Board(SHOT), clock=9, increment=0.1)
    assert solve(Board(), nodes=100).result == "unknown"


def test_a_finished_game_has_no_move() -> None:
    board = Board("B:WK32:B28")
    with pytest.raises(ValueError, match="the game is over"):
        Engine().play(board)
    assert (Engine().analyse(board), solve(board).result) == ([], "loss")


def test_the_book_serves_timed_play() -> None:
    moves = Book().find_all(Board())
    assert sorted(entry.move for entry in moves) == Board().legal_moves
    assert Book().find_all(Board(SHOT)) == []
    assert Engine().play(Board(), time=0.001) in [entry.move for entry in moves[:5]]
    with pytest.raises(FileNotFoundError, match="absent"):
        Engine(book="absent")


@pytest.mark.parametrize(
    "limits", [{"time": -1}, {"time": math.nan}, {"depth": 0}, {"depth": 999}, {"nodes": -5}]
)
def test_a_bad_limit_is_named(limits: dict[str, Any]) -> None:
    with pytest.raises(ValueError, match=f"{next(iter(limits))} must be"):
        Engine().play(Board(), **limits)


@pytest.mark.parametrize("settings", [{"strength": 13}, {"threads": 0}, {"hash": 10**9}])
def test_a_bad_setting_is_named(settings: dict[str, Any]) -> None:
    with pytest.raises(ValueError, match=next(iter(settings))):
        Engine(**settings)


def test_threads_may_share_an_engine() -> None:
    engine, board = Engine(), Board()
    with ThreadPoolExecutor(4) as pool:
        moves = list(pool.map(lambda _: engine.play(board, nodes=20_000), range(8)))
    assert set(moves) <= set(board.legal_moves)


ENDLESS: list[Callable[[Engine], object]] = [
    lambda engine: engine.play(Board(), depth=120),
    lambda engine: engine.analyse(Board(), time=math.inf),
    lambda engine: engine.review(Board.from_opening(1), depth=120),
    lambda engine: engine.annotate(Board.from_opening(1), depth=120),
    lambda engine: engine.play_batch(Batch(9999), depth=120),
    lambda _: solve(Board(), time=math.inf),
    lambda _: Tablebase.build(6, "six", threads=1, progress=False),
]


@pytest.mark.parametrize("job", ENDLESS, ids=range(len(ENDLESS)))
def test_ctrl_c_from_another_thread_stops_a_job(job: Callable[[Engine], object]) -> None:
    engine = Engine()
    # A job in the background inherits a SIGINT that is ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
        job(engine)
    assert engine.play(Board(), depth=2) in Board().legal_moves


def test_tables_are_built_probed_and_found_by_the_engine() -> None:
    engine, shares = Engine(), list[float]()
    tables = Tablebase.build(3, progress=shares.append)
    assert (tables.max_pieces, shares[-1], shares) == (3, 1, sorted(shares))
    found = tables.probe(Board(KINGS))
    assert (found.result, found.plies, found.cursed) == ("win", 27, False)
    assert sorted(row.move for row in found.moves) == Board(KINGS).legal_moves
    assert tables.probe(Board(KINGS + ":H79")).cursed
    assert engine.analyse(Board(KINGS), depth=1)[0].forecast == "win in 14"
    assert Engine(tables=False).analyse(Board(KINGS), depth=1)[0].forecast != "win in 14"
    assert tables.verify() == []
    with pytest.raises(KeyError, match="so many pieces"):
        tables.probe(Board())


def test_bad_tables_are_reported() -> None:
    with pytest.raises(FileNotFoundError, match="absent"):
        Tablebase("absent")
    with pytest.raises(OSError, match="absent"):
        Engine(tables="absent")
    with pytest.raises(ValueError, match="wdl=True"):
        Tablebase.build(7)
    Path("0m1k-0m1k.ctb").write_text("not a table")
    with pytest.warns(UserWarning, match="0m1k-0m1k.ctb"):
        Engine(tables=".").play(Board(), depth=1)
