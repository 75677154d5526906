"""The program from start to exit: its shortest jobs, and each command on ten times its input."""

import subprocess
import time
from statistics import median

from inputs import Inputs

ONE_PLY = "set-param name=hash value=1\npos start\nlevel depth=1\ngo think\n"
SHORTEST = {
    "A one-ply Hub move": (["hub"], ONE_PLY),
    "`book`": (["book"], ""),
    "`analyze --depth 8`": (["analyze", "--depth", "8"], ""),
}
Command = tuple[list[object], str]


def seconds(checkers: str, arguments: list[object] | list[str], given: str) -> float:
    command, start = [checkers, *map(str, arguments)], time.perf_counter()
    quiet = subprocess.DEVNULL
    subprocess.run(
        command, input=given.encode(), stdout=quiet, stderr=quiet, check=True
    )
    return time.perf_counter() - start


def start_to_exit(programs: list[str], rounds: int) -> None:
    """With a second program, also the median of its time over the first's."""
    for name, command in SHORTEST.items():
        times = [
            [seconds(program, *command) for program in programs] for _ in range(rounds)
        ]
        shown = [f"{1000 * median(own):.2f} ms" for own in zip(*times)]
        ratios = (
            [f"{median(other / ours for ours, other in times):.1f}×"]
            if programs[1:]
            else []
        )
        print("|", " | ".join([name, *shown, *ratios]), "|")


def commands(inputs: Inputs, checkers: str, tables: str, n: int) -> dict[str, Command]:
    """Each command, on n times its usual input."""
    moves, games, problems = (
        inputs.moves(100 * n),
        inputs.collection(1000 * n),
        inputs.problems(10 * n),
    )
    game = inputs.save(moves, "pdn")
    thinking = f'pos start moves="{moves}"\nlevel nodes=1000\ngo think\n'
    match: list[object] = [
        "match",
        checkers,
        checkers,
        "--nodes",
        1000,
        "--pairs",
        10 * n,
    ]
    return {
        "moves": (["moves", "--moves", moves], ""),
        "book": (["book", "--moves", moves], ""),
        "hub": (["hub"], thinking * 10),
        "analyze": (["analyze", "--nodes", 300_000 * n], ""),
        "solve": (["solve", "--nodes", 300_000 * n], ""),
        "solve FILE": (["solve", problems, "--nodes", 10_000], ""),
        "diagram": (["diagram", problems, "--svg"], ""),
        "pdn check": (["pdn", "check", games], ""),
        "pdn normalize": (["pdn", "normalize", games], ""),
        "pdn find": (["pdn", "find", games, "--player", "ann", "--next"], ""),
        "pdn annotate, a game": (["pdn", "annotate", game, "--nodes", 1000], ""),
        "pdn annotate, a file": (
            ["pdn", "annotate", inputs.collection(4 * n), "--nodes", 1000],
            "",
        ),
        "tablebase probe": (
            ["tablebase", "probe", "--dir", tables],
            "B:WK32:BK1,K30\n" * 2000 * n,
        ),
        "match": (match, ""),
    }


def scaling(inputs: Inputs, checkers: str, rounds: int) -> None:
    tables = str(inputs.folder / "tables")
    seconds(checkers, ["tablebase", "build", "--pieces", "3", "--dir", tables], "")
    usual, tenfold = (commands(inputs, checkers, tables, n) for n in (1, 10))
    for name in usual:
        times = [
            [seconds(checkers, *of[name]) for of in (usual, tenfold)]
            for _ in range(rounds)
        ]
        first, ratio = (
            median(small for small, _ in times),
            median(b / a for a, b in times),
        )
        print(f"| `{name}` | {1000 * first:.1f} ms | {ratio:.1f}× |")
