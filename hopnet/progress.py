"""A progress bar for longer loops, in a notebook or a terminal."""

import sys
import time
from collections.abc import Iterable, Iterator
from html import escape
from operator import length_hint
from typing import Any, TypeVar

T = TypeVar("T")
WIDGET = "application/vnd.jupyter.widget-view+json"


def progress(items: Iterable[T], label: str = "", delay: float = 0) -> Iterator[T]:
    """Loop over `items`, with a bar after `delay` seconds. It leaves nothing in the output."""
    total, due, bar = length_hint(items) or None, time.monotonic() + delay, None
    try:
        for done, item in enumerate(items):
            if bar is not None:
                bar.update()
            elif time.monotonic() >= due:
                bar = _bar(label, done, total)
            yield item
    finally:
        if bar is not None:
            bar.close()


def ipython() -> Any:
    """The running IPython shell, or None. A script is spared the slow import."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def _bar(label: str, done: int, total: int | None) -> Any:
    if hasattr(ipython(), "kernel"):
        return _NotebookBar(label, done, total)
    from tqdm import tqdm

    # It is silent unless stderr is a terminal.
    return tqdm(desc=label, initial=done, total=total, leave=False, disable=None)


class _NotebookBar:
    """Plain HTML, for a widget would leave an error behind in the saved notebook."""

    def __init__(self, label: str, done: int, total: int | None) -> None:
        from IPython.display import display

        self.label, self.done, self.total, self.due = escape(label), done, total, 0.0
        self.output = display({}, raw=True, display_id=True)
        self.update(0)

    def update(self, more: int = 1) -> None:
        self.done += more
        if time.monotonic() >= self.due:
            self.due = time.monotonic() + 0.1
            value = f'value="{self.done}" max="{self.total}"' if self.total else ""
            html = f"<label>{self.label} <progress {value}></progress></label>"
            self.output.update({"text/html": html}, raw=True)

    def close(self) -> None:
        self.output.update({}, raw=True)
