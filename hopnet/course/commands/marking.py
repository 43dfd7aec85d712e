"""`hopnet course mark`, and `grade --marks`, which takes the marks back."""

import re
from collections.abc import Sequence
from pathlib import Path

import click

from .opening import COURSE, ledger_of, tell


@click.command()
@click.argument("course", type=COURSE)
@click.argument("name")
@click.option("--markers", default="", help="Their names, as Ann,Bo.  [default: as last time]")
def mark(course: Path, name: str, markers: str) -> None:
    """Share the unmarked answers out: a page and a CSV for each, in COURSE/marking/NAME."""
    names = [marker.strip() for marker in re.split("[,，、]", markers) if marker.strip()]
    fit = {marker.casefold() for marker in names if re.fullmatch(r"\w[\w .-]{0,40}", marker)}
    if len(fit) < len(names):
        raise click.ClickException("Give each marker a short name of their own: --markers Ann,Bo")
    with ledger_of(course, name) as (ledger, students):
        from ..grading.batch import pending
        from ..grading.marking import answers, marker_files, share

        assignment = ledger.assignment
        if not ledger.submissions or pending(assignment, students, again=False):
            raise click.ClickException(
                f'Work on {name} has yet to be run. First: hopnet course grade "{course}" {name}'
            )
        waiting = {code: a for code, a in answers(ledger, students).items() if a.waits}
        if not waiting:
            return click.echo(f"No answer to {name} waits for a mark.")
        for marker, theirs in share(assignment, waiting, names).items():
            files = marker_files(assignment, marker, theirs)
            tell(assignment.course.rewrite_all(f"marking/{name}", files))
            click.echo(f"{len(theirs)} answers: {course / 'marking' / name / marker}.html or .csv")
    click.echo(f'For each CSV that comes back: hopnet course grade "{course}" {name} --marks FILE')


def take_back(course: Path, name: str, files: Sequence[Path], replace: bool) -> None:
    with ledger_of(course, name) as (ledger, students):
        from ..grading.marked import take
        from ..grading.marks import Ledger
        from ..grading.publish import publish

        stored, notices = take(ledger, students, files, replace)
        ledger = Ledger(ledger.assignment, ledger.gradebook, ledger.terms)  # with the new marks
        reports = publish(ledger, students, notices)
    tell(notices)
    unmarked = sum(report.unmarked for report in reports)
    click.echo(f"Marks stored: {stored}. Answers without a mark: {unmarked}.")
    click.echo(f"Grade sheet: {course / 'grades' / name}.csv, with the class summary beside it.")
