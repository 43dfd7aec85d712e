"""An nbgrader course folder, and writing in it without losing what the instructor has edited."""

import hashlib
import json
import logging
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from click import ClickException
from nbgrader.api import Gradebook, InvalidEntry
from nbgrader.coursedir import CourseDirectory
from nbgrader.dbutil import ALEMBIC_DIR
from sqlalchemy import create_engine, inspect
from sqlalchemy.exc import DatabaseError
from traitlets.config import Config
from traitlets.config.loader import PyFileConfigLoader

from ..saving import replace

LAB = re.compile(r"lab\d+")  # a lab's name, where an assignment's would stand
GUARDS = Path(__file__).with_name("nbgrader_config.json")  # see formgrader.py
SETTINGS = """\
c = get_config()  # noqa: F821

c.CourseDirectory.course_id = "{name}"
c.Execute.timeout = 30  # seconds for one cell
c.ClearMarkScheme.enforce_metadata = False  # a mark scheme may stand in any locked cell
"""


class Course:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.roster = self.root / "roster.csv"
        self.settings = self.root / "nbgrader_config.py"
        self.config = Config()
        try:
            if self.settings.exists():
                self.config = PyFileConfigLoader(self.settings.name, str(self.root)).load_config()
        except Exception as error:
            raise ClickException(f"Correct {self.settings}: {error}") from None
        self.directory = CourseDirectory(config=self.config, root=str(self.root))

    def add(self, path: Path, content: bytes) -> None:
        """Write the file only if there is none."""
        if not os.path.lexists(path):
            replace(path, content)

    def add_settings(self) -> None:
        name = re.sub(r"[^\w-]", "_", self.root.name)
        self.add(self.settings, SETTINGS.format(name=name).encode())

    @contextmanager
    def locked(self) -> Iterator[None]:
        """One command at a time. SQLite's lock works on every system and dies with its process."""
        (self.root / ".hopnet").mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            try:
                lock = sqlite3.connect(self.root / ".hopnet/lock", timeout=1)
                stack.enter_context(closing(lock)).execute("BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise OSError(f"{self.root}: {error}") from None
                raise ClickException(
                    f"Another hopnet command is at work in {self.root}. Wait until it ends."
                ) from None
            self.add(self.root / GUARDS.name, GUARDS.read_bytes())
            yield

    def folder(self, step: str, name: str, student: str = ".") -> Path:
        """Where nbgrader keeps an assignment at a step such as "source" or "submitted"."""
        step = getattr(self.directory, f"{step}_directory")
        return Path(self.directory.format_path(step, student, name))

    def assignments(self) -> list[str]:
        notebooks = self.folder("source", ".").glob("[!.]*/*.ipynb")
        return sorted({path.parent.name for path in notebooks})

    @contextmanager
    def gradebook(self) -> Iterator[Gradebook]:
        logging.getLogger("tornado.application").disabled = True  # nbgrader's tracebacks
        try:
            _stamp(self.directory.db_url)
            with closing(Gradebook(self.directory.db_url, self.directory.course_id)) as gradebook:
                yield gradebook
        except (DatabaseError, InvalidEntry) as error:
            cause = str(error).partition("\n")[0]
            raise OSError(f"The gradebook in {self.root}: {cause}") from None

    def write(self, path: Path, content: bytes) -> bool:
        """Write the file, unless it is there and differs from what was last written to it."""
        place = os.path.relpath(path, self.root)
        note = self.root / ".hopnet" / digest(place.encode())
        old = digest(path.read_bytes()) if path.exists() else None
        new = digest(content)
        if old not in (None, new, *recall(note).get("written", [])):
            return False
        if old != new:
            remember(note, {"written": [old, new]})  # whichever an interruption leaves
            replace(path, content)
        return True

    def rewrite(self, path: Path, content: bytes, aside: Path | None = None) -> list[str]:
        """Write the file. An edited one is first set aside, and the result says so."""
        if self.write(path, content):
            return []
        kept = path.rename(free_name(aside or path.parent / "edited", path))
        self.write(path, content)
        return [f"{path.name} had been edited. Your version is now {kept}"]

    def rewrite_all(self, folder: str, files: dict[str, bytes]) -> list[str]:
        return [said for n in files for said in self.rewrite(self.root / folder / n, files[n])]


def _stamp(url: str) -> None:
    """Give a new gradebook its version, or nbgrader runs `alembic`, which is often not on PATH."""
    engine = create_engine(url)
    with engine.begin() as connection:
        if not inspect(connection).get_table_names():
            from alembic.migration import MigrationContext
            from alembic.script import ScriptDirectory

            MigrationContext.configure(connection).stamp(ScriptDirectory(ALEMBIC_DIR), "head")
    engine.dispose()


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def free_name(folder: Path, like: Path) -> Path:
    """The first of NAME-1, NAME-2 and so on that `folder` does not have."""
    folder.mkdir(parents=True, exist_ok=True)
    names = (folder / f"{like.stem}-{n}{like.suffix}" for n in count(1))
    return next(name for name in names if not name.exists())


def remember(path: Path, facts: dict[str, Any]) -> None:
    replace(path, json.dumps(facts).encode())


def recall(path: Path) -> dict[str, Any]:
    return json.loads(path.read_bytes()) if path.exists() else {}
