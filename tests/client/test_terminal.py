"""The program as a person meets it in a terminal."""

import json
import os
import pty
import select
import signal
import subprocess
from pathlib import Path

import pytest

CHECKERS = os.environ.get(
    "CHECKERS", Path(__file__).parents[2] / "target/release/checkers"
)


@pytest.mark.parametrize("word", ["quit", "exit", "EXIT"])
def test_a_person_is_shown_the_way_and_can_leave(word):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, f"help\n{word}\n".encode())
    done = subprocess.run(
        [CHECKERS],
        stdin=terminal,
        capture_output=True,
        text=True,
        timeout=60,
        check=True,
    )
    assert done.stdout == ""
    assert done.stderr.count("checkers play") == done.stderr.count("--help") == 2


def test_a_program_is_told_nothing_and_exit_is_unknown_to_it():
    done = subprocess.run(
        [CHECKERS],
        input="exit\nping\n",
        capture_output=True,
        text=True,
        timeout=60,
        check=True,
    )
    assert (done.stdout, done.stderr) == ("pong\n", "")


@pytest.mark.parametrize(("command", "key"), [("analyze", "move"), ("solve", "result")])
def test_ctrl_c_shows_what_is_known(command, key):
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [CHECKERS, command, "--time", "3600", "--json"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
    ) as program:
        try:
            # Its first progress shows that it is thinking.
            assert select.select([screen, program.stdout], [], [], 60)[0]
            program.send_signal(signal.SIGINT)
            said, _ = program.communicate(timeout=60)
        finally:
            program.kill()
    assert program.returncode == 0
    assert json.loads(said.splitlines()[-1])[key]
