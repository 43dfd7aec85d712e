"""COURSE/term.toml: due dates, penalties, extensions and weights."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from .folder import LAB, Course
from .roster import Student
from .tables import reading
from .times import moment

EXAMPLE = b"""\
# Deadlines and weights. Take the # off the lines that you need. Each is optional.

# timezone = "Europe/Berlin"  # also that of the hand-in times

# [dynamics]
# due = "2027-03-01 23:59"
# penalty = 10  # percent of the full marks, for each day or part of a day
# weight = 30  # in the term's total; without weights, every point counts the same
# extensions = { "s001" = 3, "s002" = "2027-03-10 12:00" }  # days, or a new date
"""


@dataclass(frozen=True)
class Terms:
    """Those of one assignment or lab."""

    due: datetime | None = None
    penalty: float = 0
    weight: float | None = None
    extensions: dict[str, timedelta] = field(default_factory=dict)


class Settings:
    def __init__(self, course: Course, students: Sequence[Student]) -> None:
        self.path, self.ids = course.root / "term.toml", {student.id for student in students}
        self.zone: ZoneInfo | None = None
        self.terms: dict[str, Terms] = {}
        course.add(self.path, EXAMPLE)
        with reading(self.path) as text:
            given = tomllib.loads(text)
            if zone := given.pop("timezone", None):
                try:
                    self.zone = ZoneInfo(str(zone))
                except (KeyError, ValueError, OSError):
                    raise ValueError(f"{zone} is no time zone such as Asia/Shanghai.") from None
            for name, entry in given.items():
                is_lab = not course.folder("source", name).is_dir()
                if is_lab and not LAB.fullmatch(name):
                    raise ValueError(f"{name} is no assignment, nor a lab such as [lab4].")
                try:
                    if is_lab and set(entry) - {"weight"}:
                        raise ValueError(f"[{name}] takes only a weight: a lab has no due date.")
                    self.terms[name] = self._terms(**entry)
                except TypeError:
                    keys = "due, penalty, weight and extensions = {...}"
                    raise ValueError(f"[{name}] takes only {keys}.") from None

    def of(self, name: str) -> Terms:
        return self.terms.get(name, Terms())

    def _terms(
        self, due: Any = None, penalty: Any = 0, weight: Any = None, extensions: Any = ()
    ) -> Terms:
        weight = None if weight is None else _amount("weight", weight, 10**6)
        if due is None:
            if penalty or extensions:
                raise ValueError("a penalty or an extension needs a due date.")
            return Terms(weight=weight)
        date = moment(str(due), self.zone)
        terms = Terms(date, _amount("penalty", penalty, 100), weight)
        for id, until in dict(extensions).items():
            if id not in self.ids:
                raise ValueError(f"{id} has an extension, but is no id on the roster. Quote ids.")
            if isinstance(until, int | float):
                days = timedelta(_amount("an extension", until, 1000))
                until = (date.astimezone(self.zone or UTC) + days).isoformat()  # clocks may change
            terms.extensions[id] = moment(str(until), self.zone) - date
        return terms


def _amount(what: str, value: Any, most: float) -> float:
    if type(value) not in (int, float) or not 0 <= value <= most:
        raise ValueError(f"{what} is {value!r}. Give a number from 0 to {most}.")
    return value
