import re

from gui import INFINITE, UNKNOWN, depth


def test_the_status_line_names_the_book(gui):
    search = gui.search().finish()
    assert re.match(rf"book  value=[+-][\d.]+  {search.move()} ", search.status.text())
    assert search.verdict == UNKNOWN


def test_a_long_time_is_searched(gui):
    search = gui.search(seconds=1000)
    search.wait_for_status(depth)
    search.finish(now=True)


def test_it_is_not_used_when_off_or_at_the_infinite_level(gui):
    search = gui.search(seconds=INFINITE)
    search.wait_for_status(depth)
    search.finish(now=True)
    assert gui.command("set book 0") == (1, "book is now 0")
    assert depth(gui.search().finish().status.text())


def test_best_moves_never_vary(gui):
    def first_moves():
        return {gui.search().finish().move() for _ in range(40)}

    assert gui.get("book") == "2" and len(first_moves()) > 1
    gui.command("set book 3")
    assert len(first_moves()) == 1


def test_a_file_that_is_no_book_is_refused(gui):
    handled, reply = gui.command(f"set bookfile {__file__}")
    assert not handled and reply.endswith("this is not an opening book of this engine")
    assert gui.get("bookfile") == "embedded"
