"""What the test cells of an assignment use to call, compare and diagnose an answer."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from ...language import tr
from ..attempt import attempt
from ..guard import OutOfTime
from ..mistakes import CHANGED_INPUT, NO_RETURN, Mistake
from ..values import same, shown

USED_LIBRARY = Mistake(
    "hopnet does the work",
    "This question asks for your own code. A call to hopnet does not answer it.",
    id="used-library",
)
ENDLESS = Mistake(
    "The function does not finish",
    "It was stopped on a small input. Look for a loop whose condition never becomes false.",
    id="endless",
)


# What the latest test found, for the feedback page.
named: list[Mistake] = []
parts: list[dict[str, Any]] = []


@dataclass
class Part:
    """A part for `credit`. A student who loses it is told what it was `about`."""

    about: str
    holds: Callable[[], object]

    def __call__(self) -> object:
        return self.holds()


def name_mistake(mistake: Mistake) -> None:
    """Put `mistake` on the student's feedback page and in the class summary."""
    from IPython.display import display

    if mistake not in named:
        named.append(mistake)
    display({"text/plain": tr("Likely mistake: {name}", name=tr(mistake.name))}, raw=True)


def call(
    function: Callable[..., Any],
    *args: Any,
    banned: Collection[str] | None = None,
    seconds: float = 3,
) -> Any:
    """`function(*args)`, which fails if it uses hopnet, changes an argument or returns nothing.

    `banned` narrows the ban to the hopnet functions and methods named. Printing and warnings are
    dropped, because nbgrader gives no points to a cell that warns.
    """
    tried = attempt(function, args, seconds)
    if isinstance(tried.error, OutOfTime):
        raise _failure(ENDLESS) from OutOfTime()
    if tried.error is not None:
        raise tried.error
    if tried.calls if banned is None else tried.calls.intersection(banned):
        raise _failure(USED_LIBRARY)
    if tried.changed:
        raise _failure(CHANGED_INPUT)
    if tried.value is None:
        raise _failure(NO_RETURN)
    return tried.value


def matches(
    answer: Any, right: Any, wrong: Mapping[Mistake, Any] | None = None, tolerance: float = 1e-6
) -> bool:
    """Whether `answer` is right. If not, names the first mistake in `wrong` that would give it."""
    if same(answer, right, tolerance):
        return True
    for mistake, value in (wrong or {}).items():
        if same(answer, value, tolerance):
            name_mistake(mistake)
            break
    return False


def expect(
    answer: Any, right: Any, wrong: Mapping[Mistake, Any] | None = None, tolerance: float = 1e-6
) -> None:
    """Fail the cell unless the answer `matches`."""
    if not matches(answer, right, wrong, tolerance):
        raise AssertionError(
            tr("Expected {right}, but got {answer}.", right=shown(right), answer=shown(answer))
        )


def credit(points: float, *shares: Callable[[], object]) -> float:
    """Partial credit, as the last line of a test cell: an equal share for each part that holds.

    A part is a function without arguments. It holds unless it raises or returns something false
    other than None. The result is a plain float, since nbgrader gives NumPy's full marks.
    """
    if not shares:
        raise ValueError("credit needs at least one part, or it would give full marks for nothing.")
    held = 0
    for part in shares:
        try:
            result = part()
            found = {"why": "" if result is None or result else "wrong", "error": ""}
        except (Exception, OutOfTime) as error:
            found = fault(error)
        held += not found["why"]
        parts.append({"about": getattr(part, "about", ""), "held": not found["why"]} | found)
    return float(points if held == len(shares) else round(points * held / len(shares), 2))


def fault(error: BaseException) -> dict[str, str]:
    """Only fixed words: a message or a traceback could give a hidden test away."""
    whys = {OutOfTime: "time", MemoryError: "memory", ChildProcessError: "died"}
    why = whys.get(type(error.__cause__ or error))
    if why or isinstance(error, AssertionError):
        return {"why": why or "wrong", "error": ""}
    kind = type(error)
    return {"why": "raised", "error": kind.__name__ if kind.__module__ == "builtins" else ""}


def _failure(mistake: Mistake) -> AssertionError:
    name_mistake(mistake)
    return AssertionError(tr(mistake.idea))
