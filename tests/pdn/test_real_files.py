"""`checkers pdn` on real files, against their known final positions and against pydraughts."""

import csv
import json
import subprocess
from pathlib import Path

import pytest
from draughts import Board, Move
from draughts.PDN import PDNReader, PDNWriter

ROOT = Path(__file__).resolve().parents[2]
GAMES = ROOT.parent / "shared" / "games"

with (GAMES / "finals.tsv").open() as table:
    FINALS = [
        row for row in csv.reader(table, delimiter="\t") if not row[0].startswith("#")
    ]
FILES = sorted({row[0] for row in FINALS})


def pdn(*args, data):
    command = [ROOT / "target" / "release" / "checkers", "pdn", *args, "-"]
    return subprocess.run(
        command, input=data, capture_output=True, check=False, timeout=60
    ).stdout


def checked(data):
    return [json.loads(line) for line in pdn("check", "--json", data=data).splitlines()]


def finals(name):
    return [(int(plies), final) for file, _, plies, final in FINALS if file == name]


def assert_finals(data, name):
    for row, (plies, final) in zip(checked(data), finals(name), strict=True):
        assert row["plies"] == plies, row
        if final.startswith("illegal"):
            assert f"{final.split()[1]}, is illegal" in row["error"]
        else:
            assert (row["fen"], row["error"]) == (final, None)


def pieces(fen):
    turn, *sides = fen.split(":")
    return turn, {
        (side[0], piece) for side in sides for piece in side[1:].split(",") if piece
    }


def replayed_by_pydraughts(data):
    for game in PDNReader(pdn_text=data.decode()).games:
        board = Board(game.variant)
        for move in game.moves:
            board.push(Move(board, pdn_move=move))
        yield len(game.moves), pieces(board.fen)


def test_the_table_is_whole():
    assert len(FINALS) == 1093


@pytest.mark.parametrize("name", FILES)
def test_every_game_reaches_its_final_position(name):
    assert_finals((GAMES / name).read_bytes(), name)


@pytest.mark.parametrize("name", FILES)
def test_normalize_keeps_every_game_and_changes_nothing_twice(name):
    once = pdn("normalize", data=(GAMES / name).read_bytes())
    assert_finals(once, name)
    assert pdn("normalize", data=once) == once


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [("utf-8-sig", ""), ("utf-16", ""), ("utf-16-be", "\ufeff"), ("cp1252", "")],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_the_way_a_file_is_saved_changes_nothing(encoding, mark, ending):
    text = (GAMES / "tricks.pdn").read_text().replace("white", "“whité”")
    saved = (mark + text).replace("\n", ending).encode(encoding)
    assert pdn("normalize", data=saved) == pdn("normalize", data=text.encode()) != b""


def test_whole_names_are_found_and_a_faulty_game_is_searched():
    games = (GAMES / "tinsley.pdn").read_bytes()
    assert pdn("find", "--count", "--player", "Lee", data=games) == b"0\n"
    assert pdn("find", "--count", "--player", "Chamblee", data=games) == b"39\n"
    assert pdn("find", "--count", data=games) == b"724\n"


def test_no_move_that_draws_is_blamed_in_a_game_that_goes_on():
    games = (GAMES / "tinsley.pdn").read_bytes()
    game = pdn(
        "find", "--event", "London 1992, game 5", "--loser", "tinsley", data=games
    )
    assert len(checked(game)) == 1
    annotated = b" ".join(pdn("annotate", "--nodes", "100000", data=game).split())
    assert b"Drawn by repetition" in annotated.split(b" 38. ")[1].split(b" 39. ")[0]
    assert b" 40. 17-14 {" in annotated


def test_another_variant_is_named():
    rows = checked((GAMES / "international-10x10.pdn").read_bytes())
    assert ["international draughts" in row["error"] for row in rows] == [True] * 13


def test_pydraughts_reads_normalized_games():
    normalized = pdn("normalize", data=(GAMES / "oca.pdn").read_bytes())
    expected = [(plies, pieces(fen)) for plies, fen in finals("oca.pdn")]
    assert list(replayed_by_pydraughts(normalized)) == expected


def test_pydraughts_reads_an_annotated_game():
    first_game = (GAMES / "oca.pdn").read_bytes().split(b"\n\n")[0]
    annotated = pdn("annotate", "--time", "0.02", data=first_game)
    assert b"??" in annotated
    plies, fen = finals("oca.pdn")[0]
    assert list(replayed_by_pydraughts(annotated)) == [(plies, pieces(fen))]


def test_a_pydraughts_tournament_game_is_read():
    board = Board("english")
    while board.winner() is None:
        board.push(board.legal_moves()[0])
    written = PDNWriter(
        "", board, tags={"GameType": "20"}, game_ending="2-0"
    ).pdn_text.encode()
    [row] = checked(written)
    assert (pieces(row["fen"]), row["error"]) == (pieces(board.fen), None)
    assert b'[Result "0-1"]' in pdn("normalize", data=written)
