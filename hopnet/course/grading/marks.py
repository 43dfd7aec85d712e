"""What each student has earned, read from the gradebook for the sheets and pages."""

import math
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from nbgrader.api import Comment, Grade, Gradebook
from nbgrader.api import SubmittedAssignment as Submitted
from nbgrader.api import SubmittedNotebook as Notebook
from nbgrader.utils import parse_utc
from sqlalchemy.orm import selectinload

from ...language import tr
from ..personal import plain_id
from . import facts
from .assignment import Assignment, Slot
from .folder import digest
from .receipts import Receipt
from .record import result_path
from .roster import Student
from .settings import Terms
from .variation import is_foreign


@dataclass
class Mark:
    slot: Slot
    points: float | None  # None until it is marked by hand
    mistakes: list[dict[str, str]]
    by_hand: bool = False
    outdated: bool = False  # the answer has changed since, and waits to be marked again


@dataclass
class Report:
    student: Student
    status: str = "graded"
    notes: list[str] = field(default_factory=list)
    late: bool = False
    marks: dict[str, Mark] = field(default_factory=dict)  # by column; empty if nothing was graded
    receipts: list[Receipt] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # for the student, who sees no `notes`
    days_late: int | None = None  # None without a due date and a hand-in time
    penalty: float = 0

    def earned(self, automatic: bool | None = None) -> float | None:
        """All points so far, or only those of one kind."""
        chosen = [m for m in self.marks.values() if automatic in (None, m.slot.is_test)]
        return sum(mark.points or 0 for mark in chosen) if self.marks else None

    @property
    def total(self) -> float | None:
        earned = self.earned()
        return None if earned is None else earned - self.penalty

    @property
    def unmarked(self) -> int:
        return sum(mark.points is None or mark.outdated for mark in self.marks.values())


# For each notebook and cell: its `facts`, and the marker's comment.
Details = dict[str, dict[str, dict[str, Any]]]


class Ledger:
    """An assignment's marks and comments, fetched at once: nbgrader's queries for each are slow."""

    def __init__(self, assignment: Assignment, gradebook: Gradebook, terms: Terms) -> None:
        self.gradebook, self.terms = gradebook, terms
        self.assignment, self.questions = assignment, assignment.questions()
        entry = gradebook.find_assignment(assignment.name)
        notebooks = {notebook.id: notebook.name for notebook in entry.notebooks}
        entry.duedate = parse_utc(terms.due) if terms.due else entry.duedate
        query = gradebook.db.query(Submitted).options(selectinload(Submitted.notebooks))
        self.submissions = {s.student_id: s for s in query.filter_by(assignment_id=entry.id)}

        def fetch(kind: Any, *columns: Any) -> dict[tuple[str, str, str], Any]:
            rows = (
                gradebook.db.query(
                    Submitted.student_id, Notebook.notebook_id, kind.cell_id, *columns
                )
                .filter(Submitted.assignment_id == entry.id, Notebook.assignment_id == Submitted.id)
                .filter(kind.notebook_id == Notebook.id)
            )
            return {(r[0], notebooks[r[1]], assignment.cell_names[r[2]]): r for r in rows}

        scores = Grade.score, Grade.auto_score, Grade.manual_score
        self.grades = fetch(Grade, Grade.id, Grade.needs_manual_grade, *scores)
        self.comments = fetch(Comment, Comment.id, Comment.manual_comment)

    def report(self, student: Student) -> tuple[Report, Details]:
        made, details, absent, recognised = Report(student), {}, {}, False
        for notebook in self.assignment.notebooks:
            receipt = Receipt(self.assignment.path("submitted", student.id, notebook))
            made.receipts.append(receipt)
            made.late |= receipt.current.get("late", False)
            result = self._result(student, receipt, notebook)
            if "problem" in result:
                absent[notebook] = result["problem"]
                continue
            details[notebook] = result["cells"]
            recognised |= result["recognised"]
            made.notes += facts.notes(self.assignment, result)
            if receipt.problem:
                made.notes.append(f"{receipt.problem[1]} The earlier work stands.")
                made.remarks.append(
                    tr("A later file could not be used, so this is the earlier one.")
                )
            handout = self.assignment.path("release", ".", notebook)
            if is_foreign(receipt.notebook.read_bytes(), handout.read_bytes()):
                made.notes.append("It is from another course's handout, which has other numbers.")
            self._check_signature(made, result.get("signed", ""))
        troubles = [problem for problem in absent.values() if problem[0] != "missing"]
        made.notes += [note for _, note in troubles]
        if not details:
            made.status = troubles[0][0] if troubles else "missing"
            return made, {}
        if absent:
            made.status = "incomplete"
            made.notes.append(f"Not handed in: {', '.join(absent)}.")
            made.remarks.append(tr("Not handed in: {notebooks}.", notebooks=", ".join(absent)))
        self._add_marks(made, details)
        if not recognised and not made.earned():
            note = "The notebook has none of this assignment's questions."
            return Report(student, "wrong notebook", [note], made.late, {}, made.receipts), {}
        self._charge(made)
        return made, details

    def _result(self, student: Student, receipt: Receipt, notebook: str) -> dict[str, Any]:
        if not receipt.notebook.exists():
            return {"problem": receipt.problem or ["missing", ""]}
        result = facts.load(result_path(self.assignment, student.id, notebook))
        if not result.get("version", "").endswith(digest(receipt.notebook.read_bytes())):
            return {"problem": ["not graded", "Run `hopnet course grade` to grade the new file."]}
        return result

    def _check_signature(self, made: Report, signed: str) -> None:
        id = made.student.id
        if signed and plain_id(signed) != plain_id(id):
            made.notes.append(f"It is signed {signed}, but was graded on {id}'s numbers.")
        if plain_id(signed) != plain_id(id) and self.assignment.is_personal:
            text = tr("The notebook is not signed {id}, but was graded on {id}'s numbers.", id=id)
            made.remarks.append(text)

    def _charge(self, made: Report) -> None:
        """Lateness, worked out by nbgrader and kept in its gradebook."""
        submission = self.submissions.get(made.student.id)
        if not submission:
            return
        times = [receipt.current.get("time", "") for receipt in made.receipts if receipt.versions]
        if times and all(times):
            submission.timestamp = parse_utc(max(map(datetime.fromisoformat, times)))
        if self.terms.due:
            submission.extension = self.terms.extensions.get(made.student.id)
            if times and all(times):
                made.days_late = math.ceil(submission.total_seconds_late / 86400)
                made.late = made.days_late > 0
                charge = made.days_late * self.terms.penalty / 100 * available(self.assignment)
                made.penalty = min(charge, max(made.earned() or 0, 0))
            elif self.terms.penalty:
                made.notes.append("No hand-in time, so no penalty. Give `grade` the --times.")
        for n, notebook in enumerate(submission.notebooks):
            notebook.late_submission_penalty = made.penalty if made.penalty and not n else None

    def _add_marks(self, made: Report, details: Details) -> None:
        for notebook, cells in details.items():
            for name, cell in cells.items():
                comment = self.comments.get((made.student.id, notebook, name))
                cell["comment"] = comment and comment.manual_comment
        for column, (notebook, slot) in self.questions.items():
            grade = self.grades.get((made.student.id, notebook, slot.name))
            if grade is None or notebook not in details:
                made.marks[column] = Mark(slot, 0, [])
                continue
            by_hand = grade.manual_score is not None
            points = grade.score if by_hand or grade.auto_score is not None else None
            changed = grade.needs_manual_grade and by_hand
            mistakes = details[notebook][slot.name]["mistakes"]
            made.marks[column] = Mark(slot, points, mistakes, by_hand, changed and not slot.is_test)
            if changed:
                made.notes.append(f"{column} has changed since it was marked.")


def available(assignment: Assignment, automatic: bool | None = None) -> float:
    slots = [slot for _, slot in assignment.questions().values()]
    return sum(slot.points for slot in slots if automatic in (None, slot.is_test))


def number(points: float | None) -> str:
    return "" if points is None else f"{round(points, 4):.10g}"
