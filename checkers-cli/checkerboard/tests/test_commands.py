from pathlib import Path

import pytest
from gui import REPLY_BYTES

CHANGED = {
    "hashsize": "16",
    "allscores": "1",
    "searchthreads": "2",
    "variety": "0",
    "book": "3",
    "enable_wld": "0",
    "dbpath": "/José's files/end games = 6",
    "skill": "hard",
}
# The first release's file has none of these, so they keep their defaults.
NEWER = {"variety": "1", "book": "2"}


def test_it_introduces_itself(gui):
    assert (gui.get("protocolversion"), gui.get("gametype")) == ("2", "21")
    assert gui.command("about")[1].endswith("expert)")
    gui.command("set skill medium")
    handled, name = gui.command("name")
    assert handled and name.endswith("(medium)") and len(name) <= 30


@pytest.mark.parametrize("name", ["dbmbytes", "solve", "movelist B:W1:B", "enable_mtc"])
def test_what_it_lacks_is_greyed_out(gui, name):
    assert gui.command(f"get {name}") == (0, "?")


def test_the_cache_size_opens_no_message_box(gui):
    assert gui.command("set dbmbytes 64")[1] == ""


def test_settings_survive_a_restart(start_gui):
    gui = start_gui()
    for name, value in CHANGED.items():
        assert gui.get(name) != value
        assert gui.command(f"set {name} {value}") == (1, f"{name} is now {value}")
    restarted = start_gui()
    assert {name: restarted.get(name) for name in CHANGED} == CHANGED


def test_the_later_of_skill_and_strength_counts(start_gui):
    start_gui().command("set skill easy")
    assert start_gui().command("set strength 7") == (1, "strength is now 7")
    assert start_gui().command("name")[1].endswith("(strength 7)")
    start_gui().command("set skill hard")
    assert start_gui().command("name")[1].endswith("(hard)")
    start_gui().command("set strength 12")
    assert start_gui().get("skill") == "expert"


def test_a_scripts_settings_are_not_saved(start_gui):
    pydraughts, checkerboard = start_gui(), start_gui()
    pydraughts.command("name")
    pydraughts.command("set skill easy")
    assert pydraughts.command("name")[1].endswith("(easy)")
    assert start_gui().get("skill") == "expert"
    for command in ["name", "get book", "set skill hard"]:
        checkerboard.command(command)
    assert start_gui().get("skill") == "hard"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_releases_file_is_read(start_gui, tmp_path, encoding):
    file = tmp_path / "config/checkers/checkerboard.ini"
    file.parent.mkdir(parents=True)
    sample = Path(__file__).with_name("checkerboard-1.ini")
    file.write_text(sample.read_text("utf-8"), encoding)
    gui = start_gui()
    assert {name: gui.get(name) for name in CHANGED} == CHANGED | NEWER


def test_two_copies_keep_each_others_settings(start_gui):
    first, second = start_gui(), start_gui()
    assert first.get("skill") == second.get("skill") == "expert"
    first.command("set skill easy")
    second.command("set hashsize 8")
    assert second.get("skill") == "expert"
    assert (start_gui().get("skill"), start_gui().get("hashsize")) == ("easy", "8")


@pytest.mark.parametrize(
    ("typed", "name", "value"),
    [
        ("  Set  Skill\tEASY \r\n", "skill", "easy"),
        ("set hashsize 100", "hashsize", "64"),
        ('set dbpath "/my tables"', "dbpath", "/my tables"),
    ],
)
def test_commands_as_people_type_them(start_gui, typed, name, value):
    assert start_gui().command(typed) == (1, f"{name} is now {value}")
    assert start_gui().get(name) == value


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("hashsize", "4"),
        ("hashsize", "99999999999"),
        ("hashsize", ""),
        ("searchthreads", "0"),
        ("allscores", "2"),
        ("skill", "master"),
        ("strength", "13"),
        ("dbpath", "a" * REPLY_BYTES),
        ("dbpath", "a\nskill = easy"),
    ],
)
def test_a_bad_value_is_explained_and_changes_nothing(start_gui, name, value):
    gui = start_gui()
    before = gui.get(name)
    handled, reply = gui.command(f"set {name} {value}")
    assert not handled and reply.startswith(f"{name} must be ")
    assert gui.get(name) == start_gui().get(name) == before


def test_a_damaged_file_keeps_its_good_lines(start_gui, tmp_path):
    file = tmp_path / "config/checkers/checkerboard.ini"
    file.parent.mkdir(parents=True)
    file.write_bytes(b"\xff\x00\nhashsize = lots\nskill = easy\n")
    assert (start_gui().get("hashsize"), start_gui().get("skill")) == ("64", "easy")


def test_a_setting_that_cannot_be_saved_still_applies(gui, tmp_path):
    (tmp_path / "config").write_text("a file where the folder should be")
    assert "only until CheckerBoard closes" in gui.command("set skill easy")[1]
    assert gui.get("skill") == "easy"


def test_no_reply_overruns_its_buffer(gui):
    names = [*CHANGED, "gamehist", "gamehist B:W21:B1", "check_wld_dir", "cpus", ""]
    values = [
        "",
        "x" * 249,
        "é" * 124,
        "€" * 5000,
        "\udcff" * 80,
        "%s%n" * 60,
        "9" * 300,
    ]
    longest = 0
    for name in names:
        for value in values:
            for verb in ("set", "get", "about", "name", ""):
                longest = max(
                    longest, len(gui.command(f"{verb} {name} {value}")[1].encode())
                )
    assert longest == REPLY_BYTES - 1


def test_null_pointers_are_survived(gui):
    assert gui.library.enginecommand(None, None) == 0
    assert gui.library.enginecommand(b"name", None) == 1
