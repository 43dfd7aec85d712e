"""nbgrader's `generate_assignment`, but it overwrites no handout that was edited."""

import logging
import shutil
import tempfile
from logging.handlers import BufferingHandler
from pathlib import Path

import nbformat
from click import ClickException
from nbgrader.converters import GenerateAssignment, NbGraderException
from nbgrader.coursedir import CourseDirectory
from traitlets.config import Config

from ...language import current, speaking, tr
from ..copies import language_of
from .folder import LAB, Course
from .languages import in_language, other_handouts, untranslated
from .plan import Step


def source_folder(course: Course, name: str) -> Path:
    parent, names = course.folder("source", "."), course.assignments()
    if name not in names and LAB.fullmatch(name):
        raise ClickException(
            f"A lab has no handout, written marks or feedback. `hopnet course grade` with its "
            f"inbox puts the points in grades/{name}.csv."
        )
    if name not in names:
        cure = f"There are: {', '.join(names)}." if names else "Start with `hopnet course init`."
        raise ClickException(f"No assignment {name!r} in {parent}. {cure}")
    return course.folder("source", name)


def remark(course: Course, name: str) -> str:
    """Which tests of the released assignment are within reach of the student's code."""
    from .assignment import Assignment  # which imports this module

    try:
        with course.gradebook() as gradebook:
            assignment = Assignment(course, gradebook, name)
    except ClickException as error:
        return f"It cannot be graded yet: {error.message}"
    beside = [
        column
        for column, (notebook, slot) in assignment.questions().items()
        if slot.is_test and not assignment.plans[notebook].get(slot.name, Step()).apart
    ]
    note = ""
    if other_handouts(course, name) and (count := untranslated(course, name)):
        note = f"Cells that you wrote or edited stay as they are in each language: {count}.\n"
    if not beside:
        return f"{note}Every test runs apart from the student's code."
    return (
        f"{note}These tests do not use hopnet's `checks`, so they run beside the student's code, "
        f"which can read or sway them: {', '.join(beside)}."
    )


def release(course: Course, name: str, lang: str | None = None) -> dict[Path, bool]:
    """Each file of the handout, and whether it is up to date rather than kept as it was edited.

    With it come the handouts in `lang` and in any language that was asked for before.
    """
    source_folder(course, name)
    with course.gradebook():
        pass  # made now if it is not there
    own, files = language_of(course.root), {}
    for code in dict.fromkeys([own, lang or own, *other_handouts(course, name)]):
        other = course.root / f"release-{code}" / name
        with speaking(code), tempfile.TemporaryDirectory() as scratch:
            fresh = _generate(course, name, Path(scratch), translate=code != own)
            for file in filter(Path.is_file, sorted(fresh.rglob("*"))):
                to = course.folder("release", name) if code == own else other
                to /= file.relative_to(fresh)
                files[to] = course.write(to, file.read_bytes())
    return files


def _generate(course: Course, name: str, scratch: Path, translate: bool) -> Path:
    log, errors = logging.Logger(__name__, logging.ERROR), BufferingHandler(1000)
    log.addHandler(errors)
    config = Config({"ClearMarkScheme": {"enforce_metadata": False}})
    if current() != "en":
        config.ClearSolutions.text_stub = tr("YOUR ANSWER HERE")
        stub = "# " + tr("YOUR CODE HERE") + "\nraise NotImplementedError()"
        config.ClearSolutions.code_stub = {"python": stub}
    if translate:
        config.GenerateAssignment.no_database, config.SaveCells.enabled = True, False
    config.merge(course.config)
    directory = CourseDirectory(
        config=config, root=str(course.root), assignment_id=name, release_directory=str(scratch)
    )
    if translate:  # from a copy, which the gradebook never hears of
        directory.source_directory = str(scratch / ".source")
        copy = directory.format_path(directory.source_directory, ".", name)
        for path in Path(shutil.copytree(course.folder("source", name), copy)).glob("*.ipynb"):
            notebook = nbformat.read(path, 4)
            for cell in notebook.cells:
                cell.source = in_language(cell.source, course, name)
            nbformat.write(notebook, path)
    try:
        GenerateAssignment(directory, config=config, log=log).start()
    except NbGraderException as error:
        said = [record.getMessage() for record in errors.buffer]
        causes = [text.strip().rpartition("\n")[2] for text in said if "Traceback" in text]
        raise ClickException(
            f"nbgrader cannot make a handout of {name}: {(causes or [error])[0]}\n"
            f"Correct it in {course.folder('source', name)}, then release it again."
        ) from None
    return Path(directory.format_path(str(scratch), ".", name))
