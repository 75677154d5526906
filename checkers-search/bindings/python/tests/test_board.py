import copy
import pickle
import re
from xml.etree import ElementTree

import pytest

from checkers_engine import BLACK, KING, MAN, WHITE, Board, Outcome, Piece, Termination, ballots

SHUFFLE = ["1-5", "32-28", "5-1", "28-32"]


def played(fen: str | None, moves: list[str]) -> Board:
    board = Board(fen)
    for move in moves:
        board.push(move)
    return board


def test_moves_are_pushed_and_popped() -> None:
    board = Board()
    assert " ".join(map(str, board.legal_moves)) == "9-13 9-14 10-14 10-15 11-15 11-16 12-16"
    first = board.push_san("11-15")
    board.push(board.find_move(22, 18))
    assert (board.turn, board.ply(), board.fullmove_number) == (BLACK, 2, 2)
    assert (board.opening_name(), board.is_capture("15-22")) == ("Single Corner", True)
    assert board.move_stack == [first, board.peek()]
    assert [str(board.pop()), board.turn, board.pop()] == ["22-18", WHITE, first]
    with pytest.raises(IndexError):
        board.pop()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("9-13", "cannot play 9-13: a capture is compulsory: 15x22"),
        ("e2e4", "cannot read 'e2e4': expected a move"),
        ("11-33", "there is no square 33"),
        ("", "expected a move"),
        ("\ud800", "surrogates"),
        ("1-" * 9999, "at most 10 squares"),
    ],
    ids=range(6),
)
def test_a_bad_move_says_why_and_changes_nothing(text: str, message: str) -> None:
    board = played(None, ["11-15", "22-18"])
    before = pickle.dumps(board)
    with pytest.raises(ValueError, match=re.escape(message)):
        board.push(text)
    assert pickle.dumps(board) == before
    assert not board.is_legal(text)


def test_other_bad_input_is_refused() -> None:
    board = Board("W:W21:B1")
    with pytest.raises(ValueError, match="there is no piece on 9"):
        board.push(Board().legal_moves[0])
    with pytest.raises(TypeError, match="expected a Move"):
        board.push(7)  # type: ignore[arg-type]
    with pytest.raises(ValueError, match="White's pieces is missing"):
        board.set_fen("B:B1")
    with pytest.raises(ValueError, match="from 1 to 32, not 0"):
        board.piece_at(0)
    assert board.fen() == "W:W21:B1"


def test_captures_with_the_same_ends_are_told_apart() -> None:
    board = Board("B:W6,7,14,15:B2")
    left, right = sorted(board.legal_moves, key=lambda move: move.path)
    assert (str(left), left.path, left.captured) == ("2x9x18", (2, 9, 18), (6, 14))
    assert (right.from_square, right.to_square) == (2, 18)
    assert len({left, right, pickle.loads(pickle.dumps(left)), copy.deepcopy(right)}) == 2
    with pytest.raises(ValueError, match="ambiguous"):
        board.push("2x18")
    assert Board("B:W6,14:B2").san(left) == "2x18"


def test_every_way_to_end() -> None:
    endings = {
        Outcome(Termination.NO_PIECES, BLACK): played("B:W18:B14", ["14x23"]),
        Outcome(Termination.NO_MOVES, WHITE): Board("B:WK32:B28"),
        Outcome(Termination.THREEFOLD_REPETITION, None): played("B:WK32:BK1", 2 * SHUFFLE),
        Outcome(Termination.FORTY_MOVES, None): played("B:WK32:BK1:H79", ["1-5"]),
    }
    for (outcome, board), result in zip(endings.items(), ["1-0", "0-1", "1/2-1/2", "1/2-1/2"]):
        assert (board.outcome(), board.is_game_over()) == (outcome, True)
        assert outcome.result() == board.result() == result
    assert str(Board("B:WK32:B28").outcome()) == "White wins: Black cannot move"
    assert (Board().outcome(), Board().result()) == (None, "*")


def test_copies_keep_the_history_and_the_count() -> None:
    board = played("B:WK32:BK1:H70", SHUFFLE)
    assert (board.fen(), repr(board)) == ("B:WK32:BK1", "Board('B:WK32:BK1:H74')")
    pickled = [pickle.loads(pickle.dumps(board, protocol)) for protocol in (0, 2, 5)]
    for other in [board.copy(), copy.copy(board), copy.deepcopy(board), *pickled]:
        assert (other, hash(other), other.move_stack) == (board, hash(board), board.move_stack)
        assert (other.halfmove_clock, other.is_repetition(2)) == (74, True)
        other.pop()
        assert other != board
    assert (board.copy(stack=False).ply(), board.root().halfmove_clock) == (0, 70)


def test_pieces_and_pictures() -> None:
    board = played("B:W18,K29:B14", ["14x23"])
    assert board.piece_map() == {23: Piece(MAN, BLACK), 29: Piece(KING, WHITE)}
    assert (str(board.piece_at(29)), board.piece_at(1)) == ("W", None)
    assert (board.pieces(KING, WHITE), board.mirror().fen()) == ({29}, "B:W10:BK4")
    assert str(board).endswith("White to move")
    assert ElementTree.fromstring(board._repr_svg_()).find("{*}polyline") is not None
    assert board.svg(arrows=board.legal_moves, coordinates=False).count("<polyline") == 1


def test_ballots_and_openings() -> None:
    assert (len(ballots()), sum(ballot.in_deck for ballot in ballots())) == (174, 156)
    doctor = ballots()[67]
    assert (doctor.name, doctor.board().ballot()) == ("White Doctor", 68)
    assert Board.from_opening("white doctor") == doctor.board()
    with pytest.raises(ValueError, match="no opening is called 'Sicilian'"):
        Board.from_opening("Sicilian")
