"""A widget is some controls and a function that draws. This joins them."""

import traceback
from collections.abc import Callable, Hashable, Iterable
from typing import Any

import numpy as np

from ..language import tr
from ..progress import WIDGET
from .described import Bundle, bundle
from .drawing import Picture

Function = Callable[..., Any]
Control = Any  # an ipywidgets control, with its `id` and the `action` to take when it is used
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
# A widget is two outputs: the live view, then its still picture. This shows one of them. A view
# that has no kernel behind it, as in a notebook that is opened again, holds only an error's text.
EITHER = """<style>
.jp-OutputArea:has(.hopnet-still) .jp-OutputArea-output.lm-Panel:not(:has(*)),
.jp-OutputArea:has(.hopnet-still) .hopnet-widget.jupyter-widgets-disconnected,
.jp-OutputArea-child:has(.hopnet-widget:not(.jupyter-widgets-disconnected)) + :has(.hopnet-still)
{ display: none !important; }
</style>"""


def plain(function: Function | None) -> Any:
    """`mine.NAME` without the notice that a stand-in prints. The widget shows that as a caption."""
    return getattr(function, "quiet", function)


def slider(
    label: str,
    value: float,
    low: float,
    high: float,
    step: float = 1,
    log: bool = False,
    then: Function | None = None,
    id: str = "",
) -> Control:
    """Whole numbers give a whole-number slider. With `log`, the step is in powers of ten."""
    from .controls import Slider

    whole = not log and all(isinstance(n, int) for n in (value, low, high, step))
    made = Slider(min=low, max=high, step=step, logarithmic=log, whole=whole, value=value)
    return _control(made, label, then, id)


def choice(
    label: str,
    options: Iterable[Any],
    value: Any = None,
    then: Function | None = None,
    id: str = "",
) -> Control:
    """A menu. It shows each option translated, and its `value` is the option as it was given."""
    import ipywidgets

    pairs = [(tr(str(option)), option) for option in options]
    made = ipywidgets.Dropdown(options=pairs, value=pairs[0][1] if value is None else value)
    return _control(made, label, then, id)


def button(label: str, action: Function, id: str = "") -> Control:
    import ipywidgets

    return _control(ipywidgets.Button(), label, action, id)


def play(label: str, tick: Callable[[], Any], pause: float = 0.1, id: str = "") -> Control:
    """A button that stays down, and calls `tick` until that returns False."""
    import ipywidgets

    made = _control(ipywidgets.ToggleButton(icon="play"), label, None, id)
    made.tick, made.pause = tick, pause
    return made


def files(label: str, then: Function | None = None, id: str = "") -> Control:
    """A button whose `value` is the name and the bytes of the file last chosen."""
    from .controls import Chooser

    return _control(Chooser(), label, then, id)


def _control(made: Control, label: str, action: Function | None, id: str) -> Control:
    made.id, made.description, made.action, made.layout.width = id or label, label, action, "auto"
    return made


class _Controls(dict[str, Control]):
    """Controls by their ids. The label that a control shows finds it too."""

    def __missing__(self, label: str) -> Control:
        return {control.description: control for control in self.values()}[label]


class Widget:
    """Live in a notebook, and a still picture anywhere else."""

    def __init__(
        self,
        name: str,
        draw: Callable[[Picture], None],
        controls: Iterable[Control],
        uses: Iterable[Function | None] = (),
        pick: Function | None = None,
        drag: Function | None = None,
        height: int = 320,
        about: str = "",
    ) -> None:
        """Call `draw` now and after every change. `uses` lists the student's functions.

        `pick(key)` is called for a target that is clicked, and `drag(key)` for each one dragged
        over. `about` says what the picture shows, for those who cannot see it.
        """
        import ipywidgets

        from .screen import Screen

        self.name, self.about = name, about or name
        self.controls = _Controls({control.id: control for control in controls})
        self.error: Exception | None = None
        self._draw, self._pick, self._drag = draw, pick, drag
        self._uses: list[Any] = [function for function in uses if function is not None]
        self._picture = Picture(height)
        self._cursor: Hashable = None  # the target last used, where the keyboard goes on from
        self._pointer = 0.0, 0.0
        self._playing: Control = None
        self._stills: list[Any] = []  # a handle on each still picture in the notebook
        self._busy, self._frames = False, 0
        self._screen = Screen()
        self._screen.on_msg(lambda _, event, buffers: self.handle(**event))
        for control in self.controls.values():
            if isinstance(control, ipywidgets.Button):
                control.on_click(self._used)
            else:
                control.observe(lambda change: self._used(change.owner), "value")
        bar = ipywidgets.Box(list(self.controls.values()), layout={"flex_flow": "row wrap"})
        self._view = ipywidgets.VBox([bar, self._screen], _dom_classes=["hopnet-widget"])
        self._act(None)
        # If no student's code ran, then the call was wrong.
        if self.error and all(getattr(function, "stand_in", "") for function in self._uses):
            raise self.error
        for function in self._uses:
            if hasattr(function, "watch"):
                function.watch(self._checked)

    @property
    def status(self) -> str:
        return self._picture.status

    @property
    def svg(self) -> str:
        return self._screen.frame["svg"]

    def png(self) -> bytes:
        return self._picture.png()

    def press(self, id: str) -> None:
        """Press a button. A play button runs to its end, or for 10,000 ticks."""
        control = self.controls[id]
        if not hasattr(control, "tick"):
            return control.click()
        control.value = True
        for _ in range(10_000):
            if not control.value:
                break
            self.handle("tick")
        control.value = False

    def pick(self, key: Hashable) -> None:
        """Click the target with this key."""
        self._cursor = key
        self._act(self._pick and (lambda: self._pick(key)), stop=True)  # type: ignore[misc]

    def handle(
        self, kind: str, x: float = 0, y: float = 0, key: str = "", shift: bool = False
    ) -> None:
        """Act on what the browser reports."""
        if kind == "tick" and self._playing:
            self._act(self._tick)
        elif kind == "down":
            self._pointer = x, y
            for target in self._under([(x, y)]):
                self.pick(target)
        elif kind == "move" and self._drag:  # a quick hand skips pixels, so fill the stroke in
            count = int(np.hypot(x - self._pointer[0], y - self._pointer[1]) / 2) + 2
            stroke, self._pointer = np.linspace(self._pointer, (x, y), count), (x, y)
            self._drag_over([t for t in self._under(stroke) if t != self._cursor])
        elif kind == "key" and self._picture.targets:
            if key not in ARROWS:
                self.pick(self._cursor)
            elif shift and self._drag:
                self._drag_over([self._beside(ARROWS[key])])
            else:
                self._cursor = self._beside(ARROWS[key])
                self._send()

    def __repr__(self) -> str:
        if self.error:
            return tr(
                "<{name} widget, failed with {error}: run this cell in JupyterLab to use it>",
                name=self.name,
                error=type(self.error).__name__,
            )
        return tr("<{name} widget: run this cell in JupyterLab to use it>", name=self.name)

    def _repr_mimebundle_(self, **_: Any) -> Bundle:
        """The still picture."""
        data, metadata = bundle(self.png(), f"{self.about} {self.status}", "hopnet-still")
        return data | {"text/plain": repr(self), "text/html": EITHER + data["text/html"]}, metadata

    def _ipython_display_(self) -> None:
        from IPython.display import display

        view = {"model_id": self._view.model_id, "version_major": 2, "version_minor": 0}
        display({WIDGET: view}, raw=True)
        data, metadata = self._repr_mimebundle_()
        self._stills.append(display(data, metadata=metadata, raw=True, display_id=True))

    def _checked(self) -> None:
        """A check may have changed whose function runs here, and so the caption."""
        notes = self._picture.notes
        self._act(None)
        for still in self._stills if self._picture.notes != notes else []:
            data, metadata = self._repr_mimebundle_()
            still.update(data, metadata=metadata, raw=True)

    def _used(self, control: Control) -> None:
        if self._busy:  # an action has set a control, and the picture is about to be redrawn
            return
        if hasattr(control, "tick") and control.value:
            self._act(lambda: self._start(control), stop=True)
        else:
            self._act(control.action, stop=control is self._playing or hasattr(control, "click"))

    def _start(self, control: Control) -> None:
        self._playing, control.icon = control, "pause"
        self._tick()

    def _tick(self) -> None:
        going = self._playing.tick()
        if going is not None and not going:
            self._stop()

    def _stop(self) -> None:
        if self._playing:
            self._playing.value, self._playing.icon, self._playing = False, "play", None

    def _act(self, action: Function | None, stop: bool = False) -> None:
        """Do something and redraw. If either fails, the last picture stays, with a message."""
        self._busy, self.error = True, None
        try:
            if stop:
                self._stop()
            if action:
                action()
            picture = Picture(int(self._picture.box.height))
            self._draw(picture)
            self._picture = picture
        except Exception as error:
            self.error = error
            self._stop()
        finally:
            self._busy = False
        captions = [f.stand_in for f in self._uses if getattr(f, "stand_in", "")]
        self._picture.notes = captions + ([_explain(self.error)] if self.error else [])
        self._send()

    def _send(self) -> None:
        targets = self._picture.targets
        if self._cursor not in targets:
            self._cursor = next(iter(targets), None)
        self._frames += 1
        keys = tr("Arrow keys move, and Enter clicks.") if targets else ""
        self._screen.frame = {
            "number": self._frames,
            "svg": self._picture.svg(targets.get(self._cursor)),
            "status": " ".join([self.status, *self._picture.notes]),
            "label": f"{self.about} {keys}".strip(),
            "clickable": bool(targets),
            "failed": bool(self.error),
            "pause": self._playing.pause if self._playing else 0,
        }

    def _drag_over(self, targets: list[Hashable]) -> None:
        if targets:
            self._cursor = targets[-1]
            self._act(lambda: [self._drag(key) for key in targets])  # type: ignore[misc]

    def _under(self, points: Any) -> list[Hashable]:
        """The targets under these points, in order. Of two that overlap, the nearer counts."""
        keys, boxes = list(self._picture.targets), np.array([*self._picture.targets.values()])
        if not keys:
            return []
        halves = boxes[:, 2:] / 2
        away = np.abs(np.array(points)[:, None] - boxes[:, :2] - halves)
        distances = np.where((away <= halves + 0.5).all(axis=2), (away**2).sum(axis=2), np.inf)
        return list(dict.fromkeys(keys[row.argmin()] for row in distances if row.min() < np.inf))

    def _beside(self, way: tuple[int, int]) -> Hashable:
        """The nearest target in that direction from the cursor."""
        targets = self._picture.targets
        away = np.array([box.middle for box in targets.values()]) - targets[self._cursor].middle
        ahead, aside = away @ way, np.abs(away @ way[::-1])
        costs = np.where(ahead > 0.5, ahead + 2 * aside, np.inf)
        return list(targets)[costs.argmin()] if costs.min() < np.inf else self._cursor


widget = Widget


def _explain(error: Exception) -> str:
    """The error, and the last line that it passed through outside the libraries."""
    libraries = ("hopnet", "numpy", "ipywidgets", "traitlets")
    places = [
        {"function": frame.f_code.co_name, "line": line}
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in libraries
    ]
    kind = type(error).__name__
    if not places:
        return f"{kind}: {error}"[:400]
    return tr("{kind} in {function}, line {line}: {error}", kind=kind, error=error, **places[-1])[
        :400
    ]
