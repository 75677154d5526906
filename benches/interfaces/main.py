"""Times each feature through each interface, on small and large inputs. For Linux.

It needs the Python package installed, and the rest built:

    cargo build --release
    cargo build --release -p checkers-lab --example interfaces
    python benches/interfaces/main.py --npm FOLDER
"""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path
from statistics import median

import clients
import commands
from inputs import Inputs

HERE = Path(__file__).resolve().parent
BUILT = HERE.parents[1] / "target/release"
CHECKERS, RUST = str(BUILT / "checkers"), str(BUILT / "examples/interfaces")
ALL = "replay move search read review solve"


def c_driver(folder: Path) -> list[str]:
    include, program = (
        HERE.parents[1] / "checkers-search/bindings/c/include",
        folder / "driver",
    )
    library = ["-L", BUILT, "-lcheckers_c", f"-Wl,-rpath,{BUILT}"]
    command = ["cc", "-O2", HERE / "driver.c", "-I", include, *library, "-o", program]
    subprocess.run(list(map(str, command)), check=True)
    return [str(program)]


def compare(inputs: Inputs, interfaces: dict[str, clients.Client], rounds: int) -> None:
    """The first interface's time, and the median of each other's time over that."""
    print("| Task |", " | ".join(interfaces), "|")
    for task in inputs.tasks():
        ours, *others = zip(
            *([client(task) for client in interfaces.values()] for _ in range(rounds))
        )
        ratios = [own[0] and median(a / b for a, b in zip(own, ours)) for own in others]
        shown = " | ".join(f"{ratio:.1f}×" if ratio else "" for ratio in ratios)
        print(
            f"| {task.name}, {task.size} | {1000 * median(ours):.3g} ms | {shown} |",
            flush=True,
        )


def many_engines(inputs: Inputs, count: int) -> None:
    fens = inputs.save("\n".join(inputs.positions(count)))
    peak = ["/usr/bin/time", "--format", "%M"]
    run = subprocess.run(
        [*peak, RUST, "engines", fens, "1000000", "1"], capture_output=True, check=True
    )
    each, mib = 1000 * float(run.stdout) / count, int(run.stderr) / 1024
    print(
        f"{count} engines at strength 6: {each:.2f} ms to make one and move, {mib:.0f} MiB in all"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument(
        "--npm", type=Path, help="a folder in which the npm package is installed"
    )
    parser.add_argument(
        "--against", help="another build of the program, to start beside this one"
    )
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    pipe, serve = subprocess.PIPE, [CHECKERS, "play", "--port", "0", "--no-open"]
    with tempfile.TemporaryDirectory() as name:
        # The user's tables and settings must neither count nor change.
        os.environ.update(CHECKERS_TABLEBASE=f"{name}/none", XDG_CONFIG_HOME=name)
        inputs = Inputs(Path(name), args.seed)
        with (
            subprocess.Popen(
                [CHECKERS], stdin=pipe, stdout=pipe, text=True, bufsize=1
            ) as hub,
            subprocess.Popen(serve, stdout=pipe, text=True) as server,
        ):
            try:
                assert server.stdout
                interfaces = {
                    "Rust": clients.driver([RUST], ALL),
                    "C": clients.driver(c_driver(Path(name)), "replay move search"),
                    "Python": clients.python,
                    "JavaScript": clients.driver(
                        ["node", str(HERE / "driver.mjs")],
                        ALL if args.npm else "",
                        args.npm,
                    ),
                    "Command line": clients.command_line(CHECKERS),
                    "Hub": clients.hub(hub),
                    "Plug-in": clients.plug_in(BUILT / "libcheckers_checkerboard.so"),
                    "Board": clients.board(server.stdout.readline().strip()),
                }
                compare(inputs, interfaces, args.rounds)
            finally:
                server.terminate()
        many_engines(inputs, 1000)
        commands.start_to_exit(
            [CHECKERS, *filter(None, [args.against])], 30 * args.rounds
        )
        commands.scaling(inputs, CHECKERS, args.rounds)


if __name__ == "__main__":
    main()
