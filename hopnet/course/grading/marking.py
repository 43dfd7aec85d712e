"""Sharing out the answers that are marked by hand: an offline page and a CSV for each marker."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from markupsafe import Markup

from ..markup import safe_html
from .assignment import Assignment, Slot
from .folder import digest, recall, remember
from .marks import Ledger, number
from .pages import page
from .roster import Student
from .tables import as_text, sheet

HEADINGS = ["key", "question", "out_of", "points", "comment", "answer", "marker"]
SCHEME = re.compile(r"=== BEGIN MARK SCHEME ===(.*?)=== END MARK SCHEME ===", re.S)
ITEM = re.compile(r"(?<![^\s。；，）或])(\d+(?:\.\d+)?)(?: ?分)?( each[^:]*)?[:：](?!\d)")
SHOWN = 5000  # characters of an answer in the CSV; a spreadsheet's cell has a limit


@dataclass
class Answer:
    student: Student
    column: str
    notebook: str
    slot: Slot
    cells: dict[str, dict[str, Any]]  # the `facts` of its whole notebook
    waits: bool  # it has no mark, or has changed since it got one

    def work(self) -> list[dict[str, Any]]:
        """Its cell and the student's own below it. If there is nothing, all their own cells."""
        found = _work(self.slot, self.cells[self.slot.name])
        return found or [cell for facts in self.cells.values() for cell in facts["added"]]

    def version(self) -> str:
        return digest(repr([(c["source"], c["attachments"]) for c in self.work()]).encode())[:6]


def codes(ledger: Ledger) -> dict[str, tuple[str, str]]:
    """A student's id and a column, by a code that hides the id and fits no other course."""
    secret = ledger.gradebook.find_assignment(ledger.assignment.name).id
    return {
        "k" + digest(f"{secret} {id} {column}".encode())[:12]: (id, column)
        for column, (_, slot) in ledger.assignment.questions().items()
        for id in ledger.submissions
        if not slot.is_test
    }


def answers(ledger: Ledger, students: Sequence[Student]) -> dict[str, Answer]:
    """By code, question after question, and within one in an order that gives no name away."""
    known = {student.id: (student, ledger.report(student)[1]) for student in students}
    order, found = list(ledger.questions), {}
    for code, (id, column) in sorted(
        codes(ledger).items(), key=lambda c: (order.index(c[1][1]), c)
    ):
        notebook, slot = ledger.questions[column]
        if id in known and (cells := known[id][1].get(notebook)):
            waits = ledger.grades[id, notebook, slot.name].needs_manual_grade
            found[code] = Answer(known[id][0], column, notebook, slot, cells, waits)
    return found


def share(
    assignment: Assignment, waiting: dict[str, Answer], markers: list[str]
) -> dict[str, dict[str, Answer]]:
    """Equal runs, so that each has few questions. The same markers keep what they were given."""
    path = assignment.course.root / ".hopnet" / f"{assignment.name}.shares.json"
    before = recall(path)
    markers = markers or before.get("markers", ["marker"])
    owners = before["owners"] if set(markers) == set(before.get("markers", [])) else {}
    new = [code for code in waiting if code not in owners]
    owners |= {code: markers[n * len(markers) // len(new)] for n, code in enumerate(new)}
    remember(path, {"markers": markers, "owners": owners})
    return {m: {code: a for code, a in waiting.items() if owners[code] == m} for m in markers}


def marker_files(
    assignment: Assignment, marker: str, theirs: dict[str, Answer]
) -> dict[str, bytes]:
    rows, shown, questions = [], [], {}
    works: dict[tuple[str, str], tuple[int, dict[str, str]]] = {}  # each notebook only once
    for code, answer in theirs.items():
        key, work = f"{code}-{answer.version()}", answer.work()
        text = _nameless("\n\n".join(cell["source"] for cell in work), answer.student)
        text = text if len(text) <= SHOWN else text[:SHOWN] + " […]"
        most = number(answer.slot.points)
        rows.append([key, as_text(answer.column), most, "", "", as_text(text), marker])
        if answer.column not in questions:
            questions[answer.column] = _question(assignment.notebooks[answer.notebook], answer.slot)
        whose = answer.student.id, answer.notebook
        if whose not in works:
            works[whose] = len(works), dict(_parts(assignment, answer))
        n, parts = works[whose]
        parts[answer.slot.name] = parts.get(answer.slot.name) or _html(work, answer.student)
        shown.append({"key": key, "column": answer.column, "work": n, "part": answer.slot.name})
    data = {
        "name": assignment.name,
        "marker": marker,
        "headings": HEADINGS,
        "rows": rows,
        "answers": shown,
    }
    whole = data | {"questions": questions, "works": [list(p.items()) for _, p in works.values()]}
    return {
        f"{marker}.html": page("marking", data=whole, nonce=digest(repr(rows).encode())),
        f"{marker}.csv": sheet([HEADINGS, *rows]),
    }


def _question(slots: list[Slot], slot: Slot) -> dict[str, Any]:
    before = takewhile(lambda s: not s.is_marked, reversed(slots[: slots.index(slot)]))
    asked = [s for s in [*reversed(list(before)), slot] if not s.is_code and not s.is_answer]
    asked = [s for s in asked if s.heading == slot.heading]
    scheme = "\n\n".join(found for s in asked for found in SCHEME.findall(s.source))
    items: list[dict[str, Any]] = []
    for paragraph in scheme.split("\n\n"):
        lead, *rest = ITEM.split(paragraph.strip())
        part = "".join(re.findall(r"^[(（]\w[)）]", lead))
        for points, each, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            first = re.split(r"(?<=\.) (?=[A-Z])|(?<=。)", " ".join(text.split()))[0]
            for item in first.split("; ") if each else [first]:  # the rest is for the marker alone
                items.append({"points": float(points), "text": f"{part} {item}".strip()})
    if sum(item["points"] for item in items) > slot.points + 1e-6:
        items = []  # some are alternatives, and an answer needs only one of those
    return {
        "title": slot.heading or slot.name,
        "most": slot.points,
        "asked": "".join(safe_html(s.cell.source, s.cell.get("attachments")) for s in asked),
        "scheme": safe_html(scheme),
        "model": _html([{"type": slot.cell.cell_type, "source": slot.solution}], None),
        "items": items,
    }


def _parts(assignment: Assignment, answer: Answer) -> Iterator[tuple[str, str]]:
    """What an answer may refer to: the student's other writing, figures and printed results."""
    run = recall(assignment.path("autograded", answer.student.id, answer.notebook))
    printed = {
        cell["metadata"].get("nbgrader", {}).get("grade_id"): "".join(
            "".join(out["text"]) for out in cell.get("outputs", []) if out.get("name") == "stdout"
        )
        for cell in run.get("cells", [])
    }
    for slot in assignment.notebooks[answer.notebook]:
        if facts := answer.cells.get(slot.name):
            by_hand = slot.is_marked and not slot.is_test
            cells = _work(slot, facts) if by_hand else [{"figures": facts["figures"]}]
            if re.search(r"\d", printed.get(slot.name, "")):
                cells.append({"type": "code", "source": printed[slot.name][:SHOWN]})
            yield slot.name, _html(cells, answer.student)


def _work(slot: Slot, facts: dict[str, Any]) -> list[dict[str, Any]]:
    own = facts | {"type": slot.cell.cell_type, "source": facts["answer"]}
    blank = facts["answer"].split() in ([], slot.cell.source.split())
    return [*([] if blank else [own]), *facts["added"]]


def _html(cells: list[dict[str, Any]], student: Student | None) -> str:
    html = ""
    for cell in cells:
        for figure in [] if cell.get("attachments") else cell.get("figures", []):
            html += str(Markup('<img src="{}" alt="">').format(figure))
        text = _nameless(cell.get("source", ""), student)
        if text and cell["type"] == "code":
            html += str(Markup("<pre>{}</pre>").format(text))
        elif text:
            html += safe_html(text, cell.get("attachments"))
    return html


def _nameless(text: str, student: Student | None) -> str:
    """A short id or a name of one word could as well be part of the answer."""
    if student and len(student.id) > 4:
        text = text.replace(student.id, "…")
    if student and (" " in student.name or not student.name.isascii()):
        text = text.replace(student.name, "…")
    return text
