import pickle
from typing import Any

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from checkers_engine import Batch, Board, Engine, env

DOUBLE_JUMP = "W:W32:B19,27"


def test_arrays_have_their_shapes_and_outlive_a_step() -> None:
    batch = Batch(4096, seed=1)
    observations, masks = batch.observations, batch.masks
    assert (observations.shape, observations.dtype) == ((4096, 8, 8, 8), np.uint8)
    assert (masks.shape, masks.dtype) == ((4096, 128), bool)
    rewards, ended = batch.step(batch.random_actions())
    assert (rewards.shape, rewards.dtype, ended.dtype) == ((4096,), np.float32, bool)
    assert np.array_equal(observations, Batch(4096).observations)
    assert not np.array_equal(observations, batch.observations)


def test_a_seed_repeats_the_random_actions() -> None:
    one, same, other = (Batch(99, seed=seed).random_actions().tolist() for seed in (1, 1, 2))
    assert one == same != other
    assert set(one) == set(np.flatnonzero(Batch(1).masks))


@pytest.mark.parametrize(
    "actions",
    [
        [40, 0],
        [40, 128],
        [40, -88],
        [40, 2**32 + 40],
        [40, 2**70],
        np.array([40, 2**63 + 40], np.uint64),
        [40.0, 40.0],
        ["40", "40"],
        [40],
        [[40, 40]],
        40,
        None,
    ],
)
def test_a_bad_action_changes_no_game(actions: Any) -> None:
    batch = Batch(2)
    with pytest.raises(ValueError, match="action"):
        batch.step(actions)
    assert batch.board(0).ply() == batch.board(-1).ply() == 0


def test_actions_may_be_any_whole_numbers() -> None:
    for actions in [[40, 41], np.array([40, 0, 41], np.uint8)[::2], np.array([40, 41], ">i4")]:
        batch = Batch(2)
        batch.step(actions)
        assert [str(batch.board(game).peek()) for game in range(2)] == ["11-15", "11-16"]


@pytest.mark.parametrize("games", [0, -1, 10**12])
def test_an_impossible_size_is_refused(games: int) -> None:
    with pytest.raises(ValueError, match="the number of games must be"):
        Batch(games)


def test_the_engine_goes_on_from_mid_jump() -> None:
    # The king on 22 could capture too, but the man on 1 has begun, and must choose a way.
    start = Board("B:W6,14,15,18,24,26,27:B1,K22")
    batch = Batch(3, starts=[start])
    batch.step([1, 1, 1])
    actions, scores = Engine().analyse_batch(batch, depth=4, where=[True, False, True])
    assert (actions[1], np.isnan(scores).tolist()) == (-1, [False, True, False])
    assert batch.masks[0, actions[0]] and actions[0] == actions[2]


def test_the_teacher_agrees_with_analysis_on_any_number_of_threads() -> None:
    batch = Batch(40, seed=1)
    for _ in range(30):
        batch.step(batch.random_actions())
    actions, scores = Engine().analyse_batch(batch, depth=5)
    assert np.array_equal(Engine(threads=3).analyse_batch(batch, depth=5), (actions, scores))
    for game in np.flatnonzero(~batch.observations[:, 4].any(axis=(1, 2))):
        best = Engine().analyse(batch.board(game), depth=5)[0]
        assert scores[game] == pytest.approx(best.score)
        assert actions[game] == env(start=batch.board(game)).action_for(best.move)


def test_the_engine_beats_random_play_in_a_batch() -> None:
    batch, engine, winners = Batch(8, seed=1), Engine(4, seed=1), list[bool]()
    while len(winners) < 8:
        turns = batch.turns
        theirs = engine.play_batch(batch, nodes=2000, where=turns)
        rewards, _ = batch.step(np.where(turns, theirs, batch.random_actions()))
        winners.extend(turns[rewards > 0])
    assert all(winners)


# It remarks on any observation that comes with a mask, except in its own games.
@pytest.mark.filterwarnings("ignore:Observation")
def test_pettingzoo_accepts_the_environment() -> None:
    api_test(env(), num_cycles=1000)
    seed_test(env, num_cycles=500)


def test_a_jumper_acts_again_and_the_loser_is_told() -> None:
    game = env("ansi", start=Board(DOUBLE_JUMP))
    game.step(1)
    assert game.agent_selection == "player_1"
    waiting = game.observe("player_0")
    assert np.argwhere(waiting["observation"]).tolist() == [[0, 4, 5], [2, 5, 4], [4, 5, 4]]
    assert not waiting["action_mask"].any()
    with pytest.raises(ValueError, match="action 1 is not legal"):
        game.step(1)
    copied = pickle.loads(pickle.dumps(game))
    game.step(game.action_for("32x16"))
    rewards = {}
    for agent in game.agent_iter():
        _, rewards[agent], terminated, _, _ = game.last()
        assert terminated
        game.step(None)
    assert rewards == {"player_0": -1, "player_1": 1}
    assert np.array_equal(copied.observe("player_0")["observation"], waiting["observation"])
    assert copied.render() == str(Board(DOUBLE_JUMP))
