"""The term sheet: a column for each assignment and lab, and a weighted total."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from click import ClickException
from nbgrader.api import Gradebook

from .assignment import Assignment
from .folder import LAB, Course
from .marks import Ledger, available, number
from .roster import Student
from .settings import Settings
from .sheets import platform_sheets
from .tables import as_text, reading, sheet, table, unforced


@dataclass(frozen=True)
class Column:
    most: float
    cells: dict[str, float | str]  # by id: the points, or a word for why there are none
    noted: int = 0  # how many of the marks have a note


def columns(
    course: Course, gradebook: Gradebook, students: Sequence[Student], settings: Settings
) -> dict[str, Column]:
    found = {}
    for name in [entry.name for entry in gradebook.assignments if entry.notebooks]:
        ledger = Ledger(Assignment(course, gradebook, name), gradebook, settings.of(name))
        reports = [ledger.report(student)[0] for student in students]
        cells: dict[str, float | str] = {
            r.student.id: r.status if r.total is None else "unmarked" if r.unmarked else r.total
            for r in reports
        }
        noted = sum(bool(report.notes and report.marks) for report in reports)
        found[name] = Column(available(ledger.assignment), cells, noted)
    labs = [path for path in course.root.glob("grades/lab*.csv") if LAB.fullmatch(path.stem)]
    for path in sorted(labs, key=lambda path: int(path.stem[3:])):
        found.setdefault(path.stem, _lab(path))
    for name, terms in settings.terms.items():
        if terms.weight and name not in found:  # it is still to come
            found[name] = Column(0, {})
    return found


def _lab(path: Path) -> Column:
    cure = "it needs the columns student_id, status, total and max_total. Grade the lab again."
    with reading(path) as text:
        headings, rows = table(text, ["studentid"], cure)
        if not rows or not {"status", "total", "maxtotal"} <= set(headings):
            raise ValueError(cure)
        cells = {
            unforced(row["studentid"]): _points(row["total"]) if row["total"] else row["status"]
            for row in rows.values()
        }
        return Column(max(_points(row["maxtotal"] or "0") for row in rows.values()), cells)


def _points(cell: str) -> float:
    return float(cell.replace(",", "."))


def shares(found: dict[str, Column], settings: Settings) -> dict[str, float]:
    """Each column's percent of the total."""
    weights = {name: w for name in found if (w := settings.of(name).weight) is not None}
    if weights and (lacking := [name for name in found if name not in weights]):
        raise ClickException(
            f"{settings.path} has weights, but none for {', '.join(lacking)}. Add them: 0 will do."
        )
    weights = weights or {name: column.most for name, column in found.items()}
    if not (whole := sum(weights.values())):
        raise ClickException("Nothing counts yet. Release an assignment, and give it a weight.")
    return {name: 100 * weight / whole for name, weight in weights.items()}


def term_sheets(
    found: dict[str, Column], share: dict[str, float], students: Sequence[Student], final: bool
) -> tuple[dict[str, bytes], list[str]]:
    """The files, and the students who have no total. If `final`, missing work adds nothing."""
    rows, marks = [["student_id", "name", *map(as_text, found), "total", "so_far", "lacks"]], {}
    for student in students:
        cells = {name: column.cells.get(student.id, "missing") for name, column in found.items()}
        points = {name: cell for name, cell in cells.items() if not isinstance(cell, str)}
        lacks = [name for name in found if name not in points and share[name]]
        so_far = round(sum(share[n] * p / (found[n].most or 1) for n, p in points.items()), 2)
        waits = [n for n in lacks if not final or cells[n] in ("unmarked", "not graded")]
        total = None if waits or not points else so_far
        marks[student] = [*map(points.get, found), total]
        shown = [as_text(c) if isinstance(c, str) else number(c) for c in cells.values()]
        totals = number(total), number(so_far if points else None), as_text(" ".join(lacks))
        rows.append([student.id, as_text(student.name), *shown, *totals])
    most = {name: column.most for name, column in found.items()} | {"Term total": 100}
    files = {"term.csv": sheet(rows), **platform_sheets("term", most, marks)}
    return files, [student.id for student, theirs in marks.items() if theirs[-1] is None]
