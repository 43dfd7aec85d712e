"""`hopnet course return` and `report`: what leaves the course when the marking is done."""

from pathlib import Path

import click

from .opening import COURSE, ledger_of, opened, tell

UPLOAD = {
    "moodle": "In Moodle, choose “Upload multiple feedback files in a zip”.",
    "canvas": "In Canvas, choose “Re-Upload Submissions”.",
    "by-id": "It holds ID.html for each: send each student only their own.",
}


@click.command("return")
@click.argument("course", type=COURSE)
@click.argument("name")
def give_back(course: Path, name: str) -> None:
    """Pack the feedback for Moodle or Canvas, as COURSE/return/NAME.zip."""
    with ledger_of(course, name) as (ledger, students):
        from ..grading.publish import publish
        from ..grading.returning import pack

        notices: list[str] = []
        reports = publish(ledger, students, notices)  # so that the sheets agree with it
        written = pack(ledger, reports)
    tell(notices)
    if not written:
        raise click.ClickException(f"Nobody's {name} has come in. Run `hopnet course grade` first.")
    for platform, (path, count) in written.items():
        click.echo(f"{path} has the feedback of {count} students. {UPLOAD[platform]}")
    if unmarked := sum(report.unmarked for report in reports):
        tell([f"Marking is unfinished: {unmarked} answers have no mark, and the feedback says so."])


@click.command()
@click.argument("course", type=COURSE)
@click.option("--final", is_flag=True, help="Give a total also to those whose work is missing.")
def report(course: Path, final: bool) -> None:
    """Write COURSE/grades/term.csv: every assignment and lab, and a weighted total."""
    with opened(course) as (folder, gradebook, students):
        from ..grading import term
        from ..grading.settings import Settings

        settings = Settings(folder, students)
        columns = term.columns(folder, gradebook, students, settings)
        shares = term.shares(columns, settings)
        files, waiting = term.term_sheets(columns, shares, students, final)
        tell(folder.rewrite_all("grades", files))
    click.echo(f"Term sheet: {course / 'grades/term.csv'}, with Canvas's and Moodle's beside it.")
    click.echo(f"The total is of 100: {', '.join(f'{n} {s:.3g}' for n, s in shares.items())}.")
    for name, column in columns.items():
        if column.noted:
            tell([f"{column.noted} marks of {name} have a note. `hopnet course grade` lists them."])
        if strays := len(list((course / "unmatched" / name).glob("*"))):
            tell([f"Files of {name} that count for nobody: {strays}. See unmatched/{name}."])
    if waiting and final:
        tell([f"No total, as work is unmarked or none came in at all: {', '.join(waiting)}."])
    elif waiting:
        cure = "With --final, work that is missing adds nothing to it."
        tell([f"Students with no total, as work is unmarked or missing: {len(waiting)}. {cure}"])
