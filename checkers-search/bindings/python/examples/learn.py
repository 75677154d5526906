"""A small network learns checkers from a `Batch`, with the engine as its teacher.

It then plays, with no search, against a random player and up the ladder. It needs only NumPy.
"""

import argparse
import os
import time
from collections.abc import Callable

# One core. NumPy reads this as it is imported.
os.environ["OMP_NUM_THREADS"] = "1"

import numpy as np
from numpy.typing import NDArray

from checkers_engine import Batch, Engine, ballots

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Player = Callable[[Batch, Bools], Ints]

REACH = 5
HIDDEN = 96
GAMES = 256
LESSONS = 8
REMEMBERED = 600


def surroundings() -> Ints:
    """For each action, the squares around its piece, mirrored so that it always goes left.

    The network judges every action by these, so what it learns on one square serves on all.
    """
    offsets = range(-REACH, REACH + 1)
    down, right = np.array([(r, c) for r in offsets for c in offsets if (r + c) % 2 == 0]).T
    square, direction = np.divmod(np.arange(128)[:, None], 4)
    rows = square // 4 + down
    columns = 2 * (square % 4) + 1 - square // 4 % 2 + np.where(direction % 2, -right, right)
    is_on_board = (rows >= 0) & (rows < 8) & (columns >= 0) & (columns < 8)
    return np.where(is_on_board, 8 * rows + columns, 64)


SURROUNDINGS = surroundings()
INPUTS = 5 * SURROUNDINGS.shape[1]


def squares(batch: Batch) -> NDArray[np.uint8]:
    """By game and square, one of five marks: the four kinds of piece, or being off the board."""
    marks = np.zeros((len(batch), 65, 5), np.uint8)
    marks[:, :64, :4] = batch.observations[:, :4].reshape(-1, 4, 64).transpose(0, 2, 1)
    marks[:, 64, 4] = 1
    return marks


class Network:
    """Scores each legal action with one hidden layer. It is trained with Adam."""

    def __init__(self, rng: np.random.Generator) -> None:
        # The second array is the hidden layer's bias, for hops forwards and backwards.
        shapes = [(INPUTS, HIDDEN), (2, HIDDEN), (HIDDEN,)]
        self.weights = [0.1 * rng.standard_normal(shape, np.float32) for shape in shapes]
        self.means = [np.zeros_like(weights) for weights in self.weights]
        self.squares = [np.ones_like(weights) for weights in self.weights]

    def judge(self, marks: NDArray[np.uint8], masks: Bools) -> tuple[Floats, Floats, Floats]:
        """The logits by game and action; and for each legal action, the inputs and hidden layer."""
        games, actions = masks.nonzero()
        around = marks.reshape(-1, 5).take(65 * games[:, None] + SURROUNDINGS[actions], axis=0)
        inputs = around.reshape(-1, INPUTS).astype(np.float32)
        first, bias, second = self.weights
        hidden = np.maximum(inputs @ first + bias[actions % 4 // 2], 0)
        logits = np.full(masks.shape, -np.inf, np.float32)
        logits[masks] = hidden @ second
        return logits, inputs, hidden

    def play(self, batch: Batch, _turn: Bools | None = None) -> Ints:
        actions: Ints = self.judge(squares(batch), batch.masks)[0].argmax(axis=1)
        return actions

    def learn(self, marks: NDArray[np.uint8], masks: Bools, taught: Ints, rate: float) -> None:
        """One step down the cross-entropy between its choices and the teacher's."""
        logits, inputs, hidden = self.judge(marks, masks)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        errors = odds / odds.sum(axis=1, keepdims=True)
        errors[np.arange(len(taught)), taught] -= 1
        back = np.outer(errors[masks], self.weights[2]) * (hidden > 0)
        ways = np.eye(2, dtype=np.float32)[masks.nonzero()[1] % 4 // 2]
        slopes = [inputs.T @ back, ways.T @ back, errors[masks] @ hidden]
        for weights, mean, square, slope in zip(self.weights, self.means, self.squares, slopes):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-6)


def train(rounds: int) -> Network:
    rng = np.random.default_rng(1)
    network, teacher, batch = Network(rng), Engine(tables=False), Batch(GAMES, seed=1)
    memory: list[tuple[NDArray[np.uint8], Bools, Ints]] = []
    for done in range(rounds):
        has_choice = batch.masks.sum(axis=1) > 1
        taught, _scores = teacher.analyse_batch(batch, depth=2, where=has_choice)
        memory.append((squares(batch)[has_choice], batch.masks[has_choice], taught[has_choice]))
        for age in rng.choice(min(len(memory), REMEMBERED), LESSONS):
            marks, masks, taught = memory[-1 - int(age)]
            network.learn(marks, masks, taught, rate=0.004 * (1 - done / rounds))
        # It makes its own moves, so that it is taught in the positions that it gets into.
        explores = rng.random(GAMES) < 0.15
        batch.step(np.where(explores, batch.random_actions(), network.play(batch)))
    return network


def match(ours: Player, theirs: Player, games: int) -> tuple[int, int, int]:
    """Our wins, draws and losses, from each ballot with either colour."""
    starts = [ballot.board() for ballot in ballots() if ballot.in_deck for _colour in range(2)]
    batch, colours = Batch(games, seed=2, starts=starts), np.arange(games) % 2 == 1
    results, playing = np.zeros(games), np.ones(games, bool)
    while playing.any():
        is_ours = batch.turns == colours
        asked = playing & ~is_ours
        rewards, ended = batch.step(np.where(asked, theirs(batch, asked), ours(batch, is_ours)))
        results += np.where(is_ours, rewards, -rewards) * playing
        playing &= ~ended
    return int((results > 0).sum()), int((results == 0).sum()), int((results < 0).sum())


def ladder_step(strength: int) -> Player:
    engine = Engine(strength, seed=3)
    return lambda batch, turn: engine.play_batch(batch, where=turn)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1500, help="hops of each game to learn from")
    parser.add_argument("--games", type=int, default=100, help="games against each step")
    args = parser.parse_args()

    network = train(args.rounds)
    print(f"Learned from {args.rounds * GAMES:,} positions in {time.process_time():.0f} s of CPU.")
    wins, draws, losses = match(network.play, lambda batch, _: batch.random_actions(), 1000)
    print(f"Against a random player: {wins} wins, {draws} draws, {losses} losses.")

    reached = 0
    for strength in range(1, 13):
        wins, draws, losses = match(network.play, ladder_step(strength), args.games)
        print(f"Against step {strength}: {wins} wins, {draws} draws, {losses} losses.")
        if wins < losses:
            break
        reached = strength
    print(f"It has reached step {reached} of 12." if reached else "It is still below step 1 of 12.")


if __name__ == "__main__":
    main()
