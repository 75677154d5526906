"""The way in to PettingZoo, which need not be installed until it is used."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._native import Board

if TYPE_CHECKING:
    from ._aec import CheckersEnv


def env(render_mode: str | None = None, *, start: Board | None = None) -> CheckersEnv:
    """One game as a PettingZoo AEC environment, with the actions and planes of `Batch`.

    It needs the extra `checkers-engine[pettingzoo]`. `render_mode` is `ansi` or `human`.
    """
    try:
        from ._aec import CheckersEnv
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError("env() needs PettingZoo: pip install pettingzoo") from error
    return CheckersEnv(render_mode, Board() if start is None else start)
