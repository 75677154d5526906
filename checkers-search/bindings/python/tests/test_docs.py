"""The manual's examples, and the scripts."""

import doctest
import http.client
import json
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest

PACKAGE = Path(__file__).resolve().parents[1]
DOCS = PACKAGE.parents[2] / "docs"


@pytest.mark.parametrize("page", [PACKAGE / "README.md", DOCS / "python.md", DOCS / "recipes.md"])
def test_the_examples_give_what_they_show(page: Path) -> None:
    names: dict[str, object] = {}
    blocks = re.findall(
        r"^```(python|pycon)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )
    assert blocks
    for language, code in blocks:
        if language == "python":
            exec(code, names)  # noqa: S102
            continue
        session = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
        runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
        assert runner.run(session, clear_globs=False).failed == 0
        names = session.globs


def test_the_recipes_server_answers() -> None:
    names = {"__name__": "recipe"}
    exec((DOCS / "recipes.md").read_text("utf-8").split("```python")[1].split("```")[0], names)  # noqa: S102
    with names["ThreadingHTTPServer"](("127.0.0.1", 0), names["Handler"]) as server:
        threading.Thread(target=server.handle_request).start()
        client = http.client.HTTPConnection(*server.server_address)
        client.request("GET", "/?moves=11-15+22-18")
        assert json.load(client.getresponse())["moves"] == ["11-15", "22-18", "15x22"]


def test_the_agent_learns() -> None:
    command = [sys.executable, PACKAGE / "examples/learn.py", "--rounds", "100", "--games", "4"]
    said = subprocess.check_output(command, text=True)
    assert int(re.findall(r"random player: (\d+) wins", said)[0]) > 800
    assert said.endswith("of 12.\n")
