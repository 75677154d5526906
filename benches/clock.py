"""Measures how well the engine keeps time, as a Hub client sees it.

python3 benches/clock.py target/release/checkers
"""

import argparse
import subprocess
import time

LONGEST_GAME = 200
FORCED_MOVE = "11-15 22-18"


class Engine:
    def __init__(self, binary: str, skill: str = "expert") -> None:
        self.process = subprocess.Popen(
            [binary, "hub"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            bufsize=1,
        )
        self.send(
            f"set-param name=skill value={skill}\nset-param name=variety value=true"
        )
        self.ask("set-param name=tablebase value=none\ninit", "ready")

    def send(self, lines: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(lines + "\n")

    def ask(self, lines: str, reply: str) -> tuple[str, float]:
        """The reply's line, and the seconds that it took."""
        assert self.process.stdout
        began = time.perf_counter()
        self.send(lines)
        line = next(line for line in self.process.stdout if line.startswith(reply))
        return line, time.perf_counter() - began

    def move(self, moves: list[str], level: str) -> tuple[str, float]:
        line, seconds = self.ask(
            f'pos start moves="{" ".join(moves)}"\nlevel {level}\ngo think', "done"
        )
        return line.split()[1].removeprefix("move="), seconds


def move_times(engine: Engine, level: str, count: int) -> list[float]:
    moves: list[str] = []
    times = []
    for _ in range(count):
        move, seconds = engine.move(moves, level)
        moves = (
            [] if move == "none" or len(moves) >= LONGEST_GAME // 2 else [*moves, move]
        )
        times.append(seconds)
    return times


def stop_time(engine: Engine) -> float:
    engine.send("pos start\ngo analyze")
    time.sleep(0.03)
    return engine.ask("stop", "done")[1]


def least_time_left(engine: Engine, start: float, increment: float) -> float:
    """Plays one game, on past any draw, and gives the lowest reading of either clock."""
    engine.ask("new-game\nping", "pong")
    moves: list[str] = []
    clocks, least = [start, start], start
    while len(moves) < LONGEST_GAME and "none" not in moves:
        side = len(moves) % 2
        move, seconds = engine.move(
            moves, f"time={clocks[side] - increment} inc={increment}"
        )
        least = min(least, clocks[side] - seconds)
        clocks[side] += increment - seconds
        moves.append(move)
    return least


def report(name: str, times: list[float]) -> None:
    ordered = sorted(1000 * seconds for seconds in times)
    median, high = ordered[len(ordered) // 2], ordered[len(ordered) * 99 // 100]
    print(
        f"{name}: {len(times)} times; median {median:.1f}, 99% {high:.1f}, most {ordered[-1]:.1f} ms",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument(
        "--moves", type=int, default=300, help="how many of each kind to time"
    )
    parser.add_argument(
        "--games", type=int, default=200, help="how many to play at 1 s + 0.01 s"
    )
    args = parser.parse_args()

    engine = Engine(args.binary)
    if args.moves:
        report("0.2 s a move", move_times(engine, "move-time=0.2", args.moves))
        report(
            "hard, given 5 s",
            move_times(Engine(args.binary, "hard"), "move-time=5", args.moves // 3),
        )
        report(
            "forced move",
            [
                engine.move(FORCED_MOVE.split(), "move-time=5")[1]
                for _ in range(args.moves)
            ],
        )
        report("stop", [stop_time(engine) for _ in range(args.moves)])
    if args.games:
        lows = [least_time_left(engine, 1.0, 0.01) for _ in range(args.games)]
        print(
            f"{sum(low < 0 for low in lows)} of {len(lows)} games ran out; least left {1000 * min(lows):.0f} ms"
        )


if __name__ == "__main__":
    main()
