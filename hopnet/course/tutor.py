"""What a student calls in a lab: checks, hints, solutions and summaries."""

import json
from collections import Counter
from collections.abc import Callable
from functools import wraps
from typing import Any

from ..language import edition, later, tr
from . import work
from .code_words import translated
from .exercise import Coding, Exercise, NoSuchExercise, Numeric, find, lab_exercises, labs
from .judge import PASSED, UNTOUCHED, WRONG, Verdict, judge

MARKS = {PASSED: "✅", WRONG: "❌", UNTOUCHED: "⬜"}
WORDS = {
    PASSED: later("passed"),
    WRONG: later("not right yet"),
    UNTOUCHED: later("not attempted yet"),
}
checked: set[str] = set()  # the exercises that the running cell has checked
_hints_seen: Counter[str] = Counter()


def _forgiving(function: Callable[..., None]) -> Callable[..., None]:
    """An answer outlives its exercise in a student's copy, and must not stop the notebook."""

    @wraps(function)
    def forgiving(*args: Any, **kwargs: Any) -> None:
        try:
            function(*args, **kwargs)
        except NoSuchExercise as error:
            say(str(error))

    return forgiving


@_forgiving
def check(id: str, answer: Any) -> None:
    """Check an answer, and say what is wrong with it if anything is."""
    exercise = find(id)
    report(exercise, judged(exercise, answer), answer)


def judged(exercise: Exercise, answer: Any) -> Verdict:
    """Meanwhile `mine` keeps quiet, and does not count this answer as passed."""
    work.passed.pop(exercise.id, None)
    token = work.checking.set(True)
    try:
        return judge(exercise, answer)
    finally:
        work.checking.reset(token)


def report(exercise: Exercise, verdict: Verdict, answer: Any = None) -> None:
    checked.add(exercise.id)
    work.note(exercise.id, verdict.status, answer)
    title, status = tr(exercise.title).rstrip("?？"), tr(WORDS[verdict.status])
    heading = tr("**{id} {title}: {status}.**", id=exercise.id, title=title, status=status)
    parts = [f"{MARKS[verdict.status]} {heading}"]
    if mistake := verdict.mistake:
        name, idea = tr(mistake.name), tr(mistake.idea)
        parts.append(tr("**Likely mistake: {name}.** {idea}", name=name, idea=idea))
    parts.append(verdict.message)
    if verdict.evidence:
        parts.append("~~~~~~text\n" + verdict.evidence.replace("~~~~~~", "~") + "\n~~~~~~")
    if verdict.status != PASSED:
        parts.append(tr('Stuck? Run `hint("{id}")` in a new cell.', id=exercise.id))
    say(*parts)


@_forgiving
def hint(id: str) -> None:
    """Show one more hint each time it is run."""
    hints = find(id).hints
    _hints_seen[id] += 1
    seen = hints[: _hints_seen[id]]
    say(
        *(
            tr("**Hint {number} of {count}.** {hint}", number=n, count=len(hints), hint=tr(text))
            for n, text in enumerate(seen, 1)
        ),
        tr("Run this cell again for the next hint.")
        if len(seen) < len(hints)
        else tr('Still stuck? `solution("{id}")` works it through.', id=id),
    )


@_forgiving
def solution(id: str) -> None:
    """Show the worked solution."""
    exercise = find(id)
    code = translated(exercise.code) if isinstance(exercise, Coding | Numeric) else ""
    heading = tr("**Solution to {id}: {title}**", id=id, title=tr(exercise.title))
    say(heading, exercise.explanation, code and f"```python\n{code}\n```")


def summary(lab: int | None = None) -> None:
    """List what has been passed in a lab or, with no number, in the whole course."""
    if lab is None:
        return _whole_course()
    statuses, rows = _statuses(lab), [tr("| | Exercise | |"), "|:--|:--|:--|"]
    for id, exercise in lab_exercises(lab).items():
        if id in statuses:
            mark, status = MARKS[statuses[id]], tr(WORDS[statuses[id]])
        else:
            mark, status = "✏️", tr('on paper: compare with `solution("{id}")`', id=id)
        title = tr(exercise.title)
        title = tr("{title} (optional)", title=title) if exercise.optional else title
        rows.append(f"| {mark} | {id} {title} | {status} |")
    done, count = [*statuses.values()].count(PASSED), len(statuses)
    heading = tr("**Lab {lab}: {done} of {count} checks passed.**", lab=lab, done=done, count=count)
    say(heading, "\n".join(rows))


def _whole_course() -> None:
    """The place to go on is in the unfinished lab that was last worked on, or else the first."""
    rows, unfinished = [tr("| | Lab | Checks passed |"), "|:--|:--|--:|"], []
    for lab in labs():
        statuses, link = _statuses(lab), _link(lab)
        done = [*statuses.values()].count(PASSED)
        left = [id for id, status in statuses.items() if status != PASSED and not find(id).optional]
        mark = MARKS[PASSED] if not left else "▶️" if done else MARKS[UNTOUCHED]
        rows.append(f"| {mark} | {link} | {done} / {len(statuses)} |")
        if left:  # lab 0 is run on every visit, which is not work on it
            begun = lab > 0 and done > 0
            unfinished.append((-work.ledger.last_change(lab) * begun, lab, link, left[0]))
    if unfinished:
        *_, link, id = min(unfinished)
        advice = tr("**Go on with** {lab}, at {id}.", lab=link, id=id)
    else:
        advice = tr("**You have finished every lab.**")
    say("\n".join(rows), advice)


def _statuses(lab: int) -> dict[str, str]:
    """For each exercise that has a check."""
    checks = [id for id, exercise in lab_exercises(lab).items() if type(exercise) is not Exercise]
    known = work.ledger.statuses(int(lab))
    return {id: known.get(id, UNTOUCHED) for id in checks}


def _link(lab: int) -> str:
    for path in edition().glob(f"{lab:02}_*.ipynb"):
        heading = json.loads(path.read_bytes())["cells"][0]["source"][0]
        return f"[{heading.strip('# ').strip()}]({path.name})"
    return str(lab)


def say(*paragraphs: str) -> None:
    from IPython.display import display

    text = "\n\n".join(filter(None, paragraphs))
    display({"text/markdown": text, "text/plain": text}, raw=True)
