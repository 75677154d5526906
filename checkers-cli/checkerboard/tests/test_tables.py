import os
import subprocess
from pathlib import Path

import pytest
from gui import DRAW, RESET, UNKNOWN

ONE_KING_EACH = "B:WK32:BK1"


def build(folder):
    command = [
        os.environ["CHECKERS_BINARY"],
        "tablebase",
        "build",
        "--pieces",
        "3",
        "--dir",
        folder,
    ]
    subprocess.run(command, check=True, capture_output=True)
    return folder


@pytest.fixture
def folder(tmp_path):
    return build(tmp_path / "José's tables")


def search(gui):
    return gui.search_to(4, ONE_KING_EACH, info=RESET)


def test_the_default_folder_is_used_as_soon_as_it_has_tables(gui):
    assert search(gui).verdict == UNKNOWN
    assert search(gui).status.text().startswith("depth")
    build(gui.get("dbpath"))
    assert search(gui).verdict == DRAW


def test_tables_are_chosen_and_switched_off(gui, folder):
    gui.command(f"set dbpath {folder}")
    assert search(gui).verdict == DRAW
    gui.command("set enable_wld 0")
    assert search(gui).verdict == UNKNOWN
    gui.command("set enable_wld 1")
    assert search(gui).verdict == DRAW
    gui.command("set dbpath")
    assert search(gui).verdict == UNKNOWN


def test_a_missing_folder_is_reported_and_play_goes_on(gui, tmp_path):
    gui.command(f"set dbpath {tmp_path}/mistyped")
    done = search(gui)
    assert done.move() and "mistyped" in done.status.text()


def test_an_unreadable_default_folder_is_reported_and_play_goes_on(gui):
    default = Path(gui.get("dbpath"))
    default.parent.mkdir(parents=True, exist_ok=True)
    default.write_text("a file, not a folder")
    done = search(gui)
    assert done.move() and done.status.text().startswith("cannot read")


def test_the_check_button_says_what_a_folder_holds(gui, folder, tmp_path):
    def check(path):
        handled, reply = gui.command(f"set check_wld_dir {path}")
        assert handled
        return reply

    assert check(folder) == "Found endgame tables for up to 3 pieces."
    assert check(tmp_path / "mistyped").startswith("cannot read")
    (tmp_path / "empty").mkdir()
    assert check(tmp_path / "empty").startswith("No endgame tables")
    damaged = max(folder.iterdir(), key=lambda file: file.stat().st_size)
    damaged.write_bytes(damaged.read_bytes()[:20])
    assert damaged.name in check(folder)
    gui.command(f"set dbpath {folder}")
    assert damaged.name in search(gui).status.text()
