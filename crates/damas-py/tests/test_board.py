import copy
import pickle
import random

import pytest

import damas
from damas import Board

HUFF = {"capture": "huff"}


def leaves(board, depth):
    if depth == 1:
        return len(board.legal_moves)
    count = 0
    for move in board.legal_moves:
        board.push(move)
        count += leaves(board, depth - 1)
        assert board.pop() == move
    return count


@pytest.mark.parametrize(("variant", "count"), [("english", 7361), ("international", 27117)])
def test_push_and_pop_give_the_published_perft(variant, count):
    board = Board(variant)
    assert leaves(board, 5) == count
    assert board == Board(variant)


@pytest.mark.parametrize("variant", damas.variants())
def test_boards_and_moves_copy_and_pickle(variant):
    board, dice = Board(variant), random.Random(1)
    while not board.is_game_over() and len(board.move_stack) < 60:
        board.push(dice.choice(board.legal_moves))
    for twin in (pickle.loads(pickle.dumps(board)), copy.copy(board), copy.deepcopy(board)):
        assert twin == board
        twin.pop()
        assert twin != board
    assert pickle.loads(pickle.dumps(board.move_stack)) == board.move_stack


def test_the_huff_is_among_the_legal_moves():
    board = Board(fen="W:W1,10:B14,32", rules=HUFF)
    board.push("1-5")
    answers = [move for move in board.legal_moves if move.kind != "move"]
    assert [str(move) for move in answers] == ["huff:10", "demand"]
    assert pickle.loads(pickle.dumps(answers)) == answers
    board.push(answers[0])
    assert board.piece_map() == {"5": "white-man", "14": "black-man", "32": "black-man"}
    assert pickle.loads(pickle.dumps(board)).rules == HUFF


def test_a_move_from_another_moment_is_judged_afresh():
    board = Board("international")
    stale = board.parse_move("31-26")
    board.push("32-28")
    board.push("19-23")
    with pytest.raises(damas.IllegalMoveError, match="28"):
        board.push(stale)
    assert len(board.move_stack) == 2


def test_a_game_ends():
    board = Board(fen="W:W10:B14")
    board.push("10x19")
    assert (board.outcome().winner, board.outcome().reason) == (damas.WHITE, "no-pieces")
    assert board.legal_moves == []
    assert "<svg" in board._repr_svg_()


def test_errors_name_their_cause_in_either_language():
    with pytest.raises(damas.RulesError, match="international"):
        Board("internatonal")
    with pytest.raises(damas.RulesError, match="kings"):
        Board(rules={"kings": "swimming"})
    with pytest.raises(IndexError):
        Board().pop()
    with pytest.raises(TypeError):
        Board().push(7)
    with pytest.raises(damas.FenError, match="99") as english:
        Board(fen="W:W99:B1")
    damas.set_language("es")
    with pytest.raises(damas.FenError, match="99") as spanish:
        Board(fen="W:W99:B1")
    assert str(english.value) != str(spanish.value)
