import os
from pathlib import Path

import pytest
from gui import Gui


@pytest.fixture
def start_gui(tmp_path, monkeypatch):
    """Starts the GUI for a user who has no settings and no tables yet."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("CHECKERS_TABLEBASE", str(tmp_path / "tables"))
    return lambda: Gui(Path(os.environ["CHECKERS_PLUGIN"]))


@pytest.fixture
def gui(start_gui):
    return start_gui()
