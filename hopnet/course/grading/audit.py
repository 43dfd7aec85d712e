"""What is wrong with an assignment, found before the students find it."""

import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from click import ClickException

from .assignment import Assignment, Slot
from .batch import cores, run
from .execute import error_of
from .folder import Course
from .record import scores
from .release import release, source_folder
from .restore import Cell
from .sandbox import Sandbox

POINTS = re.compile(r"(\d+(?:\.\d+)?)\s*(?:points?\b|marks?\b|分(?!钟))")
SECRET = re.compile(
    r"BEGIN (?:SOLUTION|MARK SCHEME).*\n((?s:.*?))^.*END (?:SOL|MARK)", re.MULTILINE
)
MARKER = re.compile(r"(?im)^[ \t]*[#=]+ *(?:begin|end)[ _]+(?:solution|hidden.test|mark.scheme)")


def audit(course: Course, name: str, students: Sequence[str], sandbox: Sandbox) -> list[str]:
    """One that is not released yet is tried in a course of its own, so nothing changes here."""
    source = source_folder(course, name)
    with tempfile.TemporaryDirectory() as scratch:
        try:
            if not course.folder("release", name).exists():
                settings, course = course.config, Course(Path(scratch))
                course.config.merge({k: v for k, v in settings.items() if k != "CourseDirectory"})
                shutil.copytree(source, course.folder("source", name))
                release(course, name)
            with course.gradebook() as gradebook:
                assignment = Assignment(course, gradebook, name)
        except ClickException as error:
            return [error.message.replace(str(course.folder("source", name)), str(source))]
        sandbox.provide(assignment.files)
        found, bare = list(_leaks(assignment)), Path(scratch, "bare.ipynb")
        for notebook in assignment.notebooks:
            found += _earnings(assignment, notebook, students, sandbox, bare)
        return list(dict.fromkeys([*found, *_sums(assignment)]))


def _earnings(
    assignment: Assignment, notebook: str, students: Sequence[str], sandbox: Sandbox, bare: Path
) -> Iterator[str]:
    """`bare` is a place for the handout without its stubs, which shows an answer left below one."""
    handout, source = (assignment.path(step, ".", notebook) for step in ("release", "source"))
    bare.write_bytes(handout.read_bytes().replace(b"raise NotImplementedError()", b"pass"))

    def tried(student: str, path: Path) -> list[Cell]:
        return run(assignment, sandbox, student, notebook, path)[0]

    with ThreadPoolExecutor(cores()) as pool:
        *solved, stripped = pool.map(
            tried, [*students, students[0]], [source] * len(students) + [bare]
        )
    if earned := [(slot, score) for slot, score in scores(assignment, notebook, stripped) if score]:
        untouched = dict(scores(assignment, notebook, tried(students[0], handout)))
    for slot, score in earned:
        if free := untouched[slot]:
            yield f"The untouched handout {_earns(slot, free)}. Make that test need an answer."
        else:
            yield f"Without its `raise` lines the handout {_earns(slot, score)}. Check the markers."
    for student, cells in zip(students, solved, strict=True):
        who = f" with the numbers of {student}" * assignment.is_personal
        for slot, score in scores(assignment, notebook, cells):
            if score < slot.points:
                yield f"The source {_earns(slot, score)}{who}. Correct its solution or its test."
        for cell in cells:
            if error_of(cell) and not (cell.slot and cell.slot.is_test):
                where = cell.slot.name if cell.slot else "a cell without a name"
                yield f"The source raises {error_of(cell)} in {where}{who}. Correct that cell."


def _earns(slot: Slot, score: float) -> str:
    return f"earns {score:g} of {slot.points:g} in {slot.name}"


def _leaks(assignment: Assignment) -> Iterator[str]:
    slots = [slot for slots in assignment.notebooks.values() for slot in slots]
    files = assignment.course.folder("release", assignment.name).rglob("*")
    texts = [f.read_text("utf-8", "replace") for f in files if f.is_file() and f.suffix != ".ipynb"]
    handout = "\n".join([*texts, *(slot.cell.source for slot in slots)])
    for slot in slots:
        where = slot.name or f"a cell under {slot.heading!r}"
        secret = "".join(SECRET.findall(slot.solution or slot.source)) or slot.solution
        lines = [line.strip() for line in secret.splitlines()]
        if sum(len(line) for line in lines if line in handout) > max(15, len("".join(lines)) / 2):
            yield f"The handout holds the answer to {where}. Take it out, and release again."
        if marker := MARKER.search(slot.cell.source):
            yield f"The handout shows {marker[0].strip()!r} in {where}. Check how it is spelt."
        if slot.cell.get("outputs"):
            yield f"The handout has saved output in {where}, which may show an answer. Clear it."


def _sums(assignment: Assignment) -> Iterator[str]:
    """A total is stated in a notebook's first text, above any question's heading."""
    whole = sum(slot.points for _, slot in assignment.questions().values())
    for slots in assignment.notebooks.values():
        under: Counter[str] = Counter()
        for slot in (slot for slot in slots if slot.is_marked):
            under[slot.heading] += slot.points  # type: ignore[assignment]
        top = next((slot.cell.source for slot in slots if not slot.is_code), "")
        stated = _stated(re.split(r"(?m)^##", top)[0])
        if stated and not {round(under.total(), 6), round(whole, 6)} & {*stated}:
            yield f"It states {stated[0]:g} points, but they add up to {under.total():g}."
        for heading, points in under.items():
            if _stated(heading) and round(points, 6) not in _stated(heading):
                yield f"The points under {heading!r} add up to {points:g}."


def _stated(text: str) -> list[float]:
    return [float(number) for number in POINTS.findall(text)]
