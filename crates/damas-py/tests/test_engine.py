import signal
import threading

import pytest

import damas
from damas import Board, Engine, Tables


def test_a_search_gives_lines_that_can_be_played():
    board = Board("international")
    analysis = Engine().analyse(board, depth=6, lines=3)
    assert (analysis.depth, len(analysis.lines)) == (6, 3)
    assert analysis.best == analysis.lines[0].moves[0]
    for move in analysis.lines[0].moves:
        board.push(move)


def test_a_seed_fixes_a_levels_game():
    def game(seed):
        board, engine = Board(), Engine()
        while move := engine.play(board, level=2, seed=seed):
            board.push(move)
        return board

    assert game(1) == game(1) != game(2)
    with pytest.raises(damas.DamasError, match="level"):
        Engine().play(Board(), level=11)


def test_the_tables_know_an_ending(tmp_path):
    board, tables = Board(fen="W:WK1,K2:BK32"), Tables(tmp_path)
    tables.build(board, 3)
    assert tables.probe(board).result == "win"
    assert Engine(tables=tables).analyse(board, depth=2).lines[0].result == "win"


def test_an_endless_search_lets_other_threads_run_and_obeys_ctrl_c():
    # A process that was started in the background inherits a deaf ear to it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    engine = Engine()
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        engine.analyse(Board("international"), time=60)
    assert engine.analyse(Board(), depth=2).best in Board().legal_moves
