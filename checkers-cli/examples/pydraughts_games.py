"""Play a game and a tournament from pydraughts: python pydraughts_games.py ENGINE GAMES.pdn"""

import argparse

from draughts import Board
from draughts.engine import HubEngine, Limit
from draughts.tournament import RoundRobin

LEVELS = ("easy", "medium", "hard")


def play_game(command: str) -> None:
    """The engine plays both sides."""
    engine = HubEngine(command)
    engine.configure({"skill": "medium"})
    engine.init()
    board = Board("english")  # The default is 10x10.
    while not board.is_over():
        result = engine.play(board, Limit(movetime=0.01), ponder=False)
        board.push(result.move)
    engine.quit()
    engine.kill_process()  # This also closes its pipes.
    print(" ".join(move.pdn_move for move in board.move_stack))
    print("Final position:", board.fen)


def play_tournament(command: str, pdn_file: str) -> None:
    """Each level meets each other one with both colours, on a clock of 1 s + 0.01 s a move."""
    players = [(command, "hub", {"skill": level}, None) for level in LEVELS]
    tournament = RoundRobin(
        pdn_file, players, start_time=1, increment=0.01, variant="english"
    )
    tournament.tags["GameType"] = (
        "21"  # pydraughts writes 10x10's number whatever the variant.
    )
    for level, points in zip(LEVELS, tournament.play(), strict=True):
        print(f"{level}: {points} points")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="the path of the checkers binary")
    parser.add_argument(
        "pdn_file", help="the tournament's games are appended to this file"
    )
    args = parser.parse_args()
    play_game(args.engine)
    play_tournament(args.engine, args.pdn_file)


if __name__ == "__main__":
    main()
