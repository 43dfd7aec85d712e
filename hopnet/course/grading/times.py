"""Hand-in times, from Moodle's grading worksheet or a CSV of ids and times."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from functools import cache
from pathlib import Path

from babel.dates import get_month_names
from click import ClickException

from .assignment import Assignment
from .owners import Owners
from .receipts import Receipt
from .roster import ID, Student
from .tables import headed, reading, table, unforced

MOODLE = headed(
    "Last modified (submission)|最后修改（学生）|最後修改的(作業)|最終更新日時 (提出)"
    "|Zuletzt geändert (Abgabe)|Dernière modification (travail remis)|Última modificación (entrega)"
    "|Última modificação (envio)|Ultima modifica (consegna)|Последнее изменение (ответ)"
)
TIME = [*MOODLE, *headed("time|timestamp|submitted|submitted at")]
CLOCK = re.compile(r"(?P<date>.*?)[\s,]*(?P<h>\d\d?):(?P<m>\d\d)(:(?P<s>\d\d))? ?(?P<half>[ap]m)?")
# What may stand between the date and the hour. Another word could mean "afternoon".
BETWEEN = re.compile(r"\d(\W|[日일гв]|at|um|[aà]|[aà]s|las?|alle|(星期|周|週).|.(曜日|요일))*$")


@dataclass(frozen=True)
class HandIn:
    time: datetime
    id: str
    participant: str | None  # Moodle's number; None unless it is from a worksheet
    name: str


def moment(text: str, zone: tzinfo | None) -> datetime:
    """In UTC. A date without an hour, or one that can be read in two ways, is refused."""
    try:
        if re.match(r"\d{4}-\d\d-\d\d[T ]\d\d:(?!.*[AaPp][Mm]$)", text):
            found = datetime.fromisoformat(re.sub(" ?UTC$", "Z", text))
        else:
            found = _written(text.casefold())
    except ValueError:
        raise ValueError(
            f"{text} is no clear date and time. Write it as 2027-03-01 23:59."
        ) from None
    if not (found.tzinfo or zone):
        raise ValueError(f"{text} has no time zone. Set timezone in term.toml.")
    return found.replace(tzinfo=found.tzinfo or zone).astimezone(UTC)


def _written(text: str) -> datetime:
    """Such as Monday, 1 March 2027, 11:59 PM; 2027年03月1日 星期一 23:59; or 1.3.2027 23:59."""
    if not (clock := CLOCK.fullmatch(text)) or not BETWEEN.search(clock["date"]):
        raise ValueError
    numbers = re.findall(r"\d+", clock["date"])
    months = {_months().get(word) for word in re.findall(r"[^\W\d]+", clock["date"])} - {None}
    if len(numbers) == 2 and len(months) == 1:
        numbers = [numbers[1], str(months.pop()), numbers[0]]
    elif re.fullmatch(r"\d+\.\d+\.\d{4}", clock["date"]):
        numbers.reverse()
    year, month, day = map(int, numbers)
    if year < 1000:
        raise ValueError
    hour = int(clock["h"]) % (12 if clock["half"] else 100) + 12 * (clock["half"] == "pm")
    return datetime(year, month, day, hour, int(clock["m"]), int(clock["s"] or 0))


@cache
def _months() -> dict[str, int]:
    names = [get_month_names(locale=code) for code in ("en", "de", "fr", "es", "pt", "it", "ru")]
    names += [
        get_month_names("wide", "stand-alone", "ru"),
        get_month_names("abbreviated", locale="en"),
    ]
    return {name.casefold(): n for months in names for n, name in months.items()}


def read_times(path: Path, zone: tzinfo | None) -> list[HandIn]:
    hand_ins = []
    with reading(path) as text:
        headings, rows = table(text, TIME, "no column is headed time. Put that above the times.")
        column = next(heading for heading in TIME if heading in headings)
        ids = next((heading for heading in [*ID, "id"] if heading in headings), "")
        for line, row in rows.items():
            if row[column] in ("", "-"):
                continue
            first, name, *_ = [*row.values(), ""]  # a worksheet starts: Participant 7, Jane Doe
            number = re.fullmatch(r"\D+(\d+)", first) if column in MOODLE or not ids else None
            try:
                time = moment(row[column], zone)
            except ValueError as error:
                raise ValueError(f"line {line}: {error}") from None
            id = unforced(row[ids]) if ids else ""
            hand_ins.append(HandIn(time, id, number[1] if number else None, name))
    return hand_ins


def enter(assignment: Assignment, students: Sequence[Student], times: list[HandIn]) -> list[str]:
    """A time belongs to the version in hand, so that it never stands for a later one."""
    owners, notices = Owners(students, assignment.name), []
    receipts = {
        s.id: [Receipt(assignment.path("submitted", s.id, n)) for n in assignment.notebooks]
        for s in students
    }
    uploads = [(id, receipt.upload) for id, theirs in receipts.items() for receipt in theirs]
    numbers = {sent.user: {id} for id, sent in uploads if sent and sent.platform == "moodle"}
    found: dict[str, HandIn] = {}
    for row in sorted(times, key=lambda row: row.time):  # the latest of a student's rows counts
        if row.participant and numbers:  # they differ from one assignment to the next
            who = numbers.get(row.participant, set())
        else:
            who = owners.by_id.get(row.id.casefold(), set())
            who = who or (owners.called(row.name) if row.participant else set())
        if len(who) == 1:
            found[min(who)] = row
        else:
            notices.append(f"The time of {row.id or row.name} fits no one student's work.")
    if not found:
        raise ClickException(
            f"None of the times fits a student's work. Give the worksheet of {assignment.name}, "
            "or a CSV with the columns student_id and time."
        )
    for id, row in found.items():
        for receipt in filter(lambda receipt: receipt.versions, receipts[id]):
            time, earlier = row.time.isoformat(), list(receipt.versions.values())[:-1]
            if time in [version.get("time") for version in earlier]:
                notices.append(f"{id}: the time is that of an earlier file, so is unused.")
            elif receipt.problem and time != receipt.current.get("time"):
                notices.append(
                    f"{id}: the time may be that of the file that was refused, so is unused. To "
                    "set one, hand in the graded notebook again with it."
                )
            else:
                receipt.current["time"] = time
                receipt.save()
    return notices
