"""A released assignment: the handout's cells, with the tests that nbgrader's gradebook holds."""

import json
import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import nbformat
from click import ClickException
from nbgrader import utils
from nbgrader.api import Gradebook, MissingEntry

from .folder import Course, digest
from .languages import twins
from .plan import plan
from .release import source_folder


@dataclass(frozen=True, eq=False)
class Slot:
    """One cell of the handout."""

    cell: nbformat.NotebookNode  # as students got it
    source: str  # with its hidden tests or its mark scheme
    heading: str  # the last one above it
    solution: str = ""  # of an answer's cell
    twins: dict[str, str] = field(default_factory=dict)  # as handed out in other languages

    @cached_property
    def is_code(self) -> bool:
        return self.cell.cell_type == "code"

    @cached_property
    def name(self) -> str:
        named = self.is_answer or self.is_locked or utils.is_task(self.cell)
        return self.cell.metadata.nbgrader.grade_id if named else ""

    @cached_property
    def is_answer(self) -> bool:
        return utils.is_solution(self.cell)

    @cached_property
    def is_locked(self) -> bool:
        return utils.is_locked(self.cell) or utils.is_task(self.cell)

    @cached_property
    def is_marked(self) -> bool:
        return utils.is_grade(self.cell) or utils.is_task(self.cell)

    @cached_property
    def is_test(self) -> bool:
        return self.is_marked and not self.is_answer and self.is_code

    @property
    def points(self) -> float:
        return float(self.cell.metadata.nbgrader.points)


def cell_seconds(course: Course) -> float:
    seconds = course.config.Execute.get("timeout", 30)
    if seconds is None or seconds <= 0:
        raise ClickException(f"Set c.Execute.timeout in {course.settings} to some seconds.")
    return seconds


class Assignment:
    def __init__(self, course: Course, gradebook: Gradebook, name: str) -> None:
        self.course, self.name = course, name
        self.timeout = cell_seconds(course)
        source = source_folder(course, name)
        ignored = [*course.directory.ignore, "*.ipynb"]
        files = sorted(map(Path, utils.find_all_files(str(source), ignored)))
        self.files = {file.relative_to(source): file for file in files}
        self.metadata: dict[str, Any] = {}
        self.cell_names: dict[str, str] = {}  # by the gradebook's id; spares a query for each mark
        try:
            self.notebooks = {
                notebook.name: self._slots(notebook, source / f"{notebook.name}.ipynb")
                for notebook in gradebook.find_assignment(name).notebooks
            }
        except (MissingEntry, FileNotFoundError):
            self.notebooks = {}
        if not self.notebooks:
            raise self._unreleased("has not been released")

        slots = [slot for slots in self.notebooks.values() for slot in slots]
        self.plans = {notebook: plan(slots) for notebook, slots in self.notebooks.items()}
        code = "".join(slot.source for slot in slots if slot.is_code)
        self.is_personal = all(word in code for word in ("personal", "generator(", "sign("))
        self.version = digest(
            json.dumps(
                [
                    [(slot.source, slot.cell.metadata.get("nbgrader")) for slot in slots],
                    [(str(to), digest(file.read_bytes())) for to, file in self.files.items()],
                    [self.timeout, course.config.IgnorePattern, repr(self.plans)],
                ]
            ).encode()
        )

    def questions(self) -> dict[str, tuple[str, Slot]]:
        """For each column of marks in the grade sheet, its notebook and cell."""
        return {
            f"{notebook}/{slot.name}" if len(self.notebooks) > 1 else slot.name: (notebook, slot)
            for notebook, slots in self.notebooks.items()
            for slot in slots
            if slot.is_marked
        }

    def path(self, step: str, student: str, notebook: str) -> Path:
        return self.course.folder(step, self.name, student) / f"{notebook}.ipynb"

    def _slots(self, notebook: Any, source: Path) -> list[Slot]:
        handout = _read(self.path("release", ".", notebook.name))
        self.metadata[notebook.name] = handout.metadata
        if handout.metadata.get("kernelspec", {}).get("language", "python") != "python":
            raise ClickException(f"{source} is not in Python. Grade it with `nbgrader autograde`.")
        stored = {cell.name: cell for cell in notebook.source_cells}
        marked = [*notebook.grade_cells, *notebook.task_cells]
        points = {cell.name: cell.max_score for cell in marked}
        self.cell_names |= {cell.id: cell.name for cell in (*marked, *notebook.solution_cells)}
        originals = _read(source).cells
        solved = {c.metadata.nbgrader.grade_id: c.source for c in originals if utils.is_solution(c)}
        slots, heading, others = [], "", twins(self.course, self.name, notebook.name)
        for cell in handout.cells:
            if cell.cell_type == "markdown":
                heading = [heading, *re.findall(r"(?m)^#+ +(.*)", cell.source)][-1]
            slot = Slot(cell, cell.source, heading)
            if slot.name in points:
                cell.metadata.nbgrader.points = points[slot.name]
            if slot.is_locked and slot.name in stored:
                slot = Slot(cell, stored[slot.name].source, heading)
            slot = replace(slot, twins=others.get(cell.get("id"), {}))
            slots.append(replace(slot, solution=solved.get(slot.name, "")))
        if sorted(slot.name for slot in slots if slot.name) != sorted(stored):
            raise self._unreleased("has other questions than its edited handout. Rename that")
        for cell in originals:
            if utils.is_locked(cell) and "AUTOTEST" not in cell.source:  # nbgrader expands those
                known = stored.get(cell.metadata.nbgrader.get("grade_id"))
                if not known or known.checksum != utils.compute_checksum(cell):
                    raise self._unreleased("has changed since it was released")
        return slots

    def _unreleased(self, problem: str) -> ClickException:
        command = f'hopnet course release "{self.course.root}" {self.name}'
        return ClickException(f"{self.name} {problem}. Run: {command}")


def _read(path: Path) -> nbformat.NotebookNode:
    try:
        return nbformat.read(path, 4)
    except ValueError:
        raise ClickException(f"{path} is damaged. Mend it in Jupyter, or restore it.") from None
