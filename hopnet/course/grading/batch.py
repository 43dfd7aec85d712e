"""Grading an assignment: collect the inbox, then restore, run and record each new notebook."""

import os
from collections.abc import Callable, Collection, Generator, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

import psutil
from nbgrader import api
from nbgrader.api import Gradebook
from tqdm import tqdm

from .assignment import Assignment
from .execute import execute
from .folder import digest, recall, remember
from .limits import MEMORY, SPARE_CELLS
from .record import record, result_path, stops
from .restore import Cell, read, restore, signature
from .roster import Student
from .sandbox import Sandbox

Work = tuple[str, str, str]  # student, notebook, version


def enrol(gradebook: Gradebook, students: Sequence[Student]) -> None:
    known = {student.id for student in gradebook.students}
    new = [student for student in students if student.id not in known]
    gradebook.db.add_all(api.Student(id=s.id, last_name=s.name, first_name="") for s in new)
    gradebook.db.commit()


def pending(
    assignment: Assignment,
    students: Sequence[Student],
    again: bool,
    entered: Collection[str] | None = None,
) -> list[Work]:
    """The notebooks that are new or changed, or whose tests are, or that the gradebook lacks."""
    work = []
    for student in students:
        for notebook in assignment.notebooks:
            path = assignment.path("submitted", student.id, notebook)
            if path.exists():
                version = assignment.version + digest(path.read_bytes())
                result = recall(result_path(assignment, student.id, notebook))
                settled = entered is None or student.id in entered or "problem" in result
                if again or result.get("version") != version or not settled:
                    work.append((student.id, notebook, version))
    return work


def grade(
    assignment: Assignment,
    gradebook: Gradebook,
    work: Sequence[Work],
    sandbox: Sandbox,
    jobs: int | None,
) -> None:
    sandbox.provide(assignment.files)
    with closing(
        each(lambda item: run(assignment, sandbox, *item[:2]), work, sandbox, jobs)
    ) as runs:
        for (student, notebook, version), done in progress(runs, work):
            result = _result(assignment, gradebook, student, notebook, done)
            path = result_path(assignment, student, notebook)
            remember(path, {"cells": recall(path).get("cells", {}), "version": version} | result)


def cores() -> int:
    """How many notebooks this machine can run at a time."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(count or 1, psutil.virtual_memory().total // MEMORY))


def each(
    task: Callable[[Any], Any], items: Sequence[Any], sandbox: Sandbox, jobs: int | None
) -> Generator[tuple[Any, Future], None, None]:
    """Each item as its task ends. Only the caller writes, so an interruption spoils nothing."""
    jobs = jobs or cores()
    waiting, running = iter(items), dict[Future, Any]()
    with ThreadPoolExecutor(jobs) as pool:
        try:
            while True:
                for item in islice(waiting, 2 * jobs - len(running)):
                    running[pool.submit(task, item)] = item
                if not running:
                    return
                for done in wait(running, return_when=FIRST_COMPLETED).done:
                    yield running.pop(done), done
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            sandbox.stop()


def progress(results: Iterable[Any], work: Sequence[Work]) -> Iterable[Any]:
    return tqdm(results, total=len(work), unit="notebook", disable=not work)


def run(
    assignment: Assignment, sandbox: Sandbox, student: str, notebook: str, path: Path | None = None
) -> tuple[list[Cell], bool]:
    """The cells with their outputs, and whether any question of the handout was among them.

    It runs the student's submission or the file at `path`, and writes nothing.
    """
    slots = assignment.notebooks[notebook]
    handed_in = read((path or assignment.path("submitted", student, notebook)).read_bytes(), slots)
    cells = restore(handed_in, slots)
    allowed = SPARE_CELLS + sum(slot.cell.cell_type == "code" for slot in slots)
    seconds = assignment.timeout
    execute(cells, assignment.plans[notebook], sandbox, student, seconds, allowed * seconds)
    return cells, any(cell.slot and cell.slot.is_marked for cell in handed_in)


def _result(
    assignment: Assignment, gradebook: Gradebook, student: str, notebook: str, done: Future
) -> dict[str, Any]:
    try:
        cells, recognised = done.result()
    except ValueError as error:
        return {"problem": ["unreadable", str(error)]}
    return {
        "cells": record(assignment, gradebook, student, notebook, cells),
        "recognised": recognised,
        "stopped": stops(cells),
        "signed": signature(cells),
    }
