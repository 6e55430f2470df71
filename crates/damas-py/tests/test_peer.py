"""The legal moves of random games, against py-draughts in the variants that both have."""

import random
from itertools import pairwise

import draughts
import pytest

from damas import Board

PEERS = {
    "international": draughts.StandardBoard,
    "giveaway": draughts.AntidraughtsBoard,
    "breakthrough": draughts.BreakthroughBoard,
    "frisian": draughts.FrisianBoard,
    "frysk": draughts.FryskBoard,
    "russian": draughts.RussianBoard,
    "brazilian": draughts.BrazilianBoard,
    "english": draughts.AmericanBoard,
}


def number(name):
    """py-draughts numbers every board from Black's side."""
    if name.isdigit():
        return int(name)
    return (8 - int(name[1])) * 4 + "abcdefgh".index(name[0]) // 2 + 1


def ours(move):
    return number(move.route[0]), number(move.route[-1]), frozenset(map(number, move.captured))


def theirs(move):
    route = move.square_list
    return route[0] + 1, route[-1] + 1, frozenset(square + 1 for square in move.captured_list)


def resting_king(board):
    """The square of a Frisian king that has had its three moves, a rule that py-draughts lacks."""
    last = board.move_stack[-2:-7:-2]
    has_men = f"{board.turn}-man" in board.piece_map().values()
    if len(last) < 3 or not has_men or any(move.captured or move.crowns for move in last):
        return None
    square = last[0].route[-1]
    is_one_piece = all(later.route[0] == move.route[-1] for later, move in pairwise(last))
    is_king = board.piece_map().get(square) == f"{board.turn}-king"
    return int(square) if is_one_piece and is_king else None


@pytest.mark.parametrize("variant", PEERS)
def test_the_same_moves(variant):
    dice, compared = random.Random(variant), 0
    for _ in range(20):
        peer = PEERS[variant]()
        # Its American board lets White begin, and leaves capturing optional.
        is_american = variant == "english"
        board = Board(variant, "W:W21-32:B1-12" if is_american else None)
        while not board.is_game_over() and not peer.game_over:
            expected = {theirs(move): move for move in peer.legal_moves}
            if is_american and any(captured for _, _, captured in expected):
                expected = {key: move for key, move in expected.items() if key[2]}
            if variant in ("frisian", "frysk") and (king := resting_king(board)):
                expected = {key: move for key, move in expected.items() if key[0] != king or key[2]}
            assert set(map(ours, board.legal_moves)) == set(expected), board.fen()
            move = dice.choice(board.legal_moves)
            board.push(move)
            peer.push(expected[ours(move)])
            compared += 1
    assert compared > 500
