from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def own_folders(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """No test reads or changes the user's tables, or leaves a file behind."""
    monkeypatch.setenv("CHECKERS_TABLEBASE", str(tmp_path / "default-tables"))
    monkeypatch.chdir(tmp_path)
