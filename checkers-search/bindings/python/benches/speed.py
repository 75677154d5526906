"""The package's speed by CPU time, beside OpenSpiel's and pydraughts' if they are installed.

The programs take turns, so that a machine whose speed drifts treats them alike.
"""

import argparse
import importlib.util
import os
import random
import time
from collections.abc import Callable, Sequence

# NumPy's idle threads would count as our time.
os.environ["OMP_NUM_THREADS"] = "1"

import numpy as np

from checkers_engine import Batch, Board, read_pdn

# A job does some work, and says how much.
Job = Callable[[], int]


def random_games() -> int:
    plies = 0
    for _ in range(2000):
        board = Board()
        while not board.is_game_over():
            board.push(random.choice(board.legal_moves))
            plies += 1
    return plies


def spiel_games(with_tensors: bool = False) -> int:
    import pyspiel

    game, steps = pyspiel.load_game("checkers"), 0
    for _ in range(300):
        state = game.new_initial_state()
        while not state.is_terminal():
            if with_tensors:
                state.observation_tensor()
            state.apply_action(random.choice(state.legal_actions()))
            steps += 1
    return steps


def batch_steps() -> int:
    batch, steps = Batch(4096, seed=1), 200
    for _ in range(steps):
        _ = batch.observations, batch.masks
        batch.step(batch.random_actions())
    return steps * len(batch)


def replay(path: str) -> int:
    plies = 0
    for game in read_pdn(path):
        board = game.board()
        for move in game.moves:
            board.push(move)
        plies += board.ply()
    return plies


def pydraughts_replay(path: str, shares: int) -> Job:
    """It takes minutes, so each call replays the next share of the games. The first reads them."""
    import draughts
    from draughts.PDN import PDNReader

    games: list[Sequence[str]] = []
    turns = iter(range(shares))

    def job() -> int:
        if not games:
            games.extend(game.moves for game in PDNReader(filename=path).games)
        plies = 0
        for moves in games[next(turns) :: shares]:
            board = draughts.Board("english")
            for written in moves:
                try:
                    board.push(draughts.Move(board, pdn_move=written))
                except (ValueError, KeyError, IndexError):
                    break
                plies += 1
        return plies

    return job


def compare(title: str, ours: Job, peer: str, theirs: Job | None, turns: int) -> None:
    jobs = [ours] if theirs is None else [ours, theirs]
    work, seconds = np.zeros(len(jobs)), np.zeros(len(jobs))
    for _ in range(turns):
        for place, job in enumerate(jobs):
            start = time.process_time()
            work[place] += job()
            seconds[place] += time.process_time() - start
    rate, *other = work / seconds
    beside = f"{other[0]:,.0f}, {rate / other[0]:,.1f} times" if other else "is not installed"
    print(f"{title} a second: {rate:,.0f}; {peer} {beside}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pdn", nargs="?", help="a file of games to read and replay")
    parser.add_argument("--turns", type=int, default=10, help="how often each program runs")
    args = parser.parse_args()
    random.seed(1)

    has_spiel = importlib.util.find_spec("pyspiel") is not None
    if has_spiel:
        spiel_games()
    plain, tensors = (spiel_games, lambda: spiel_games(True)) if has_spiel else (None, None)
    compare("Random games, plies", random_games, "OpenSpiel", plain, args.turns)
    compare("Batch(4096), steps", batch_steps, "OpenSpiel", tensors, args.turns)
    if args.pdn:
        has_peer = importlib.util.find_spec("draughts") is not None
        theirs = pydraughts_replay(args.pdn, args.turns) if has_peer else None
        compare("PDN replayed, plies", lambda: replay(args.pdn), "pydraughts", theirs, args.turns)


if __name__ == "__main__":
    main()
