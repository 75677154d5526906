"""English draughts (American checkers): the rules, a strong engine, and games for learning.

>>> board = Board()
>>> board.push("11-15")
>>> board.push(Engine(strength="easy").play(board))
"""

from ._batch import Batch
from ._engine import Engine, solve
from ._game import Game, Node
from ._native import VERSION, Board, Move
from ._openings import Ballot, Book, BookMove, ballots
from ._pdn import Continuation, continuations, find_games, parse_pdn, read_pdn, write_pdn
from ._results import Chances, Judgement, Line, Solution, Try
from ._tables import Lookup, MoveValue, Tablebase
from ._values import BLACK, KING, MAN, WHITE, Outcome, Piece, Termination
from ._zoo import env

__version__ = VERSION

__all__ = [
    "BLACK",
    "KING",
    "MAN",
    "WHITE",
    "Ballot",
    "Batch",
    "Board",
    "Book",
    "BookMove",
    "Chances",
    "Continuation",
    "Engine",
    "Game",
    "Judgement",
    "Line",
    "Lookup",
    "Move",
    "MoveValue",
    "Node",
    "Outcome",
    "Piece",
    "Solution",
    "Tablebase",
    "Termination",
    "Try",
    "ballots",
    "continuations",
    "env",
    "find_games",
    "parse_pdn",
    "read_pdn",
    "solve",
    "write_pdn",
]
