"""One game for PettingZoo."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._batch import ACTIONS, OBSERVATION
from ._native import Board, Episode, Move

Observation = dict[str, NDArray[np.uint8] | NDArray[np.int8]]

# Black moves first, and is False.
AGENTS = ("player_0", "player_1")
RENDER_MODES = ["ansi", "human"]
# The greatest value in each plane.
HIGHEST = np.array([1, 1, 1, 1, 1, 80, 2, 2], np.uint8)[:, None, None]


class CheckersEnv(AECEnv[str, Observation, int | None]):  # type: ignore[misc]  # It has no types.
    """`player_0` is Black. A win is worth 1 and a loss -1. A jumper that must go on acts again."""

    metadata = {  # noqa: RUF012 - PettingZoo declares it so.
        "name": "checkers_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, render_mode: str | None, start: Board) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}")
        self._start = Board.copy(start)
        if start.is_game_over():
            raise ValueError("the start is a finished game")
        self.render_mode = render_mode
        self.possible_agents = list(AGENTS)
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in AGENTS}
        self.observation_spaces = {agent: _observation_space() for agent in AGENTS}
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts again. Nothing in the game is left to chance, so the seed is not used."""
        self._episode = Episode(self._start)
        self._actions: list[int] = []
        self.agents = list(AGENTS)
        self.agent_selection = AGENTS[self._start.turn]
        self.rewards = dict.fromkeys(AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}
        self._skip_agent_selection = None

    def observe(self, agent: str) -> Observation:
        """The board from this agent's side, and its legal actions."""
        planes = np.frombuffer(self._episode.observation(), np.uint8).reshape(OBSERVATION)
        mask = np.frombuffer(self._episode.mask(), np.int8)
        if AGENTS.index(agent) != self.board.turn:
            planes, mask = planes[[2, 3, 0, 1, 4, 5, 6, 7], ::-1, ::-1], np.zeros_like(mask)
        return {"observation": planes, "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Makes one hop. An illegal one raises `ValueError`, and changes nothing."""
        if not self.agents:
            raise ValueError("the game is over: call reset()")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError("None is the action only once the game is over")
        self._episode.step(action)
        self._actions.append(int(action))
        board = self.board
        self.agent_selection = AGENTS[board.turn]
        if outcome := board.outcome():
            self.terminations = dict.fromkeys(AGENTS, True)
            if outcome.winner is not None:
                self.rewards = {AGENTS[outcome.winner]: 1.0, AGENTS[not outcome.winner]: -1.0}
                self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The board before any jump under way: printed for `human`, and otherwise returned."""
        if self.render_mode != "human":
            return str(self.board)
        print(self.board)
        return None

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_episode": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._episode = Episode(self._start)
        for action in self._actions:
            self._episode.step(action)

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def board(self) -> Board:
        """A copy of the game, with its whole moves. A jump under way is not among them."""
        return self._episode.board()

    def action_for(self, move: Move | str) -> int:
        """The next action of a move of `board`, such as the engine's."""
        action = self._episode.action_for(move)
        if action is None:
            raise ValueError(f"{move} cannot be played now")
        return action


def _observation_space() -> spaces.Dict:
    planes = spaces.Box(0, np.broadcast_to(HIGHEST, OBSERVATION), dtype=np.uint8)
    mask = spaces.Box(0, 1, (ACTIONS,), np.int8)
    return spaces.Dict({"observation": planes, "action_mask": mask})
