"""Finding the answers in a handed-in lab, and the little of its code that they need.

It goes by the code alone, so cell ids, outputs and the notebook's language make no difference.
"""

import ast
import re
import symtable
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from ..exercise import Exercise
from ..reading import globals_read
from .plan import DEFINITIONS, IMPORTS, altered, bound, outermost, parsed
from .restore import Cell

UNTOUCHED = re.compile(r"\w+ = \.\.\.|def .*(:|['\"])\n    raise NotImplementedError", re.DOTALL)


@dataclass(eq=False)
class Statement:
    node: ast.stmt
    code: str  # for a check, only the answer that it is handed
    reads: set[str]
    checks: str = ""  # an exercise's id

    @property
    def imports(self) -> bool:
        return any(isinstance(node, IMPORTS) for node in outermost([self.node]))


def statements(cells: Sequence[Cell], exercises: Mapping[str, Exercise]) -> list[Statement]:
    """Those that Python can read. A check that was deleted is put back at the end."""
    found = [replace(s) for cell in cells if cell.type == "code" for s in _known(cell.source)]
    names, checked = set(bound(s.node for s in found)), {s.checks for s in found}
    for id, exercise in exercises.items():
        if id not in checked and (name := getattr(exercise, "name", "")) in names:
            found += _statements(f"check({id!r}, {name})")
    return found


def attempted(found: Sequence[Statement]) -> list[Statement]:
    """The checks whose answer is no longer as it was handed out."""
    blank = set(bound(s.node for s in found if UNTOUCHED.fullmatch(s.code)))
    blank -= set(bound(s.node for s in found if not UNTOUCHED.fullmatch(s.code)))
    return [s for s in found if s.checks and s.code not in {"...", *blank}]


def needed(found: Sequence[Statement], checks: Sequence[Statement]) -> list[Statement]:
    """The checks and what leads up to them. Definitions come first too: cells run in any order."""
    ahead = [s for s in found if s.imports or isinstance(s.node, DEFINITIONS)]
    modules = {
        alias.asname or alias.name
        for s in found
        if isinstance(s.node, IMPORTS)
        for alias in s.node.names
    }
    sets = {s: {*bound([s.node]), *(_changed(s.node) - modules)} for s in found if not s.checks}
    kept = {*checks, *(s for s in ahead if s.imports)}
    for check in checks:
        before, names = {*ahead, *found[: found.index(check)]} & sets.keys(), set(check.reads)
        while more := {s for s in before if sets[s] & names}:
            names.update(*(s.reads for s in more))
            kept, before = kept | more, before - more
    return [s for s in (*ahead, *found) if s in kept]


def _changed(node: ast.stmt) -> set[str]:
    """As by `rows.append(1)`, or by `np.fill_diagonal(W, 0)`."""
    match node:
        case ast.Expr(ast.Call(_, [ast.Name(name), *_])):
            return {name, *altered([node])}
    return set(altered([node]))


@lru_cache(512)
def _known(source: str) -> list[Statement]:
    """Most cells are the same for the whole class."""
    return list(_statements(source))


def _statements(source: str) -> Iterator[Statement]:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        for node in parsed(re.sub(r"\A\s*%%(time|capture)\b.*", "", source)):
            checks = list(filter(None, map(_checked, outermost([node]))))
            if not (checks and isinstance(node, ast.Expr)):
                yield _statement(node, node, "")
            yield from (_statement(ast.Pass(), answer, id) for id, answer in checks)


def _checked(node: ast.AST) -> tuple[str, ast.expr] | None:
    """The exercise and the answer, if this is a call of `check`."""
    match node:
        case ast.Call(ast.Name("check") | ast.Attribute(attr="check"), args, keywords):
            match [*args, *(k.value for k in sorted(keywords, key=lambda k: k.arg != "id"))]:
                case [ast.Constant(str(id)), answer]:
                    return id, answer
    return None


def _statement(node: ast.stmt, runs: ast.AST, id: str) -> Statement:
    code = ast.unparse(runs)
    return Statement(node, code, globals_read(symtable.symtable(code, "", "exec")), id)
