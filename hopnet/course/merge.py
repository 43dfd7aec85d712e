"""Bringing a copy of a notebook up to date, cell by cell, without losing what its owner wrote.

A built notebook lists its cells, each as "id fingerprint", in `metadata.hopnet.cells`. A copy
carries that list along, so it tells which cells are still as they were given.
"""

import hashlib
import json
import re
from collections import Counter, defaultdict
from contextlib import suppress
from symtable import symtable
from typing import Any

from ..files import NOTEBOOKS
from ..language import tr
from .reading import globals_read

Cell = dict[str, Any]
Notebook = dict[str, Any]
ANSWER = "answer-"  # begins the id of a cell in which the student answers
CORRECTED = "-corrected"  # ends the id of our new text, where it stands beside their old one


def fingerprint(cell: Cell) -> str:
    slide = cell.get("metadata", {}).get("slideshow", {}).get("slide_type")
    content = [cell["cell_type"], "".join(cell["source"]).strip(), slide]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:10]


def listing(notebook: Notebook) -> list[str]:
    return [f"{cell.get('id')} {fingerprint(cell)}" for cell in notebook["cells"]]


def given(copy: Notebook) -> dict[str, str]:
    """The fingerprints of the cells as they were given, in order. Empty if they are unknown."""
    facts = copy["metadata"].get("hopnet", {})
    lines = facts.get("cells", [])
    if "built" in facts:  # release 0.1.0 numbered the cells, and listed none
        lines = json.loads((NOTEBOOKS / "cells-0.1.0.json").read_bytes()).get(facts["built"], [])
    return dict(line.split() for line in lines)


def merge(copy: Notebook, fresh: Notebook) -> tuple[Notebook, Counter[str]]:
    """The copy with all that is new in `fresh`, and a count of each kind of change."""
    old, changes = given(copy), Counter[str]()
    theirs = _identified(copy, old)
    ours = {cell["id"]: cell for cell in fresh["cells"]}
    becomes: dict[str, list[Cell]] = {}  # for each id, the cells that stand in its place
    needed = _needed(theirs, old, ours)
    is_deck = any("slideshow" in cell["metadata"] for cell in ours.values())
    for id, cell in theirs.items():
        kept, new = old.get(id) != fingerprint(cell) or id in needed, ours.get(id)
        corrected = new is not None and old.get(id) != fingerprint(new)
        if id not in old:  # their own
            becomes[id] = [cell]
        elif new is None:
            becomes[id] = [_outdated(cell)] if kept else []
            changes["removed"] += not kept
        elif not kept:
            becomes[id] = [new if corrected or new.get("outputs") else cell]
            changes["updated"] += corrected
        else:
            becomes[id] = _beside(cell, new, is_deck) if corrected else [cell]
            changes["beside"] += len(becomes[id]) - 1
    added = {id: [cell] for id, cell in ours.items() if id not in old and id not in theirs}
    for id in ours.keys() & old.keys() - theirs.keys():  # deleted, or merged with another
        # A lab's later cells need corrected code, and an earlier correction must not go stale.
        wanted = ours[id]["cell_type"] == "code" or id + CORRECTED in theirs
        changed = old[id] != fingerprint(ours[id])
        if wanted and changed and not is_deck and not id.startswith(ANSWER):
            added[id] = [ours[id]]
    for id in [id for id in theirs if id.endswith(CORRECTED)]:  # from an earlier update
        original = id.removesuffix(CORRECTED)
        if original not in ours or old.get(original) != fingerprint(ours[original]):
            untouched = theirs[id]["metadata"].get("hopnet") == fingerprint(theirs[id])
            becomes[id] = [] if untouched else [theirs[id] | {"id": fingerprint(theirs[id])}]
    changes["added"] = len(added)
    order = _order(list(theirs), list(old), [id for id in ours if id in theirs or id in added])
    cells = [cell for id in order for cell in (becomes.get(id) or added.get(id, []))]
    metadata = copy["metadata"] | {"hopnet": fresh["metadata"]["hopnet"]}
    return fresh | {"cells": cells, "metadata": metadata}, +changes


def _identified(copy: Notebook, old: dict[str, str]) -> dict[str, Cell]:
    """Their cells by id. One that has lost its id, as in a cut and paste, is known by its text."""
    numbered = "built" in copy["metadata"]["hopnet"]
    renamed = {f"cell-{number}": id for number, id in enumerate(old)} if numbered else {}
    ids = [renamed.get(cell.get("id"), cell.get("id")) for cell in copy["cells"]]
    lost = [id for id in old if id not in ids]
    cells: dict[str, Cell] = {}
    for number, (id, cell) in enumerate(zip(ids, copy["cells"], strict=True)):
        if id not in old or id in cells:
            checks = re.findall(r"""(?m)^check\(["'](\d+)\.(\w+)""", "".join(cell["source"]))
            answers = [f"{ANSWER}{lab}-{exercise}" for lab, exercise in checks]
            fitting = [i for i in lost if old[i] == fingerprint(cell) or i in answers]
            if fitting:
                lost.remove(id := fitting[0])
            elif not id or id in cells:
                id = f"own-{number}-{fingerprint(cell)}"
        cells[id] = {"metadata": {}} | cell | {"id": id}
    return cells


def _order(theirs: list[str], old: list[str], ours: list[str]) -> list[str]:
    """Our order, unless they have moved cells. Any other cell follows the one that it followed."""
    kept = [id for id in theirs if id in old and id in ours]
    moved = kept != [id for id in old if id in kept]
    frame, others = (theirs, ours) if moved else (ours, theirs)
    following, last = defaultdict(list), None
    for id in others:
        if id in frame:
            last = id
        else:
            following[last].append(id)
    return following[None] + [id for first in frame for id in (first, *following[first])]


def _needed(theirs: dict[str, Cell], old: dict[str, str], ours: dict[str, Cell]) -> set[str]:
    """Our old cells that set a name which their own code reads, and which no new cell sets."""
    known = set[str]().union(*(_names(cell)[0] for cell in ours.values()))
    needed, wanted = set(), set[str]()
    for id, cell in reversed(theirs.items()):
        (sets, reads), is_own = _names(cell), old.get(id) != fingerprint(cell)
        if not is_own and sets & wanted and not id.startswith(ANSWER):
            needed.add(id)
        if is_own or id in needed:
            wanted = wanted - sets | reads - known - sets
    return needed


def _names(cell: Cell) -> tuple[set[str], set[str]]:
    """Those that it sets, and those that it reads."""
    with suppress(SyntaxError, ValueError):
        scope = symtable("".join(cell["source"]) * (cell["cell_type"] == "code"), "", "exec")
        sets = {s.get_name() for s in scope.get_symbols() if s.is_assigned() or s.is_imported()}
        return sets, globals_read(scope)
    return set(), set()


def _outdated(cell: Cell) -> Cell:
    """It may need cells that have gone. With this tag, Run All carries on past an error."""
    tags = {*cell["metadata"].get("tags", []), "raises-exception"}
    code = cell["cell_type"] == "code"
    return cell | {"metadata": cell["metadata"] | {"tags": sorted(tags)}} if code else cell


def _beside(cell: Cell, new: Cell, is_deck: bool) -> list[Cell]:
    """Their version of a cell with our correction of it."""
    theirs, text = "".join(cell["source"]), "".join(new["source"])
    if fingerprint(cell) == fingerprint(new):
        return [cell]
    if new["id"].startswith(ANSWER):  # its first line and docstring state the task
        task = text.partition("\n    raise NotImplementedError")[0]
        if task == text or "".join(task.split()) in "".join(theirs.split()):
            return [cell]
        note = tr("*This exercise now begins as follows. Your answer is below.*")
        words = {"cell_type": "markdown", "id": new["id"], "metadata": {}}
        return [_correction(words, f"{note}\n\n```python\n{task}\n```"), cell]
    if is_deck:  # the room sees theirs alone, and it has the last word
        hidden = new["metadata"] | {"slideshow": {"slide_type": "skip"}}
        return [_correction(new | {"metadata": hidden}, text), cell]
    note = tr("This corrects the cell above, which was kept for your sake. You may delete that.")
    note = f"# {note}\n" if new["cell_type"] == "code" else f"*{note}*\n\n"
    return [_outdated(cell), _correction(new, note + text)]  # last, since later cells rely on it


def _correction(new: Cell, text: str) -> Cell:
    cell = new | {"id": new["id"] + CORRECTED, "source": text}
    return cell | {"metadata": new["metadata"] | {"hopnet": fingerprint(cell)}}
