"""Students' and lecturers' copies of the kit's notebooks, kept up to date."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import count
from pathlib import Path

import click
import psutil

from ..language import edition, languages, later, speaking, tr
from .judge import PASSED
from .ledger import Ledger
from .merge import Notebook, given, merge
from .saving import replace

CHANGES = {
    "updated": later("cells corrected: {count}"),
    "added": later("added: {count}"),
    "removed": later("removed: {count}"),
    "beside": later("corrections put beside cells that you edited or rely on: {count}"),
}


LANGUAGE = click.option(
    "--lang", type=click.Choice(languages()), help="The language. The folder remembers it."
)


def language_of(folder: Path) -> str:
    note = folder / ".hopnet/language"
    known = note.read_text("utf-8").strip() if note.is_file() else "en"
    return known if known in languages() else "en"


def speak_for(folder: Path, lang: str | None) -> AbstractContextManager[None]:
    """Use `lang`, or else the language that `folder` was last given."""
    if lang and lang != language_of(folder):
        with _writing(folder):
            replace(folder / ".hopnet/language", lang.encode())
    return speaking(language_of(folder))


def copy_labs(folder: Path) -> Iterator[str]:
    """The labs, their solved editions, and a place for the student's pictures."""
    yield from bring_up_to_date(sorted(edition().glob("*.ipynb")), folder)
    yield from bring_up_to_date([], folder / "my_pictures")
    solved = sorted(edition().glob("solutions/*.ipynb"))
    yield from bring_up_to_date(solved, folder / "solutions", "solutions/")


def bring_up_to_date(notebooks: Iterable[Path], folder: Path, prefix: str = "") -> Iterator[str]:
    """Copy what `folder` lacks and update what it has. Yields a line for each that changes."""
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        new = not any(folder.glob("*.ipynb"))
        for original in notebooks:
            copy, name = folder / original.name, prefix + original.name
            if copy.exists():
                yield from _update(copy.resolve(), original.read_bytes(), name)
            else:
                replace(copy, original.read_bytes())
                yield from [] if new else [tr("{name} is new.", name=name)]


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        problem = tr(
            "Cannot write to {folder}: {reason}. Nothing was lost. Make room on the disk, or "
            "choose a folder that you can write to.",
            folder=folder,
            reason=error.strerror,
        )
        raise click.ClickException(problem) from None


def _update(path: Path, latest: bytes, name: str) -> Iterator[str]:
    if (content := path.read_bytes()) == latest:
        return
    fresh = json.loads(latest)
    try:
        copy = json.loads(content)
        if copy["metadata"].get("hopnet") == fresh["metadata"]["hopnet"] and _opens(content):
            return
        if not given(copy):
            yield tr(
                "{name} is not one of ours, and was left alone. Rename it to get ours.", name=name
            )
            return
        merged, changes = merge(copy, fresh)
    except (ValueError, KeyError, TypeError, AttributeError):
        merged = None
    if _is_open(path):
        yield tr(
            "{name} is open, so its update waits. Close JupyterLab, and run this again.", name=name
        )
        return
    earlier = name.removesuffix(path.name) + _keep(path, content)
    if merged is None:
        replace(path, latest)
        yield tr(
            "{name} was damaged, so you have a fresh one. Yours is {earlier}.",
            name=name,
            earlier=earlier,
        )
        return
    _carry_passes(copy, Ledger(path.parent))
    replace(
        path, json.dumps(merged, indent=1, ensure_ascii=False).encode(errors="backslashreplace")
    )
    counts = [tr(words, count=changes[kind]) for kind, words in CHANGES.items() if changes[kind]]
    yield tr(
        "{name} is up to date ({changes}). The earlier file is {earlier}.",
        name=name,
        changes="; ".join(counts or [tr(CHANGES["updated"], count=0)]),
        earlier=earlier,
    )


def _opens(content: bytes) -> bool:
    """Jupyter refuses a notebook that an editor has saved with a byte-order mark."""
    return content.lstrip().startswith(b"{")


def _keep(path: Path, content: bytes) -> str:
    names = (f"earlier/{path.stem}-{number}{path.suffix}" for number in count(1))
    places = ((name, path.parent / name) for name in names)
    name, place = next((n, p) for n, p in places if not p.exists() or p.read_bytes() == content)
    replace(place, content)
    return name


def _is_open(path: Path) -> bool:
    """Jupyter tells each kernel its notebook's name, and starts it in that notebook's folder."""
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            session = process.environ().get("JPY_SESSION_NAME", "")
            if Path(session).name == path.name and "ipykernel" in " ".join(process.cmdline()):
                folder = Path(session).parent if Path(session).is_absolute() else process.cwd()
                if path.parent.samefile(folder):
                    return True
    return False


def _carry_passes(copy: Notebook, ledger: Ledger) -> None:
    """Release 0.1.0 kept no ledger, but the ticks that its checks showed are in the file."""
    if "built" in copy["metadata"]["hopnet"]:
        outputs = str([cell.get("outputs") for cell in copy["cells"]])
        for id in re.findall(r"✅ \*\*(\d+\.\w+) ", outputs):
            ledger.note(id, PASSED)
