import io
import pickle
from pathlib import Path

import pytest

from checkers_engine import (
    Board,
    Engine,
    Game,
    Node,
    continuations,
    find_games,
    parse_pdn,
    read_pdn,
    write_pdn,
)

CLUB = """\
[Black "Inés Muñoz"] [White "Long"] [Result "1-0"]
{Club night} 1. 11-15! $1 {Best} ({Or} 1. 9-14 22-18 (1... 22-17) (1... 24-20 2. 5-9)) {Usual}
22-18 2. 15x22 25x18 1-0

[Black "Longley"] [White "Munoz"] 1. 11-15 23-19 1/2-1/2
"""
FAULTY = '[Event "Typo"]\n1. 11-15 22-17 2. 8-11 17-22 3. 9-13 {Kept} *\n'


def club() -> Game:
    return next(parse_pdn(CLUB))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_in_any_encoding(encoding: str) -> None:
    Path("club.pdn").write_bytes(CLUB.replace("\n", "\r\n").encode(encoding))
    first, second = read_pdn("club.pdn")
    assert first.tags == {"Black": "Inés Muñoz", "White": "Long", "Result": "1-0"}
    assert list(map(str, second.moves)) == ["11-15", "23-19"]
    assert str(next(read_pdn(io.StringIO("\ufeff" + CLUB)))) == str(first)


def test_the_tree_has_comments_and_variations() -> None:
    game = club()
    main, other = game.variations
    assert (game.comment, main.comment, main.mark, main.nags) == (
        "Club night",
        "Best Usual",
        "!",
        {1},
    )
    assert (other.starting_comment, other.parent, game.next()) == ("Or", game, main)
    assert [str(node.move) for node in other.variations] == ["22-18", "22-17", "24-20"]
    assert {node.parent for node in other.variations} == {other}
    assert list(map(str, other.variations[2].end().board().move_stack)) == ["9-14", "24-20", "5-9"]
    assert game.end().board().move_stack == game.moves == [node.move for node in game.mainline()]
    assert pickle.loads(pickle.dumps(other)).board() == other.board()


def test_changes_are_written_and_the_rest_stays() -> None:
    game = club()
    game.tags |= {"Event": 'The "Open"', "Result": "0-1"}
    del game.headers["White"]
    game.end().add_variation("12-16", comment="New").mark = "?"
    game.variations[1].add_line(["23-19", "5-9"])
    game.comment = ""
    with pytest.raises(ValueError, match="no piece on 13"):
        game.add_line(["10-14", "13-9"])
    write_pdn("out.pdn", [game])
    (again,) = read_pdn("out.pdn")
    assert again.tags == {"Black": "Inés Muñoz", "Event": 'The "Open"', "Result": "0-1"}
    assert " ".join(str(again).split("\n\n")[1].split()) == (
        "1. 11-15! $1 {Best} ({Or} 1. 9-14 22-18 (1... 22-17) (1... 24-20 2. 5-9) "
        "(1... 23-19 2. 5-9)) {Usual} 22-18 2. 15x22 25x18 3. 12-16? {New} *"
    )


def test_a_board_becomes_a_game() -> None:
    board = Board("B:W18:B14")
    board.push("14x23")
    game = Game.from_board(board)
    assert game.tags == {"Result": "1-0", "FEN": "B:W18:B14"}
    assert next(parse_pdn(str(game))).end().board() == board
    game.tags["FEN"] = "B:W19:B14"
    with pytest.raises(ValueError, match="the FEN tag follows from the moves"):
        str(game)


def test_a_game_with_a_fault_is_reported_and_loses_nothing() -> None:
    with pytest.raises(ValueError, match="line 2: game 1: White's move 2, 17-22, is illegal"):
        list(parse_pdn(FAULTY + CLUB, strict=True))
    with pytest.warns(UserWarning, match="17-22"):
        game, *rest = parse_pdn(FAULTY + CLUB)
    assert (len(game.moves), len(game.errors), len(rest)) == (3, 1, 2)
    assert str(game) == str(pickle.loads(pickle.dumps(game))) == FAULTY
    game.tags["Event"] = "Changed"
    assert "Changed" in str(game) and "3. 9-13 {Kept}" in str(game)


def test_what_is_not_pdn_is_refused() -> None:
    with pytest.raises(ValueError, match="not text"):
        list(parse_pdn(bytes(range(256))))
    with pytest.raises(FileNotFoundError):
        read_pdn("absent.pdn")


def test_a_file_is_replaced_whole_or_not_at_all() -> None:
    write_pdn("club.pdn", parse_pdn(CLUB))
    with pytest.raises(ValueError, match="illegal"):
        write_pdn("club.pdn", parse_pdn(CLUB + CLUB + FAULTY, strict=True))
    write_pdn("club.pdn", read_pdn("club.pdn"))
    assert list(map(str, read_pdn("club.pdn"))) == list(map(str, parse_pdn(CLUB)))
    assert [path.name for path in Path().iterdir()] == ["club.pdn"]


def test_variations_nest_only_so_deep() -> None:
    node: Node = Game(Board("B:WK32:BK1"))
    with pytest.raises(ValueError, match="nested too deep"):
        for move in 50 * ["1-5", "32-28", "5-1", "28-32"]:
            node.add_variation(move)
            node = node.add_variation(move)


def test_games_are_found_and_counted() -> None:
    first, second = games = list(parse_pdn(CLUB))
    assert list(find_games(games, player="munoz")) == games
    assert list(find_games(games, player=["munoz", "long"], winner="ines")) == [first]
    assert list(find_games(games, result="draw", tags={"White": "Muñoz"})) == [second]
    assert list(find_games(games, opening="Single Corner", loser="Long")) == [first]
    assert list(find_games(games, position=second.end().board())) == [second]
    (usual,) = continuations(games, Board())
    assert (str(usual.move), usual.games, usual.wins, usual.score) == ("11-15", 2, 1, 0.75)


def test_a_mistake_is_found_and_written_once() -> None:
    game = next(parse_pdn('[FEN "B:W14:B1"] 1. 1-5 {Mine} 14-10'))
    engine, before = Engine(), str(game)
    mistake, reply = engine.review(game, nodes=10_000)
    assert (mistake.mark, str(mistake.better[0]), reply.mark) == ("?", "1-6", "")
    annotated = engine.annotate(game, nodes=10_000)
    assert annotated.variations[1].move == mistake.better[0]
    assert "{Mine}" in str(annotated) and str(game) == before
    assert str(engine.annotate(annotated, nodes=10_000)) == str(annotated)
