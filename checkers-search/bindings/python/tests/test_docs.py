"""The manual's examples, and the scripts."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).resolve().parents[1]


@pytest.mark.parametrize("page", [PACKAGE / "README.md", PACKAGE.parents[2] / "docs/python.md"])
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


def test_the_agent_learns() -> None:
    command = [sys.executable, PACKAGE / "examples/learn.py", "--rounds", "100", "--games", "4"]
    said = subprocess.check_output(command, text=True)
    assert int(re.findall(r"random player: (\d+) wins", said)[0]) > 800
    assert said.endswith("of 12.\n")
