"""Credit for a lab: a point for each answer that passes its real check, in another process."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from click import ClickException
from nbgrader.api import Gradebook

from ..exercise import Exercise, lab_exercises, labs
from .answers import attempted, needed, statements
from .assignment import Assignment, cell_seconds
from .batch import Work, each, progress
from .bubblewrap import EXERCISES
from .execute import STUDENT, TESTS, WHYS, Pair, error_of
from .facts import STOPS
from .filing import Fit, Look
from .folder import LAB, Course, digest, recall, remember
from .limits import SPARE_CELLS
from .receipts import Receipt
from .record import result_path
from .restore import Cell, read
from .roster import Student
from .sandbox import Sandbox
from .sheets import platform_sheets
from .strays import Strays
from .tables import as_text, sheet

JUDGE = """from hopnet.course.exercise import find
from hopnet.course.judge import PASSED, judge
assert judge(find({id!r}), {name}).status == PASSED"""
KEEP = "__import__('hopnet.course.work').course.work.passed[{id!r}] = {name}"  # for `mine`
TOGETHER = 10  # notebooks that one process judges in turn, working out the right results once


def lab_or_assignment(course: Course, gradebook: Gradebook, name: str) -> Assignment:
    """An assignment of the instructor's own may have a lab's name too."""
    is_lab = LAB.fullmatch(name) and name not in course.assignments()
    return Lab(course, name) if is_lab else Assignment(course, gradebook, name)


class Lab(Assignment):
    """As much of an assignment as filing needs."""

    def __init__(self, course: Course, name: str) -> None:
        if name not in (names := [f"lab{number}" for number in labs()]):
            raise ClickException(f"There is no {name}. The labs are {', '.join(names)}.")
        self.course, self.name, self.notebooks = course, name, {name: []}
        self.timeout = cell_seconds(course)
        checked = {id: e for id, e in lab_exercises(name[3:]).items() if type(e) is not Exercise}
        self.exercises = {id: e for id, e in checked.items() if not e.optional}
        self.version = digest(b"%a" % self.timeout + (EXERCISES / f"{name}.py").read_bytes())

    def inspect(self, cells: list[Cell], content: bytes) -> Look:
        code = "\n".join(cell.source for cell in cells if cell.type == "code")
        seen = Counter(f"lab{n}" for n in re.findall(r"""check\(\s*["'](\d+)\.""", code))
        other = "an assignment" if b'"grade_id"' in content else self.name
        if (nearest := max([other, *seen], key=seen.__getitem__)) != self.name:
            return Look(Fit.FOREIGN, f"It is {nearest}, not {self.name}.", nearest)
        if any(s.checks in self.exercises for s in attempted(statements(cells, self.exercises))):
            return Look(Fit.ANSWERED)
        if seen:
            return Look(Fit.BLANK, "It has no answers.")
        return Look(Fit.UNKNOWN, f"It has none of the exercises of {self.name}.")


def grade(lab: Lab, work: Sequence[Work], sandbox: Sandbox, jobs: int | None) -> None:
    def run(group: Sequence[Work]) -> list[tuple[Work, dict[str, Any]]]:
        with closing(Pair(sandbox, "", lab.timeout, 0)) as pair:
            return [(w, _judged(lab, pair, lab.path("submitted", *w[:2]))) for w in group]

    groups = [work[n : n + TOGETHER] for n in range(0, len(work), TOGETHER)]
    with closing(each(run, groups, sandbox, jobs)) as runs:
        results = (one for _, done in runs for one in done.result())
        for (student, _, version), result in progress(results, work):
            _store(lab, student, result | {"version": version})


def _store(lab: Lab, student: str, result: dict[str, Any]) -> None:
    """A file that passes fewer checks gives way to the one before, unless `revert` chose it."""
    receipt = Receipt(lab.path("submitted", student, lab.name))
    before = recall(path := result_path(lab, student, lab.name))
    now, then = (len(r.get("passed", [])) for r in (result, before))
    if now < then and not receipt.current.get("chosen"):
        for content in map(Path.read_bytes, receipt.earlier()):
            if before["version"].endswith(digest(content)) and (kept := receipt.put(content)):
                receipt.problem = ["graded", f"A later file, {kept.name}, passes only {now}."]
                return receipt.save()
    remember(path, result)


def _judged(lab: Lab, pair: Pair, path: Path) -> dict[str, Any]:
    try:
        found = statements(read(content := path.read_bytes(), []), lab.exercises)
    except ValueError as error:
        return {"problem": ["unreadable", str(error)]}
    lacking = [id for id in lab.exercises if id not in {s.checks for s in found}]
    if len(lacking) == len(lab.exercises):
        return {"problem": ["wrong notebook", f"It has none of the exercises of {lab.name}."]}
    pair.drop(STUDENT)
    pair.harmless, pair.budget = {STUDENT: [], TESTS: []}, SPARE_CELLS * lab.timeout
    passed, notes = [], set()

    def works(side: bool, source: str) -> bool:
        cell = Cell("code", source)
        if side == TESTS:
            pair.do(TESTS, cell, "test", source=source, visible=0)
            pair.harmless[TESTS].clear()  # no test needs an earlier one
        else:
            pair.do(STUDENT, cell, "run", source=source, trusted=True, draw=False)
        if error_of(cell) in WHYS:
            notes.add(f"Some code {STOPS[WHYS[error_of(cell)]]}.")
        return not error_of(cell)

    for n, s in enumerate(
        needed(found, [s for s in attempted(found) if s.checks in lab.exercises])
    ):
        id, name = s.checks, f"answer_to_check_{n}"
        if not id:
            works(STUDENT, s.code)
        elif id not in passed:
            judged = JUDGE.format(id=id, name=name)
            if works(STUDENT, f"{name} = ({s.code})") and works(TESTS, judged):
                passed.append(id)
                works(STUDENT, KEEP.format(id=id, name=name))
    if lacking:
        notes.add(f"Not in the notebook, or not valid Python: {', '.join(lacking)}.")
    if re.search(rb'"id": ?"solution-\d', content):
        notes.add("It is a copy of the solved edition.")
    return {"passed": passed, "notes": sorted(notes)}


def publish(lab: Lab, students: Sequence[Student], notices: list[str]) -> list[str]:
    """Writes the sheets, adds to `notices`, and returns each student's status."""
    most, totals, noted = len(lab.exercises), {}, dict[str, list[str]]()
    columns = [f"exercise {id}" for id in lab.exercises]  # or a spreadsheet makes 4.10 into 4.1
    rows = [["student_id", "status", "total", "max_total", "name", *columns, "late", "note"]]
    for student in students:
        receipt = Receipt(lab.path("submitted", student.id, lab.name))
        result = {"problem": receipt.problem or ["missing", ""]}
        if receipt.notebook.exists():
            result = recall(result_path(lab, student.id, lab.name))
        refused = [f"{note} The earlier work stands." for note in receipt.problem[1:]]
        status, *notes = result.get("problem") or ["graded", *result["notes"], *refused]
        graded, passed = status == "graded", result.get("passed", [])
        totals[student] = [len(passed) if graded else None]
        total, *points = (str(n) * graded for n in (len(passed), *map(passed.count, lab.exercises)))
        rest = "late" * receipt.current.get("late", False), as_text(" ".join(notes))
        rows.append([student.id, status, total, str(most), as_text(student.name), *points, *rest])
        for note in filter(None, notes):
            noted.setdefault(note, []).append(student.id)
    notices += [*Strays(lab).notices(), *(f"{', '.join(ids)}: {n}" for n, ids in noted.items())]
    files = {f"{lab.name}.csv": sheet(rows), **platform_sheets(lab.name, {lab.name: most}, totals)}
    notices += lab.course.rewrite_all("grades", files)
    return [row[1] for row in rows[1:]]
