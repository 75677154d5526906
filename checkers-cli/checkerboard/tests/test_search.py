import ctypes
import os
import re
import struct
from pathlib import Path

import pytest
from gui import (
    CLOCK_IN_MILLISECONDS,
    DRAW,
    EXACT_TIME,
    INFINITE,
    LOSS,
    RESET,
    START_FEN,
    UNKNOWN,
    WIN,
    cells,
    depth,
    successors,
    wait_for,
)

OUTNUMBERED = "B:WK32:BK1,K2,K3"
DEEP_ENOUGH = 12
SHUFFLE = ["1-5", "32-28", "5-1", "28-32"] * 20


def play(fen, moves):
    for move in moves:
        fen = successors(fen)[move]
    return fen


def test_the_status_line_is_live_and_play_now_ends_the_search(gui):
    search = gui.search(seconds=INFINITE)
    status = search.wait_for_status(lambda status: depth(status) >= 8)
    assert re.match(
        r"depth \d+  value=.+  [\d.]+ s  [\d.]+ MN/s  \d+-\d+ \d+[-x]\d+", status
    )
    search.wait_for_status(lambda later: depth(later) > depth(status))
    assert search.finish(now=True).verdict == UNKNOWN
    assert f"MN/s  {search.move()}" in search.status.text()


def test_commands_are_answered_during_a_search(gui):
    search = gui.search(seconds=INFINITE)
    search.wait_for_status(depth)
    for size in ["8", "16"] * 20:
        assert gui.command(f"set hashsize {size}")[0] == 1
        assert gui.get("hashsize") == size
        assert gui.command(f"set gamehist {START_FEN}")[0] == 1
        assert depth(search.status.text())
    assert search.is_alive()
    assert search.finish(now=True).move()
    assert gui.search().finish().move()


def test_no_thread_outlives_the_call(gui):
    def threads():
        return set(os.listdir("/proc/self/task"))

    gui.command("set searchthreads 3")
    before = threads()
    search = gui.search(seconds=INFINITE)
    # The caller's and three that search. The helpers may start after the first status.
    wait_for(lambda now: len(now - before) >= 4, threads)
    search.finish(now=True)
    # The kernel lists a joined thread for a moment longer.
    wait_for(lambda now: now <= before, threads)


def test_all_scores_lists_every_move(gui):
    gui.command("set allscores 1")
    search = gui.search(seconds=INFINITE)
    search.wait_for_status(lambda status: depth(status) >= 4)
    listed = re.findall(r"(\d+-\d+) [-+]?\d", search.finish(now=True).status.text())
    assert sorted(listed) == sorted(successors(START_FEN))
    assert f"best={search.move()}" in search.status.text()


@pytest.mark.parametrize(
    "limits",
    [
        {"seconds": 0.02, "info": EXACT_TIME},
        {
            "seconds": INFINITE,
            "info": CLOCK_IN_MILLISECONDS,
            "more_info": 200 << 16 | 10,
        },
        {"seconds": 0},
        {"seconds": -1},
        {"seconds": float("nan")},
    ],
)
def test_every_time_control_gives_a_move(gui, limits):
    assert gui.search(**limits).finish().move()


def test_a_king_that_jumps_in_a_ring_is_described(gui):
    search = gui.search("B:W14,15,22,23:BK10").finish()
    fields = struct.unpack("67i", search.described.bytes())
    assert (search.verdict, search.board[:]) == (
        WIN,
        cells("W:W:BK10"),
    )
    assert fields[:7] == (4, 10, 10, 4, 2, 4, 2)
    assert fields[55:60] == (5, 5, 5, 5, 0)


@pytest.mark.parametrize(
    ("fen", "verdict"),
    [
        ("B:WK29:BK18,K1", WIN),
        ("W:WK29:BK22,K1", LOSS),
        ("B:W29,30,31,32:B1,2,3,4,5,6,7", UNKNOWN),
    ],
)
def test_only_proved_results_are_claimed(gui, fen, verdict):
    assert gui.search_to(DEEP_ENOUGH, fen).verdict == verdict


def test_a_man_on_its_crowning_row_is_read_as_a_king_and_left_a_man(gui):
    search = gui.search("B:W3,12,K23:BK11,K15").finish()
    assert search.move() and search.verdict == UNKNOWN
    assert search.status.text().startswith("The man on 3 is read as a king")
    assert gui.command("set gamehist W:W1:B9 1-6")[0] == 1


def test_unloading_frees_the_hash_table(start_gui):
    def resident_mib():
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") >> 20

    sizes = []
    for _ in range(20):
        gui = start_gui()
        gui.search_to(DEEP_ENOUGH)
        loaded = resident_mib()
        # The C library unloads nothing that a thread has used until that thread is gone.
        wait_for(
            lambda threads: len(threads) == 1, lambda: os.listdir("/proc/self/task")
        )
        gui.unload()
        sizes.append(resident_mib())
        assert sizes[-1] < loaded
    assert sizes[-1] - sizes[1] < 8, sizes


def test_a_side_with_no_move_has_lost(gui):
    search = gui.search("W:W5:BK1").finish()
    assert (search.verdict, search.board[:]) == (LOSS, cells(search.fen))
    assert "White cannot move" in search.status.text()


def test_a_senseless_board_gets_a_message_and_comes_back_unchanged(gui):
    board = [77] * 64
    search = gui.search(board=board).finish()
    assert (search.verdict, search.board[:]) == (UNKNOWN, board)
    assert "square 4 holds 77" in search.status.text()
    assert gui.search().finish().move()


def test_null_pointers_are_survived(gui):
    start = cells(START_FEN)
    board = (ctypes.c_int * 64)(*start)
    for given in (None, board):
        assert (
            gui.library.getmove(given, 2, ctypes.c_double(0.01), None, None, 0, 0, None)
            == 3
        )
    assert board[:] != start


def test_the_history_lets_it_save_a_game_by_repetition(gui):
    fen = play(OUTNUMBERED, SHUFFLE[:7])
    assert gui.command(f"set gamehist {OUTNUMBERED} {' '.join(SHUFFLE[:7])}")[0] == 1
    search = gui.search_to(DEEP_ENOUGH, fen, info=RESET)
    assert (search.move(), search.verdict) == ("28-32", DRAW)
    assert gui.search_to(DEEP_ENOUGH, fen, info=RESET).verdict != DRAW


@pytest.mark.parametrize(("quiet_plies", "is_won"), [(74, True), (75, False)])
def test_the_search_knows_that_checkerboard_draws_after_79_plies(
    gui, quiet_plies, is_won
):
    # After the history, the win takes two quiet plies and a capture.
    assert gui.command(f"set gamehist B:WK25:BK18,K5:H{quiet_plies} 5-1 25-29")[0] == 1
    search = gui.search_to(DEEP_ENOUGH, "B:WK29:BK18,K1")
    assert ("value=win" in search.status.text()) == is_won
    assert (search.verdict == WIN) == is_won


def test_a_history_longer_than_256_bytes_is_read_whole(gui):
    assert gui.command(f"set gamehist {OUTNUMBERED} {' '.join(SHUFFLE)}") == (
        1,
        "history of 80 moves",
    )


def test_an_older_gui_that_sends_no_history_gets_the_same_draw(gui):
    for plies in range(8):
        search = gui.search_to(DEEP_ENOUGH, play(OUTNUMBERED, SHUFFLE[:plies]))
    assert (search.move(), search.verdict) == ("28-32", DRAW)
