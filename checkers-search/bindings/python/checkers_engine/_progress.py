"""Progress bars."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = bool | Callable[[float], object]
"""Whether to show a bar, or a function to call with the share that is done, from 0 to 1."""

FORMAT = "{l_bar}{bar}| {elapsed}<{remaining}"


@contextmanager
def listener(progress: Progress, title: str) -> Iterator[Callable[[float], object]]:
    if callable(progress):
        yield progress
        return
    # Importing it looks for Jupyter, which most programs need not wait for.
    from tqdm.auto import tqdm

    with tqdm(desc=title, total=1.0, bar_format=FORMAT, delay=0.2, disable=not progress) as bar:
        yield lambda share: bar.update(share - bar.n)
