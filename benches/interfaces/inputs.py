"""Seeded inputs: games between two low levels, and positions from them."""

import random
from dataclasses import dataclass
from pathlib import Path

from checkers_engine import Board, Engine


@dataclass(frozen=True)
class Task:
    """One piece of work, which every interface that has the feature does alike."""

    name: str
    size: str
    file: Path
    nodes: int = 10**9
    runs: int = 1

    @property
    def words(self) -> list[str]:
        return self.file.read_text().split()


class Inputs:
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.random = folder, random.Random(seed)
        self.games = [self.play() for _ in range(100)]

    def play(self) -> list[str]:
        board, engine = Board(), Engine(4, seed=self.random.getrandbits(32))
        while not board.is_game_over():
            board.push(engine.play(board))
        return [str(move) for move in board.move_stack]

    def save(self, text: str, suffix: str = "txt") -> Path:
        path = self.folder / f"{len(list(self.folder.iterdir()))}.{suffix}"
        path.write_text(text)
        return path

    def positions(self, count: int) -> list[str]:
        """Middle games with a choice of moves."""
        fens: list[str] = []
        while len(fens) < count:
            board = Board()
            for move in self.random.choice(self.games)[: self.random.randrange(12, 30)]:
                board.push(move)
            fens += [board.fen()] * (len(board.legal_moves) > 3)
        return fens

    def moves(self, plies: int) -> str:
        """A game of this length. Both sides shun exchanges, so that it can last."""
        board = Board()
        while len(board.move_stack) < plies:
            moves = self.random.sample(board.legal_moves, len(board.legal_moves))
            for move in moves:
                board.push(move)
                if (
                    board.legal_moves
                    and not board.legal_moves[0].captured
                    or move == moves[-1]
                ):
                    break
                board.pop()
            if not board.legal_moves:
                board = Board()
        return " ".join(map(str, board.move_stack))

    def collection(self, games: int) -> Path:
        texts = (" ".join(self.games[at % len(self.games)]) for at in range(games))
        return self.save(
            "".join(f'[Black "Ann"]\n\n{text} *\n\n' for text in texts), "pdn"
        )

    def problems(self, count: int) -> Path:
        return self.save(
            "".join(f'[FEN "{fen}"] *\n' for fen in self.positions(count)), "pdn"
        )

    def tasks(self) -> list[Task]:
        few, many = (self.save("\n".join(self.positions(count))) for count in (5, 200))
        short, long = (self.save(self.moves(plies)) for plies in (60, 1000))
        return [
            Task("replay", "60 plies", short, runs=200),
            Task("replay", "1,000 plies", long, runs=20),
            Task("move", "200 at strength 6", many),
            Task("search", "200 of 1,000 nodes", many, 1_000),
            Task("search", "5 of 500,000 nodes", few, 500_000),
            Task("read", "10 games", self.collection(10), runs=50),
            Task("read", "10,000 games", self.collection(10_000)),
            Task("review", "60 plies", short, 10_000),
            Task("review", "1,000 plies", long, 1_000),
            Task("solve", "200 of 1,000 nodes", many, 1_000),
            Task("solve", "5 of 200,000 nodes", few, 200_000),
        ]
