"""Keeping the checks true when a cell is changed and run again.

Python remembers an old definition, and a cell that fails never reaches its check. Either would
leave an answer counted as passed that the notebook no longer holds.
"""

import re
import unicodedata
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from typing import Any

from ..language import tr
from ..progress import ipython
from . import reading, tutor, work
from .exercise import Exercise, NoSuchExercise, Question, find
from .judge import PASSED, WRONG, Verdict

CHECK = re.compile(r"""(?m)^check\(\s*["'](\d+\.\w+)["']\s*,?\s*(\w*)""")
DEFINES = re.compile(r"(?m)^def +(\w+)|^(\w+) *(?::.*)?=(?!=)")


@cache
def watch_cells() -> None:
    if shell := ipython():
        watcher = _Watcher(shell.user_ns)
        shell.events.register("pre_run_cell", watcher.before)
        shell.events.register("post_run_cell", watcher.after)


class _Watcher:
    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names
        self.source, self.cell, self.earlier = "", None, dict[str, Any]()
        self.made: dict[str, tuple[Any, Any]] = {}  # by name: the cell that set it, and to what
        self.helpers: dict[str, tuple[Any, dict]] = {}  # by exercise: its answer, and what it calls

    def before(self, info: Any) -> None:
        """Forget an answer that this cell used to define, or now defines under a wrong name."""
        self.source, self.cell = info.raw_cell, getattr(info, "cell_id", None)
        tutor.checked.clear()
        defined, checked = _defined(self.source), {n for _, n in CHECK.findall(self.source)}
        unused = [name for name in defined if len(re.findall(rf"\b{name}\b", self.source)) == 1]
        self.earlier = {name: self.names.get(name) for name in defined}
        for name in ({*_answers().values()} | checked) & self.names.keys() - defined:
            cell, value = self.made.get(name, (self, None))
            its_own = self.cell is not None and cell == self.cell and value is self.names[name]
            if its_own or (name in checked and get_close_matches(name, unused, cutoff=0.75)):
                self.earlier[name] = self.names.pop(name)

    def after(self, result: Any) -> None:
        error = result and (result.error_before_exec or result.error_in_exec)
        if isinstance(error, KeyboardInterrupt):
            return
        if slip := _wide_character(error):
            tutor.say(slip)
        failed = dict(CHECK.findall(self.source)) if error else {}
        for id, name in _answers().items():
            stale = self.earlier.get(name) is work.passed[id] and id not in tutor.checked
            if stale and (error or name not in self.names):
                failed[id] = name
                if self.names.get(name) is work.passed[id]:
                    del self.names[name]
        for id in [id for id in failed if id not in tutor.checked]:
            with suppress(NoSuchExercise):
                exercise = find(id)
                tutor.report(exercise, Verdict(WRONG, _unreached(exercise, error, failed[id])))
        for name in _defined(self.source) & self.names.keys():
            self.made[name] = self.cell, self.names[name]
        self.earlier = {}
        self._check_callers()

    def _check_callers(self) -> None:
        """An answer is only as right as the functions that it calls, and those can change."""
        for id, answer in list(work.passed.items()):
            known, helpers = self.helpers.get(id, (None, {}))
            changed = any(self.names.get(name) is not old for name, old in helpers.items())
            if known is not answer or changed:
                self.helpers[id] = answer, reading.helpers(answer)
            if known is answer and changed and id not in tutor.checked:
                if (verdict := tutor.judged(find(id), answer)).status == PASSED:
                    work.passed[id] = answer
                else:
                    tutor.report(find(id), verdict)


def _answers() -> dict[str, str]:
    """For each exercise that has passed in this kernel, the name of its answer."""
    return {id: name for id in work.passed if (name := getattr(find(id), "name", ""))}


def _defined(source: str) -> set[str]:
    """It is read as text, since the cell may not be valid Python."""
    return {"".join(found) for found in DEFINES.findall(source)}


def _unreached(exercise: Exercise, error: BaseException | None, name: str) -> str:
    if not error or (isinstance(error, NameError) and error.name == name):
        if isinstance(exercise, Question):
            return tr('Put the letter in quotes: `"{letter}"`.', letter=name)
        return tr(
            "The check looks for `{name}`, and nothing has that name. Spell it just so where you "
            "define it, and run that cell.",
            name=name,
        )
    if isinstance(error, SyntaxError):
        return tr(
            "Python could not read this cell, so nothing in it ran. Mend line {line} or the one "
            "before it, and run the cell again.",
            line=error.lineno,
        )
    return tr("The cell stopped at the error above, before its check. Mend that, and run it again.")


def _wide_character(error: BaseException | None) -> str:
    """A Chinese keyboard types punctuation that looks like Python's, and is not."""
    if not isinstance(error, SyntaxError) or not (code := re.search(r"U\+(\w{4})", str(error))):
        return ""
    typed = chr(int(code[1], 16))
    meant = unicodedata.normalize("NFKC", typed).translate(
        str.maketrans("。、“”‘’【】−", ".,\"\"''[]-")
    )
    if not meant.isascii():
        return ""
    return tr(
        "Line {line} has the full-width or typographic character `{typed}` where Python needs "
        "`{meant}`. Switch your keyboard to English, and type it again.",
        line=error.lineno,
        typed=typed,
        meant=meant,
    )
