"""`hopnet course`: from a roster to a grade sheet. nbgrader is slow to import, so that waits."""

import sys
import warnings
from collections import Counter
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from ...files import NOTEBOOKS
from ...language import languages
from ..grading.roster import parse, read_roster
from ..grading.sandbox import Sandbox
from ..grading.tables import reading, sheet
from . import marking, term
from .opening import COURSE, FILE, NO_SANDBOX, opened, tell


class _Group(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        if not find_spec("nbgrader"):
            raise click.ClickException('Grading needs nbgrader. In a clone: pip install ".[teach]"')
        # nbformat would spend over a second on this optional grammar, which no notebook needs.
        sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            raise click.ClickException("Interrupted. The same command carries on.") from None
        except OSError as error:
            raise click.ClickException(
                f"{error}. Check that the disk has room, that you may write there and that no "
                "program, such as Excel, has the file open. Then run the command again."
            ) from None


@click.group("course", cls=_Group)
def command() -> None:
    """Set and grade assignments: init, check, release, grade, mark, return, then report."""


# Commands from other modules.
command.add_command(marking.mark)
command.add_command(term.give_back)
command.add_command(term.report)


@command.command()
@click.argument("course", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--roster",
    required=True,
    type=FILE,
    help="A CSV file with the column student_id, and name if you like.",
)
@click.option(
    "--from",
    "origin",
    default="notebooks/assignments",
    type=click.Path(path_type=Path),
    show_default=True,
    help="A folder with a notebook, or a folder of files, for each assignment.",
)
@click.option("--encoding", default="utf-8", show_default=True, help="The roster's encoding.")
@click.option("--id-column", default="", help="The heading of the ids, if hopnet does not know it.")
@click.option("--name-column", multiple=True, help="That of the names. Twice for a name in two.")
@click.option("--lang", type=click.Choice(languages()), help="The course's own.  [default: en]")
def init(
    course: Path,
    roster: Path,
    origin: Path,
    encoding: str,
    id_column: str,
    name_column: tuple[str, ...],
    lang: str | None,
) -> None:
    """Make COURSE an nbgrader course with the roster and the assignments.

    Run it again to bring in a new roster or new assignments. Nothing that you edited is replaced.
    """
    with reading(roster, encoding) as text:  # a bad one stops us before anything is made
        students = parse(text, id_column, name_column)
    listed = text.encode("utf-8-sig")
    if id_column or name_column:  # later commands read it without the options
        rows = [(student.id, student.name, student.canvas_id) for student in students]
        listed = sheet([("student_id", "name", "canvas_id"), *rows])
    from ..grading.languages import choose_edition, keep_editions

    lang, editions = choose_edition(course, origin, lang)
    origin = editions.get(lang, origin)
    single = sorted(origin.glob("[!.]*.ipynb"))
    folders = sorted({path.parent for path in origin.glob("[!.]*/*.ipynb")})
    if not (single or folders or any(course.glob("source/*/*.ipynb"))):
        raise click.ClickException(
            f"There are no assignments in {origin.resolve()}. They hold the answers, so they are "
            "not installed with hopnet. Get a clone of hopnet's repository, and add "
            "--from CLONE/notebooks/assignments (or a folder of your own nbgrader notebooks)."
        )
    from ..grading.batch import enrol
    from ..grading.folder import Course
    from ..grading.settings import EXAMPLE
    from ..grading.variation import course_tag, tagged

    folder = Course(course)
    sources = {f.stem: {folder.folder("source", f.stem) / f.name: f.read_bytes()} for f in single}
    for file in (path for top in folders for path in top.rglob("*") if path.is_file()):
        name, *below = file.relative_to(origin).parts
        path = folder.folder("source", name).joinpath(*below)
        sources.setdefault(name, {})[path] = file.read_bytes()
    with folder.locked():
        tag = course_tag(folder)
        keep_editions(folder, lang, editions, lambda files: tagged(files, tag))
        for files in sources.values():
            for path, content in tagged(files, tag).items():
                folder.add(path, content)
        folder.add_settings()
        folder.add(folder.root / "term.toml", EXAMPLE)
        if roster.resolve() != folder.roster and not folder.write(folder.roster, listed):
            click.echo(f"Kept your edited {folder.roster}. To use {roster}, rename that first.")
        students = read_roster(folder.roster)
        with Course(course).gradebook() as gradebook:
            enrol(gradebook, students)
    if logins := [student.id for student in students if student.by_login]:
        tell([f"No SIS id, so they must sign with their Canvas login: {', '.join(logins)}"])
    if not any(student.name for student in students):
        tell(["The roster has no names, by which Moodle's files are matched. See --name-column."])
    names = ", ".join(folder.assignments())
    click.echo(f"{course} has {len(students)} students and the assignments {names}.")
    click.echo(f'Next, with one of those as NAME: hopnet course release "{course}" NAME')


@command.command()
@click.argument("course", type=COURSE)
@click.argument("name", required=False)
@NO_SANDBOX
def check(course: Path, name: str | None, no_sandbox: bool) -> None:
    """Try assignment NAME, or each one, before you hand it out. It changes nothing.

    The source must earn everything, the handout must earn nothing and hold no answer, and the
    points must add up to what the notebook states.
    """
    with (
        Sandbox([course, NOTEBOOKS], confined=not no_sandbox) as sandbox,
        opened(course) as (folder, _, students),
    ):
        from ..grading.audit import audit

        sandbox.check()
        faulty = []
        for one in [name] if name else folder.assignments():
            findings = audit(folder, one, [student.id for student in students[:2]], sandbox)
            tell(f"{one}: {' '.join(finding.split())}" for finding in findings)
            if findings:
                faulty.append(one)
            else:
                click.echo(f"{one}: no fault in the source, the handout or the points.")
    if faulty:
        raise click.ClickException(f"Not ready to hand out: {', '.join(faulty)}.")


@command.command()
@click.argument("course", type=COURSE)
@click.argument("name")
@click.option("--lang", type=click.Choice(languages()), help="Make a handout in this language too.")
def release(course: Path, name: str, lang: str | None) -> None:
    """Make the handout of assignment NAME, without answers or hidden tests."""
    from ..grading import release
    from ..grading.folder import Course

    folder = Course(course)
    release.source_folder(folder, name)  # before anything is made in a wrong folder
    with folder.locked():
        files = release.release(folder, name, lang)
    for path, fresh in files.items():
        kept = f"Kept your edited {path}. For a fresh handout, rename it and release again."
        click.echo(f"Hand out {path}" if fresh else kept)
    click.echo(release.remark(folder, name))


@command.command()
@click.argument("course", type=COURSE)
@click.argument("name")
@click.argument("inbox", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--times", type=FILE, help="Moodle's grading worksheet, or a CSV: student_id, time.")
@click.option("--marks", type=FILE, multiple=True, help="A marker's CSV. Give it for each file.")
@click.option("--replace", is_flag=True, help="Let those marks replace others that are there.")
@click.option("--jobs", type=click.IntRange(1), help="Notebooks at a time.  [default: one a core]")
@click.option("--again", is_flag=True, help="Run the notebooks that are graded already too.")
@NO_SANDBOX
def grade(
    course: Path,
    name: str,
    inbox: Path | None,
    times: Path | None,
    marks: tuple[Path, ...],
    replace: bool,
    jobs: int | None,
    again: bool,
    no_sandbox: bool,
) -> None:
    """Grade the notebooks in INBOX, a folder or zip, and write COURSE/grades/NAME.csv.

    NAME is an assignment, or a lab such as lab4, which earns a point for each check that passes.
    Only new or changed work is run. With --marks, marks made by hand are stored and nothing runs.
    """
    if marks and (inbox or times or again):
        raise click.UsageError("Write --marks before each CSV, and grade other things separately.")
    if marks:
        return marking.take_back(course, name, marks, replace)
    if inbox and course.resolve().is_relative_to(inbox.resolve()):
        raise click.ClickException("The inbox holds the course. Give it a folder of its own.")
    with (
        Sandbox([course, inbox or course, NOTEBOOKS], confined=not no_sandbox) as sandbox,
        opened(course) as (folder, gradebook, students),
    ):
        from ..grading import batch, credit
        from ..grading.filing import Inspector, collect
        from ..grading.marks import Ledger
        from ..grading.publish import publish
        from ..grading.settings import Settings
        from ..grading.times import enter, read_times

        sandbox.check()
        assignment = credit.lab_or_assignment(folder, gradebook, name)
        if isinstance(assignment, credit.Lab):
            if times:
                raise click.UsageError("A lab has no due date, so leave --times out.")
            with warnings.catch_warnings(action="ignore"):  # Python's, about the students' code
                notices = collect(assignment, students, inbox, assignment.inspect) if inbox else []
                work = batch.pending(assignment, students, again)
                credit.grade(assignment, work, sandbox, jobs)
            statuses = credit.publish(assignment, students, notices)
            advice = (
                f"\nA point for each of the {len(assignment.exercises)} checks that are not "
                "optional. This is credit for completion, since every student has the solutions "
                "at hand."
            )
        else:
            settings = Settings(folder, students)
            hand_ins = read_times(times, settings.zone) if times else []
            notices = collect(assignment, students, inbox, Inspector(assignment)) if inbox else []
            notices += enter(assignment, students, hand_ins) if times else []
            batch.enrol(gradebook, students)
            entered = {entry.student_id for entry in gradebook.find_assignment(name).submissions}
            work = batch.pending(assignment, students, again, entered)
            batch.grade(assignment, gradebook, work, sandbox, jobs)
            reports = publish(Ledger(assignment, gradebook, settings.of(name)), students, notices)
            statuses = [report.status for report in reports]
            advice = ", with the class summary beside it."
            if unmarked := sum(report.unmarked for report in reports):
                advice += (
                    f"\nAnswers to mark by hand: {unmarked}. The totals lack them so far. "
                    f'Run: hopnet course mark "{course}" {name}'
                )

    tell(notices)
    counts = ", ".join(f"{n} {status}" for status, n in Counter(statuses).most_common())
    click.echo(f"{counts} ({len(work)} run now).")
    click.echo(f"Grade sheet: {course / 'grades' / name}.csv{advice}")


@command.command()
@click.argument("course", type=COURSE)
@click.argument("name")
@click.argument("student")
@click.option("--to", "version", help="A file's name in submitted/STUDENT/NAME/earlier.")
@NO_SANDBOX
@click.pass_context
def revert(
    ctx: click.Context, course: Path, name: str, student: str, version: str | None, no_sandbox: bool
) -> None:
    """Go back to STUDENT's earlier hand-in, and grade it. The present one is kept too."""
    with opened(course) as (folder, gradebook, students):
        from ..grading import receipts
        from ..grading.credit import lab_or_assignment

        if student not in [known.id for known in students]:
            raise click.ClickException(f"Nobody in {folder.roster} has the id {student}.")
        assignment = lab_or_assignment(folder, gradebook, name)
        paths = [assignment.path("submitted", student, n) for n in assignment.notebooks]
        click.echo(receipts.revert([receipts.Receipt(path) for path in paths], version))
    ctx.invoke(grade, course=course, name=name, no_sandbox=no_sandbox)
