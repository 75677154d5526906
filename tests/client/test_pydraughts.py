"""The release binary, driven by the real Hub client."""

import logging
import threading
import time
from pathlib import Path

import pytest
from draughts import Board
from draughts.engine import HubEngine, Limit

BINARY = Path(__file__).parents[2] / "target/release/checkers"
LONGEST_GAME = 400


@pytest.fixture
def engine(caplog):
    engine = HubEngine([str(BINARY), "hub"])
    engine.configure(
        {"variant": "english", "tablebase": None, "hash": 16, "book": False}
    )
    engine.init()
    yield engine
    engine.ping()
    engine.quit()
    assert engine.p.wait(timeout=10) == 0
    records = caplog.get_records("setup") + caplog.get_records("call") + caplog.records
    assert [record for record in records if record.levelno >= logging.WARNING] == []


@pytest.mark.parametrize(
    "limit",
    [
        Limit(movetime=0.005),
        Limit(depth=6),
        Limit(nodes=3000),
        Limit(time=0.1),
        Limit(time=0.01, inc=0.02),
    ],
    ids=["move-time", "depth", "nodes", "clock", "increment"],
)
def test_a_whole_game(engine, limit):
    # A handicap for one side, so that games are won and not only drawn.
    board = Board("english")
    while not board.is_over():
        assert len(board.move_stack) < LONGEST_GAME
        engine.setoption("skill", "easy" if len(board.move_stack) % 2 else "expert")
        result = engine.play(board, limit, ponder=False)
        assert result.info["depth"] >= 1
        board.push(result.move)
    assert len(board.move_stack) > 20


@pytest.mark.parametrize("signal", ["ponderhit", "stop"])
def test_pondering(engine, signal):
    board = Board("english")
    first = engine.play(board, Limit(depth=8), ponder=False)
    board.push(first.move)
    board.push(first.ponder)
    results = []
    thinker = threading.Thread(
        target=lambda: results.append(
            engine.play(board, Limit(movetime=0.01), ponder=True)
        )
    )
    thinker.start()
    while engine._last_sent != "go ponder":
        time.sleep(0.01)
    thinker.join(timeout=0.2)
    assert results == []
    getattr(engine, signal)()
    thinker.join(timeout=30)
    assert results[0].move.hub_move in [move.hub_move for move in board.legal_moves()]


def test_a_win_is_reported_as_one(engine):
    result = engine.play(Board("english", "B:W18:B14"), Limit(depth=5), ponder=False)
    assert result.info["score"] == {"win": 1}


def test_the_default_variant_is_refused_by_name(engine, caplog):
    move, _ = engine.go(Board()._game.initial_hub_fen, depth=1)
    assert move == "none"
    assert "choose the variant english" in caplog.text
    caplog.clear()
