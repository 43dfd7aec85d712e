"""What a student has passed, and their functions for the cells that follow."""

from collections import defaultdict
from collections.abc import Callable
from contextvars import ContextVar
from functools import update_wrapper
from pathlib import Path
from typing import Any

from ..language import tr
from ..progress import ipython
from .exercise import Coding, Function, lab_module
from .judge import PASSED
from .ledger import Ledger, lab_of
from .values import shaped_like

ledger = Ledger(Path.cwd())
passed: dict[str, Any] = {}  # the answers that passed in this kernel, by exercise id
checking = ContextVar("checking", default=False)
_watchers: dict[str, list[Callable[[], object]]] = defaultdict(list)
_announced: dict[str, int] = {}  # the cell run in which each stand-in last spoke


def note(id: str, status: str, answer: Any = None) -> None:
    """Record a check's result, and tell the widgets that use that exercise."""
    ledger.note(id, status)
    passed.pop(id, None)
    if status == PASSED:
        passed[id] = answer
    for watcher in _watchers[id]:
        watcher()


class MyWork:
    """`mine.NAME` is the student's function once it has passed, and hopnet's until then."""

    def __init__(self, lab: int) -> None:
        from .reruns import watch_cells

        known = lab_module(lab)
        self._functions: dict[str, Function] = known.retired_functions | {
            e.name: Mine(e) for e in known.exercises.values() if isinstance(e, Coding)
        }
        watch_cells()

    def __dir__(self) -> list[str]:
        return list(self._functions)

    def __getattr__(self, name: str) -> Function:
        known = vars(self).get("_functions", {})
        if name not in known:
            problem = tr(
                "No exercise here is called {name}. This lab has {names}.",
                name=name,
                names=", ".join(known),
            )
            raise AttributeError(problem)
        return known[name]


class Mine:
    """Each call goes to the student's function if it has passed by then."""

    def __init__(self, exercise: Coding) -> None:
        self._exercise = exercise
        update_wrapper(self, exercise.function)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if self._exercise.id not in passed and not checking.get():
            self._announce()
        return self.quiet(*args, **kwargs)

    def quiet(self, *args: Any, **kwargs: Any) -> Any:
        exercise = self._exercise
        if exercise.id not in passed:
            return exercise.function(*args, **kwargs)
        # A check accepts a list for an array, so the cells that follow must be handed the array.
        return shaped_like(passed[exercise.id](*args, **kwargs), exercise.typical_result)

    @property
    def stand_in(self) -> str:
        """A notice, for as long as the worked solution stands in."""
        id, name = self._exercise.id, self._exercise.name
        if id in passed:
            return ""
        if ledger.statuses(lab_of(id)).get(id) == PASSED:
            return tr(
                "Using hopnet's {name} here. To use yours, run exercise {id} again.",
                name=name,
                id=id,
            )
        return tr(
            "Using hopnet's {name} here: yours has not passed exercise {id} yet.", name=name, id=id
        )

    def watch(self, callback: Callable[[], object]) -> None:
        """Call back after each check of this exercise."""
        _watchers[self._exercise.id].append(callback)

    def _announce(self) -> None:
        """Once in each run of a cell."""
        cell = getattr(ipython(), "execution_count", 0)
        if _announced.get(self._exercise.id) != cell:
            _announced[self._exercise.id] = cell
            print(self.stand_in)
