import pytest

import damas
from damas.pdn import Reader, Record, parse

GAME = '[White "Peña"]\n[GameType "20"]\n1. 32-28 {centre} (1. 31-27) 19-23 2. 28x19 14x23 1-1\n'


def test_a_record_keeps_its_comments_and_variations():
    (record,) = parse(GAME)
    assert (record.tags["White"], record.result) == ("Peña", "draw")
    board = record.board()
    for move in record.mainline_moves():
        board.push(move)
    assert board == record.end()
    assert "{centre} (1. 31-27)" in str(record)


def test_a_board_is_written_with_its_house_rules_and_names_stay_text():
    board = damas.Board(rules={"capture": "huff"})
    board.push("10-14")
    record = Record(board, {"White": 'a"] [b'})
    record.result = "black"
    (again,) = parse(str(record))
    assert (again.end(), again.result, again.tags["White"]) == (board, "black", 'a"] [b')
    with pytest.raises(damas.DamasError):
        record.set_tag("no good", "x")


def test_a_faulty_game_does_not_cost_the_next(tmp_path):
    path = tmp_path / "games.pdn"
    path.write_bytes(('[GameType "20"]\n1. 32-10 *\n\n' + GAME).encode("cp1252"))
    games = Reader(path, encoding="windows-1252")
    with pytest.raises(damas.PdnError, match="32-10"):
        next(games)
    assert [game.tags["White"] for game in games] == ["Peña"]
    with pytest.raises(FileNotFoundError, match="absent"):
        Reader(tmp_path / "absent.pdn")
