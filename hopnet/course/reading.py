"""What a student's function takes from the notebook around it, read from its code."""

import dis
import inspect
from collections.abc import Iterator
from symtable import SymbolTable
from types import CodeType, FunctionType, ModuleType
from typing import Any


def helpers(function: Any) -> dict[str, FunctionType]:
    """The notebook's other functions that `function` calls, however indirectly."""
    found: dict[str, FunctionType] = {}
    waiting = [function]
    while waiting:
        for name, value in _outside(waiting.pop()).items():
            theirs = isinstance(value, FunctionType) and value.__globals__ is function.__globals__
            if theirs and value is not function and name not in found:
                found[name] = value
                waiting.append(value)
    return found


def variables(function: Any) -> list[str]:
    """The notebook's variables that `function` or its helpers read."""
    found = {
        name: value
        for each in (function, *helpers(function).values())
        for name, value in _outside(each).items()
    }
    return [
        name
        for name, value in found.items()
        if not (callable(value) or isinstance(value, ModuleType))
        and not type(value).__module__.startswith("hopnet.course")  # `mine`
    ]


def unused_parameters(function: Any) -> list[str]:
    if not isinstance(function, FunctionType):
        return []
    used = {
        name
        for step in _steps(function.__code__)
        if "LOAD_FAST" in step.opname or step.opname == "LOAD_DEREF"
        for name in (step.argval if isinstance(step.argval, tuple) else [step.argval])
    }
    return [name for name in inspect.signature(function).parameters if name not in used]


def mentions(function: Any, name: str) -> bool:
    """Whether `function` or a helper uses an attribute of that name, as in `np.sign`."""
    everyone = [f for f in (function, *helpers(function).values()) if isinstance(f, FunctionType)]
    return any(
        step.opname in ("LOAD_ATTR", "LOAD_METHOD") and step.argval == name
        for each in everyone
        for step in _steps(each.__code__)
    )


def globals_read(scope: SymbolTable) -> set[str]:
    own = {s.get_name() for s in scope.get_symbols() if s.is_global() and s.is_referenced()}
    return own.union(*map(globals_read, scope.get_children()))


def _outside(function: Any) -> dict[str, Any]:
    if not isinstance(function, FunctionType):
        return {}
    names = [step.argval for step in _steps(function.__code__) if step.opname == "LOAD_GLOBAL"]
    return {name: function.__globals__[name] for name in names if name in function.__globals__}


def _steps(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _steps(inner)
