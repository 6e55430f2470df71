import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import damas
from damas import Board
from damas.env import Batch
from damas.pettingzoo import Environment

STARTS = [Board(variant) for variant in damas.variants()] + [Board(rules={"capture": "huff"})]


def enter(batch, step, move):
    """Plays a move in a batch of one, by the names of its legal actions."""
    plies = len(batch.board(0).move_stack)
    hops = [f"{a}-{b}" for a, b in zip(move.route, move.route[1:], strict=False)] or [str(move)]
    for name in [*hops, "stop"]:
        if len(batch.board(0).move_stack) == plies:
            legal = {batch.describe(0, it): it for it in np.flatnonzero(step.masks[0])}
            step = batch.step([legal[name]])
    return step


@pytest.mark.parametrize("start", STARTS, ids=repr)
def test_every_move_of_a_random_game_has_its_actions(start):
    for seed in range(3):
        board, dice = start.copy(), random.Random(seed)
        batch = Batch(board, 1, restart=False, max_plies=10_000)
        step = batch.reset()
        while moves := board.legal_moves:
            first_hops = {"-".join(move.route[:2]) or str(move) for move in moves}
            assert first_hops <= {batch.describe(0, it) for it in np.flatnonzero(step.masks[0])}
            assert step.observations.sum() == len(board.piece_map())
            actor, move = board.turn, dice.choice(moves)
            step = enter(batch, step, move)
            board.push(move)
            assert batch.board(0) == board
        assert step.terminated[0] and not step.masks.any()
        assert step.rewards[0] == {actor: 1, None: 0}.get(board.outcome().winner, -1)


def test_both_sides_see_the_same_position_alike():
    white, black = (Batch(Board(fen=f"{side}:W1-12:B21-32"), 1).reset() for side in "WB")
    assert (white.observations == black.observations).all() and (white.masks == black.masks).all()
    assert (white.players[0], black.players[0]) == (0, 1)
    assert white.observations[0, 0, :3].sum() == 12


def test_a_capture_under_way_is_shown():
    batch = Batch(Board(fen="W:W1:B5,14,32"), 1)
    planes = batch.step(batch.sample()).observations[0]
    assert [int(plane.sum()) for plane in planes] == [1, 0, 3, 0, 1, 1]
    assert planes[0, 2, 5] == planes[4, 2, 5] == planes[5, 1, 6] == 1


def test_a_seed_fixes_a_run_in_which_games_restart():
    def run(seed):
        batch = Batch(Board(), 64, random_plies=4, max_plies=60)
        steps = [batch.reset(seed)] + [batch.step(batch.sample()) for _ in range(100)]
        assert all(step.masks.any(axis=1).all() for step in steps)
        assert any(it.terminated.any() for it in steps) and any(it.truncated.any() for it in steps)
        return np.stack([step.observations for step in steps])

    assert (run(1) == run(1)).all() and (run(1) != run(2)).any()


def test_an_illegal_action_steps_no_game():
    batch = Batch(Board(), 3)
    actions = batch.sample()
    for bad in (0, -1, 1 << 40):
        actions[2] = bad
        with pytest.raises(damas.IllegalMoveError, match="Game 2"):
            batch.step(actions)
    with pytest.raises(damas.DamasError, match="shape"):
        batch.step([1])
    assert batch.board(0) == Board()


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoo_accepts_the_environment():
    api_test(Environment(Board("international"), render_mode="ansi"), num_cycles=500)
    seed_test(lambda: Environment(random_plies=4), num_cycles=100)
