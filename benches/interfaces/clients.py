"""Each interface's way to do a task. One that lacks the feature, or that limit, gives None."""

import ctypes
import http.client
import json
import re
import subprocess
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from urllib.parse import urlsplit

from checkers_engine import Board, Engine, read_pdn, solve
from inputs import Task

Client = Callable[[Task], float | None]


def timed(task: Task, ways: dict[str, Callable[[], object]]) -> float | None:
    if task.name not in ways:
        return None
    start = time.perf_counter()
    for _ in range(task.runs):
        ways[task.name]()
    return (time.perf_counter() - start) / task.runs


def driver(command: list[str], names: str, folder: Path | None = None) -> Client:
    """A program that times itself."""

    def client(task: Task) -> float | None:
        given = [task.name, str(task.file), str(task.nodes), str(task.runs)]
        if task.name not in names.split():
            return None
        return float(subprocess.check_output(command + given, cwd=folder))

    return client


def python(task: Task) -> float | None:
    words, nodes, engine = task.words, task.nodes, Engine(6)

    def replayed() -> Board:
        board = Board()
        for move in words:
            len(board.legal_moves)
            board.push(move)
        return board

    ways: dict[str, Callable[[], object]] = {
        "replay": replayed,
        "move": lambda: [engine.play(Board(fen)) for fen in words],
        "search": lambda: [Engine().play(Board(fen), nodes=nodes) for fen in words],
        "read": lambda: sum(1 for _ in read_pdn(task.file)),
        "review": lambda: Engine().review(replayed(), nodes=nodes),
        "solve": lambda: [solve(Board(fen), nodes=nodes) for fen in words],
    }
    return timed(task, ways)


def command_line(checkers: str) -> Client:
    """Its times include starting the program: for `search`, once for each position."""

    def run(*arguments: object) -> bytes:
        command = [checkers, *map(str, arguments)]
        return subprocess.check_output(command, stderr=subprocess.DEVNULL)

    def client(task: Task) -> float | None:
        words, nodes = task.words, ("--nodes", task.nodes)
        problems = task.file.with_suffix(".problems")
        problems.write_text("".join(f'[FEN "{fen}"] *\n' for fen in words[:1000]))
        ways: dict[str, Callable[[], object]] = {
            "replay": lambda: run("moves", "--moves", " ".join(words)),
            "search": lambda: [run("analyze", fen, *nodes) for fen in words],
            "read": lambda: run("pdn", "check", task.file),
            "review": lambda: run("pdn", "annotate", task.file, *nodes),
            "solve": lambda: run("solve", problems, *nodes),
        }
        return timed(task, ways)

    return client


def hub(engine: subprocess.Popen[str]) -> Client:
    def ask(lines: str, answer: str) -> None:
        assert engine.stdin and engine.stdout
        engine.stdin.write(lines + "\n")
        while not (line := engine.stdout.readline()).startswith(answer):
            assert line and not line.startswith("error"), line

    def client(task: Task) -> float | None:
        ask(
            f"set-param name=strength value={6 if task.name == 'move' else 12}\nping",
            "pong",
        )
        words, go = task.words, f"level nodes={task.nodes}\ngo think"
        ways: dict[str, Callable[[], object]] = {
            "replay": lambda: ask(f'pos start moves="{" ".join(words)}"\nping', "pong"),
            "move": lambda: each(f'pos fen="{fen}"\n{go}' for fen in words),
            "search": lambda: each(f'new-game\npos fen="{fen}"\n{go}' for fen in words),
        }
        return timed(task, ways)

    def each(requests: Iterable[str]) -> None:
        for request in requests:
            ask(request, "done")

    return client


def plug_in(path: Path) -> Client:
    library, reply = ctypes.CDLL(str(path)), ctypes.create_string_buffer(1024)
    library.enginecommand(b"set strength 6", reply)

    def cells(fen: str) -> list[int]:
        board = [0] * 64
        for side in fen.split(":")[1:]:
            for king, square in re.findall(r"(K?)(\d+)", side):
                y, place = divmod(int(square) - 1, 4)
                board[8 * (6 - 2 * place + y % 2) + y] = " WB".index(side[0]) | (
                    8 if king else 4
                )
        return board

    def client(task: Task) -> float | None:
        fens = task.words if task.name == "move" else []
        boards = [
            ((ctypes.c_int * 64)(*cells(fen)), " WB".index(fen[0])) for fen in fens
        ]
        second, now = ctypes.c_double(1), ctypes.byref(ctypes.c_int())
        rest = (second, reply, now, 0, 0, ctypes.create_string_buffer(1024))
        return timed(
            task, {"move": lambda: [library.getmove(*board, *rest) for board in boards]}
        )

    return client


def board(url: str) -> Client:
    server = http.client.HTTPConnection(urlsplit(url).netloc)

    def post(route: str, body: bytes | dict[str, object]) -> None:
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        server.request(
            "POST", f"/api/{route}", content, {"Content-Type": "application/json"}
        )
        answer = server.getresponse()
        assert answer.read() and answer.status == 200, (route, answer.status)

    def reply_to(fens: list[str]) -> None:
        for fen in fens:
            post("reply", {"start": fen, "moves": [], "strength": 6})

    def client(task: Task) -> float | None:
        server.close()
        words, game = task.words, Board()
        paths = [game.push_san(move).path for move in words if task.name == "replay"]
        ways: dict[str, Callable[[], object]] = {
            "replay": lambda: post(
                "positions", {"start": None, "moves": paths, "from": 0}
            ),
            "move": lambda: reply_to(words),
            "read": lambda: post("pdn/list", task.file.read_bytes()),
        }
        return timed(task, ways)

    return client
