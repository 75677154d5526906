"""A stand-in for CheckerBoard that calls the built library as the GUI does, and watches its memory."""

import _ctypes
import ctypes
import re
import shutil
import tempfile
import threading
import time
from pathlib import Path

from draughts import Board

DRAW, WIN, LOSS, UNKNOWN = range(4)
RESET, EXACT_TIME, CLOCK_IN_MILLISECONDS = 1, 2, 4
INFINITE = 8_600_000
REPLY_BYTES, STATUS_BYTES, MOVE_BYTES = 250, 1024, 268
PATIENCE = 60
START_FEN = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"
COLOUR_CODES = {"W": 1, "B": 2}
MAN, KING = 4, 8


def wait_for(wanted, read):
    """Reads until what is read is wanted, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while not wanted(value := read()):
        assert time.monotonic() < deadline, value
        time.sleep(0.001)
    return value


def depth(status):
    found = re.search(r"depth (\d+)", status)
    return int(found[1]) if found else 0


class Guarded:
    """A buffer full of rubbish, with more on both sides that must stay as it is."""

    MARGIN = 4096

    def __init__(self, size):
        self.size = size
        self.memory = ctypes.create_string_buffer(b"#" * (size + 2 * self.MARGIN))
        self._as_parameter_ = ctypes.byref(self.memory, self.MARGIN)

    def bytes(self):
        raw = self.memory.raw[:-1]
        assert raw[: self.MARGIN] == raw[-self.MARGIN :] == b"#" * self.MARGIN, (
            "overrun"
        )
        return raw[self.MARGIN : -self.MARGIN]

    def text(self):
        text, terminator, _ = self.bytes().partition(b"\0")
        assert terminator, "not terminated"
        return text.decode()


def cells(fen):
    board = [0] * 64
    for side in fen.split(":")[1:]:
        for king, square in re.findall(r"(K?)(\d+)", side):
            y, place = divmod(int(square) - 1, 4)
            x = 6 - 2 * place + y % 2
            board[8 * x + y] = COLOUR_CODES[side[0]] | (KING if king else MAN)
    return board


def successors(fen):
    """Each legal move, and the FEN after it, by pydraughts' rules."""
    board, after = Board("english", fen), {}
    for move in board.legal_moves():
        board.push(move)
        after[move.pdn_move] = board.fen
        board.pop()
    return after


class Search(threading.Thread):
    """One call of `getmove`, on a thread of its own."""

    def __init__(self, library, fen, seconds, info=0, more_info=0, board=None):
        super().__init__(daemon=True)
        self.fen = fen
        self.board = (ctypes.c_int * 64)(*(board or cells(fen)))
        self.status, self.described = Guarded(STATUS_BYTES), Guarded(MOVE_BYTES)
        self.status.memory[Guarded.MARGIN] = b"\0"
        self.play_now = ctypes.c_int(0)
        self.call = lambda: library.getmove(
            self.board,
            COLOUR_CODES[fen[0]],
            ctypes.c_double(seconds),
            self.status,
            ctypes.byref(self.play_now),
            info,
            more_info,
            self.described,
        )
        self.start()

    def run(self):
        self.verdict = self.call()

    def wait_for_status(self, wanted):
        return wait_for(wanted, self.status.text)

    def finish(self, now=False):
        self.play_now.value = now
        self.join(PATIENCE)
        assert not self.is_alive()
        self.described.bytes()
        self.status.text()
        return self

    def move(self):
        after = {tuple(cells(fen)): m for m, fen in successors(self.fen).items()}
        return after[tuple(self.board)]


class Gui:
    """Each one loads a fresh copy of the library, as a restart does."""

    def __init__(self, library: Path):
        with tempfile.TemporaryDirectory() as folder:
            self.library = ctypes.CDLL(shutil.copy(library, folder))

    def unload(self):
        _ctypes.dlclose(self.library._handle)

    def command(self, text):
        reply = Guarded(REPLY_BYTES)
        handled = self.library.enginecommand(
            text.encode(errors="surrogateescape"), reply
        )
        return handled, reply.text()

    def get(self, name):
        handled, reply = self.command(f"get {name}")
        assert handled == 1
        return reply

    def search(self, fen=START_FEN, seconds=0.02, **arguments):
        return Search(self.library, fen, seconds, **arguments)

    def search_to(self, plies, fen=START_FEN, **arguments):
        """Searches at least so deep, or to a proof, however slow the machine is."""
        search = self.search(fen, INFINITE, **arguments)
        search.wait_for_status(
            lambda status: depth(status) >= plies or not search.is_alive()
        )
        return search.finish(now=True)
