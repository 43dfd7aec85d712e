"""What a student's feedback says, as blocks for a page or a notebook.

It is made from `facts` alone: the output of a run could hold a hidden test.
"""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from ...language import Lookup, later, tr
from .assignment import Assignment
from .facts import explain
from .languages import in_language
from .marks import Details, Mark, Report, available, number

UNGRADED = {
    "missing": later("No notebook of yours has come in."),
    "unreadable": later("Your file could not be read as a notebook."),
    "two files": later("You handed in two notebooks that differ."),
    "wrong notebook": later("Your notebook is not this assignment."),
    "not graded": later("Your latest notebook has not been run yet."),
}


@dataclass(frozen=True)
class Block:
    kind: str  # title, heading, score, remark, part, mistake, comment, markdown, code or figure
    text: str
    attachments: Any = None


def feedback(assignment: Assignment, report: Report, details: Details) -> Iterator[Block]:
    who = (
        f"{report.student.name} ({report.student.id})" if report.student.name else report.student.id
    )
    yield Block(
        "title", tr("{assignment}: feedback for {who}", assignment=assignment.name, who=who)
    )
    yield from _total(report, number(available(assignment)))
    yield from (Block("mistake", remark) for remark in report.remarks)

    def say(text: str) -> str:
        return tr(in_language(text, assignment.course, assignment.name))

    marks, heading = {mark.slot: mark for mark in report.marks.values()}, ""
    for notebook, cells in details.items():
        for slot in assignment.notebooks[notebook]:
            if not (facts := cells.get(slot.name)):
                continue
            blocks = list(_work(slot.cell.cell_type, facts["answer"], facts))
            blocks += _verdict(marks.get(slot), facts, say)
            for added in facts["added"]:
                blocks += _work(added["type"], added["source"], added)
            if blocks and slot.heading != heading:
                yield Block("heading", say(heading := slot.heading))
            yield from blocks


def _total(report: Report, most: str) -> Iterator[Block]:
    if not report.marks:
        yield Block("score", tr("Nothing was graded. Please speak to your instructor."))
        yield Block("remark", tr(UNGRADED[report.status]))
        return
    yield Block("score", tr("{points} of {most} points", points=number(report.total), most=most))
    if report.unmarked:
        yield Block("remark", tr("Answers still to be marked: {count}.", count=report.unmarked))
    if report.penalty:
        text = tr(
            "Days late: {days}. You earned {before} points, and the penalty is {penalty}.",
            days=report.days_late,
            before=number(report.earned()),
            penalty=number(report.penalty),
        )
        yield Block("mistake", text)


def _work(kind: str, source: str, facts: dict[str, Any]) -> Iterator[Block]:
    if source.strip():
        yield Block("code" if kind == "code" else "markdown", source, facts.get("attachments"))
    if not facts.get("attachments"):
        yield from (Block("figure", figure) for figure in facts["figures"])


def _verdict(mark: Mark | None, facts: dict[str, Any], say: Lookup) -> Iterator[Block]:
    parts = facts["parts"] if not all(part["held"] for part in facts["parts"]) else []
    if mark and mark.points is None:
        yield Block("score", tr("Not marked yet (out of {most}).", most=number(mark.slot.points)))
    elif mark:
        points, most = number(mark.points), number(mark.slot.points)
        yield Block("score", tr("{points} of {most} points", points=points, most=most))
    if mark and mark.outdated:
        yield Block(
            "mistake", tr("This mark is for your earlier answer, until the new one is read.")
        )
    if (said := explain(facts)) and not parts:
        yield Block("remark", said)
    for n, part in enumerate(parts, 1):
        blanks = {"n": n, "parts": len(parts), "about": say(part["about"]), "why": explain(part)}
        if part["held"] and part["about"]:
            yield Block("part", tr("✓ Part {n} of {parts} is right: {about}.", **blanks))
        elif part["held"]:
            yield Block("part", tr("✓ Part {n} of {parts} is right.", **blanks))
        elif part["about"]:
            yield Block("part", tr("✗ Part {n} of {parts} failed: {about}. {why}", **blanks))
        else:
            yield Block("part", tr("✗ Part {n} of {parts} failed. {why}", **blanks))
    if mark and mark.by_hand and mark.slot.is_test:
        yield Block("remark", tr("Your instructor set this mark by hand."))
    elif (
        mark and mark.points is not None and mark.points < mark.slot.points and not (said or parts)
    ):
        if mark.slot.is_test:
            yield Block("remark", tr("The test found the answer only partly right, or not right."))
        elif not facts["comment"]:
            yield Block(
                "remark", tr("This was marked by hand. Ask your instructor for the reason.")
            )
    for mistake in facts["mistakes"]:
        name, idea = say(mistake["name"]), say(mistake["idea"])
        yield Block("mistake", tr("Likely mistake: {name}. {idea}", name=name, idea=idea))
    if facts["comment"]:
        yield Block("comment", facts["comment"])


def feedback_notebook(blocks: Iterable[Block]) -> bytes:
    """Markdown cells only, so that there is nothing to run or to trust."""
    forms = {"title": "# {}", "heading": "## {}", "score": "**{}**", "mistake": "> {}"}
    cells = []
    for n, block in enumerate(blocks):
        text, attachments = block.text, block.attachments or {}
        if block.kind == "code":
            fence = "```" + max(re.findall("`+", text), key=len, default="")
            text = f"{fence}python\n{text}\n{fence}"
        elif block.kind == "figure":
            kind, data = text.removeprefix("data:").split(";base64,")
            text, attachments = "![](attachment:figure)", {"figure": {kind: data}}
        else:  # a space of no width keeps HTML as text
            text = forms.get(block.kind, "{}").format(re.sub("<(?=[A-Za-z/!?])", "<\u200b", text))
        if block.kind == "comment":
            text = f"**{tr('Comment:')}** {text}"
        cell = {"cell_type": "markdown", "id": f"c{n}", "metadata": {}, "source": text}
        cells.append(cell | {"attachments": attachments})
    notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook).encode()
