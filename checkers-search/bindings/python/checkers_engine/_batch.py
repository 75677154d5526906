"""Many games at once, as NumPy arrays."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Final, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import Board

ACTIONS: Final = 128
OBSERVATION: Final = (8, 8, 8)


class Batch:
    """Games that each make one hop at a time: a step, or one jump of a capture.

    A game that ends starts again, from the usual start or from the next of `starts`. The `seed`
    is that of `random_actions`.

    Everything is from the mover's side: for White the board is turned round. An action is
    `4 * (square - 1) + direction`, where the directions are down-left, down-right, up-left and
    up-right, and the mover's men go down. A step never changes an array that was given out.
    """

    def __init__(
        self, games: int, seed: int | None = None, *, starts: Iterable[Board] | None = None
    ) -> None:
        seed = None if seed is None else operator.index(seed) % 2**64
        self._batch = _native.Batch(games, [Board()] if starts is None else list(starts), seed)
        self._games = operator.index(games)
        self._observations: NDArray[np.uint8] | None = None
        self._masks: NDArray[np.bool_] | None = None

    def __len__(self) -> int:
        return self._games

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} games>"

    @property
    def observations(self) -> NDArray[np.uint8]:
        """By game, plane, row and column. The eight planes are:

        0, 1: the mover's men, and kings
        2, 3: the other side's
        4: the piece that is in mid-jump
        5: everywhere, the plies with no capture and no man moved; 80 is a draw
        6: everywhere, how often the position has occurred before; 2 is a draw
        7: where a king's step would bring a position back, how often that one has occurred
        """
        if self._observations is None:
            planes = np.frombuffer(self._batch.observations(), np.uint8)
            self._observations = planes.reshape(-1, *OBSERVATION)
        return self._observations

    @property
    def masks(self) -> NDArray[np.bool_]:
        """By game and action, whether it is legal."""
        if self._masks is None:
            self._masks = np.frombuffer(self._batch.masks(), np.bool_).reshape(-1, ACTIONS)
        return self._masks

    @property
    def turns(self) -> NDArray[np.bool_]:
        """Who is to move in each game, `BLACK` or `WHITE`. In mid-jump it stays the same."""
        return np.frombuffer(self._batch.turns(), np.bool_)

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, each as likely as the others."""
        return np.frombuffer(self._batch.random_actions(), np.int64)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Makes one hop in each game, and gives the rewards and which games have ended.

        A reward is for the side that made the hop: 1 if it has won, and otherwise 0. No hop loses
        at once. A bad action raises `ValueError`, and changes no game.
        """
        numbers = np.asarray(actions)
        if numbers.shape != (len(self),):
            raise ValueError(f"expected {len(self)} actions, not the shape {numbers.shape}")
        if numbers.dtype.kind not in "iu":
            raise ValueError(f"actions are whole numbers below {ACTIONS}, not {numbers.dtype}")
        rewards, ended = self._batch.step(numbers.astype(np.int64, copy=False).tobytes())
        self._observations = self._masks = None
        return np.frombuffer(rewards, np.float32), np.frombuffer(ended, np.bool_)

    def board(self, game: SupportsIndex) -> Board:
        """A copy of one game, with its whole moves. A jump under way is not among them."""
        return self._batch.board(range(len(self))[game])
