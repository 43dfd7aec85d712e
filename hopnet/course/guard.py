"""Watching a student's function while it runs, without slowing it."""

import ctypes
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import count
from types import CodeType, FunctionType
from typing import Any, TypeVar

T = TypeVar("T")
WAITING_LIMIT = 10  # seconds allowed to code that waits without computing
TICKS = 20  # looks at the clock in a second
IDLE = 0.02  # a second with less computing than this was spent waiting

excused = threading.Event()  # set while it is the grader that keeps the code waiting


class OutOfTime(BaseException):
    """Not an Exception, so that a student's `except Exception` lets it through."""


def within(seconds: float, function: Callable[[], T], waiting: float | None = None) -> T:
    """`function()`, or OutOfTime after `seconds` of computing or `waiting` seconds of sleep.

    No wall clock is read. Waiting is counted in the watcher's own ticks, which stand still
    with the rest of the process, so a busy or suspended machine fails nobody.
    """
    thread, done, began = threading.get_ident(), threading.Event(), time.process_time()
    is_main = thread == threading.main_thread().ident
    running, late = True, False

    def watch() -> None:
        before, waited = began, 0
        for tick in count(1):
            if done.wait(1 / TICKS):
                return
            now = time.process_time() - time.thread_time()
            if tick % TICKS == 0:
                before, waited = now, waited + (now - before < IDLE and not excused.is_set())
            if running and (now - began > seconds or waited >= (waiting or WAITING_LIMIT)):
                stop()

    def stop() -> None:
        nonlocal late
        late = True
        if not is_main:
            error = ctypes.py_object(OutOfTime)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), error)
        elif sys.platform == "win32":
            signal.raise_signal(signal.SIGINT)
        else:  # only a signal ends a sleep
            signal.pthread_kill(thread, signal.SIGINT)

    def interrupted(*details: Any) -> None:
        if late and running and not excused.is_set():
            raise OutOfTime
        if not late and callable(previous):
            previous(*details)

    previous = signal.signal(signal.SIGINT, interrupted) if is_main else None
    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        result = function()
    finally:
        running = False
        done.set()
        watcher.join()
        if is_main:
            signal.signal(signal.SIGINT, previous or signal.SIG_DFL)
    if late:  # and the code caught that
        raise OutOfTime
    return result


@contextmanager
def noting_calls(names: set[str]) -> Iterator[None]:
    """Add to `names` each hopnet function that code outside hopnet calls.

    A profiler would slow the student's code fourfold. So hopnet's functions report themselves:
    their code is exchanged meanwhile, which reaches them under whatever name they were imported.
    """
    swaps = [(f, f.__code__, code) for f, code in _all_reporters(len(sys.modules))]
    _listeners.append(names)
    try:
        for function, _, code in swaps:
            function.__code__ = code
        yield
    finally:
        for function, code, _ in swaps:
            function.__code__ = code
        _listeners.pop()


_listeners: list[set[str]] = []
# These call functions on a student's behalf.
_GO_BETWEENS = (__name__, "hopnet.course.attempt", "hopnet.course.work", "hopnet.course.grading")


def _is_library(module: str) -> bool:
    return module.startswith("hopnet.") and not module.startswith(_GO_BETWEENS)


@lru_cache(1)
def _all_reporters(modules: int) -> list[tuple[FunctionType, CodeType]]:
    """Looked for again whenever the number of `modules` changes."""
    return [pair for name in list(sys.modules) if _is_library(name) for pair in _reporters(name)]


@cache
def _reporters(module: str) -> list[tuple[FunctionType, CodeType]]:
    """The module's public functions and methods, each with code that reports a call to it."""
    found = list(getattr(sys.modules[module], "__dict__", {}).values())
    found += [part for owner in found if isinstance(owner, type) for part in vars(owner).values()]
    inner = ("fget", "func", "__wrapped__")  # of properties and decorated functions
    found += [getattr(outer, name, None) for outer in found for name in inner]
    return [
        (f, _reporter(f))
        for f in {f for f in found if isinstance(f, FunctionType)}
        if f.__globals__.get("__name__") == module
        and (not f.__code__.co_name.startswith("_") or f.__code__.co_name.endswith("__"))
    ]


def _reporter(function: FunctionType) -> CodeType:
    own = function.__code__
    twin = FunctionType(
        own, function.__globals__, None, function.__defaults__, function.__closure__
    )
    twin.__kwdefaults__ = function.__kwdefaults__

    def report() -> FunctionType:
        if _listeners and not _is_library(sys._getframe(2).f_globals.get("__name__", "")):
            _listeners[-1].add(own.co_name)
        return twin

    constants = tuple(report if value is ... else value for value in _TEMPLATE.co_consts)
    return _TEMPLATE.replace(co_consts=constants, co_freevars=own.co_freevars, co_name=own.co_name)


def _template(*args: Any, **kwargs: Any) -> Any:
    report: Any = ...
    return report()(*args, **kwargs)


_TEMPLATE = _template.__code__
