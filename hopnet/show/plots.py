"""Still figures. Each draws with pyplot and returns nothing, so a notebook shows it once."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from ..inputs import as_count, as_numbers, as_states
from ..language import later, span, tr
from ..network import Network, Step
from ..pictures import as_shape
from ..schedules import Schedule, make_plan
from ..states import all_states
from .colors import BLACK, BLUE, COLORS, FAINT, RED, SIGNED, SKY, WHITE
from .layout import links, number, ring, signs, small_net
from .lettering import use_fonts

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MAX_PANELS = 200
BRIGHTEST = 64  # of a grey picture's pixels, which have mean 0 and standard deviation 1


def style() -> None:
    """Give every later figure the course's size, fonts and colour-blind-safe colours."""
    import matplotlib.pyplot as plt
    from cycler import cycler

    use_fonts()
    plt.rcParams.update(
        {
            "axes.prop_cycle": cycler(color=COLORS),
            "axes.spines.right": False,
            "axes.spines.top": False,
            "figure.facecolor": WHITE,
            "figure.figsize": (6.4, 3.6),
            "image.cmap": "cividis",
            "legend.frameon": False,
        }
    )


def patterns(
    patterns: Any,
    titles: Iterable[object] | None = None,
    shape: tuple[int, int] = (16, 8),
    columns: int | None = None,
) -> None:
    """Draw one pattern or several: +1 is white, −1 is black, and None leaves a panel empty."""
    height, width = shape = as_shape(shape)
    pictures = _pictures(patterns, shape)
    count, sizes = len(pictures), np.abs([x for x in pictures if x is not None] or 1.0)
    white = max(1, np.quantile(sizes, 0.98))  # grey pictures reach past ±1
    names = [""] * count if titles is None else [titles] if isinstance(titles, str) else [*titles]
    if len(names) != count:
        raise ValueError(
            tr(
                "Got {titles} titles for {count} patterns. Give one each.",
                titles=len(names),
                count=count,
            )
        )
    columns = min(count, 10) if columns is None else as_count(columns, "columns", 1)
    rows = -(-count // columns)
    texts = ["" if name is None else str(name) for name in names]
    lines = [text.split("\n") for text in texts]

    # In inches. A panel is as wide as its picture or the longest title.
    pixel = (1.6 if max(shape) <= 32 else 2.2) / max(shape) * (1 if rows <= 2 else 0.75)
    across = max(width * pixel, 0.075 * max(span(line) for text in lines for line in text)) + 0.2
    down = height * pixel + 0.15 + 0.18 * any(texts) * max(map(len, lines))
    ax = sheet(columns * across, rows * down)
    for k, (picture, text) in enumerate(zip(pictures, texts, strict=True)):
        if picture is not None:
            middle, bottom = (k % columns + 0.5) * across, (k // columns + 1) * down - 0.05
            left, right = middle - width * pixel / 2, middle + width * pixel / 2
            top = bottom - height * pixel
            edges = left, right, bottom, top
            ax.imshow(
                picture, "gray", vmin=-white, vmax=white, interpolation="nearest", extent=edges
            )
            ax.plot([left, right, right, left, left], [top, top, bottom, bottom, top], FAINT, lw=1)
            ax.text(middle, top - 0.07, text, ha="center", size=10, parse_math=text.count("$") > 1)


def weights(net: Network | ArrayLike, title: str = "", ax: "Axes | None" = None) -> None:
    """Draw a net's weights, or any matrix: blue is positive and red is negative."""
    from matplotlib.colors import LinearSegmentedColormap

    w = as_numbers(getattr(net, "weights", net), later("the weights")).astype(float)  # type: ignore[arg-type]
    if w.ndim != 2:
        raise ValueError(
            tr("Give a network or a matrix, not an array of shape {shape}.", shape=w.shape)
        )
    ax, limit = _axes(ax, 4.4, 3.5), np.abs(w).max() or 1
    colors = LinearSegmentedColormap.from_list("signed", SIGNED, 255)
    image = ax.imshow(w, cmap=colors, vmin=-limit, vmax=limit, interpolation="nearest")
    ax.figure.colorbar(image, ax=ax, label=tr("weight {symbol}", symbol="$w_{ij}$"))
    ax.set(xlabel=tr("from neuron $j$"), ylabel=tr("to neuron $i$"), title=title)
    ax.spines[:].set_visible(True)
    if max(w.shape) <= 10:
        ax.set(xticks=range(w.shape[1]), yticks=range(len(w)))
        for (i, j), value in np.ndenumerate(w):
            color = WHITE if value > 0.7 * limit else BLACK
            text = number(round(value, 2) if limit > 0.1 else value)
            ax.text(j, i, text, ha="center", va="center", color=color, size=min(10, 60 / len(w)))


def network(net: Network, x: ArrayLike | None = None, ax: "Axes | None" = None) -> None:
    """Draw a small net as a graph. In the state x, white neurons are +1 and black ones −1."""
    size = small_net(net, 12).size
    state = np.zeros(size) if x is None else as_states(x, size).reshape(size)
    ax, strongest = _axes(ax, 4.2, 4.2 if size > 2 else 1.6), np.abs(net.weights).max()
    for a, b, w, one_way, middle in links(net):
        color = BLUE if w > 0 else RED
        _arrow(ax, a, b, one_way, 14, color=color, linewidth=0.7 + 2 * abs(w) / strongest)
        if size <= 6:
            _tag(ax, middle, number(w), WHITE, WHITE, pad=0.1)
    for i, place in enumerate(ring(size)):
        fill = {1: WHITE, -1: BLACK, 0: "#dddddd"}[state[i]]
        _tag(ax, place, str(i), fill, BLACK, "circle", pad=0.5)
        notes = [f"θ = {number(net.thresholds[i])}"] * bool(net.thresholds.any())
        notes += [tr("self {weight}", weight=number(net.weights[i, i]))] * bool(net.weights[i, i])
        ax.text(1.45 * place[0], 1.3 * place[1], "\n".join(notes), ha="center", va="center", size=9)
    tall = 1.45 if size > 2 else 0.4
    ax.set(xlim=(-1.7, 1.7), ylim=(-tall, tall), aspect="equal")
    ax.set_axis_off()


def energy(
    trace: Iterable[Step | float],
    start: float | None = None,
    label: str | None = None,
    ax: "Axes | None" = None,
) -> None:
    """Plot the energy after each step of `net.trace(...)`. `start` is the energy at step 0."""
    values = [step.energy if isinstance(step, Step) else step for step in trace]
    curve = as_numbers(values if start is None else [start, *values], later("the energies"))
    ax = _axes(ax, 6.4, 3.2)
    steps = np.arange(len(curve)) + (start is None)
    ax.plot(steps, curve, marker="." * (len(curve) <= 60), drawstyle="steps-post", label=label)
    ax.set(xlabel=tr("step"), ylabel=tr("energy $E$"))
    ax.locator_params(axis="x", integer=True)
    if label:
        ax.legend()


def transitions(net: Network, schedule: Schedule = "random", ax: "Axes | None" = None) -> None:
    """Draw every state, with an arrow for each step that changes it. Stable states are blue."""
    states = all_states(small_net(net, 5).size)
    moves = net.transitions(schedule)
    stable = np.atleast_1d(net.is_stable(states))
    serial = make_plan(schedule, net.size).serial
    if serial:  # a column for each number of neurons at +1, so a flip moves one column along
        ups = (states > 0).sum(axis=1)
        places = np.column_stack([ups, np.zeros(len(states))])
        for count in range(net.size + 1):
            column = np.flatnonzero(ups == count)
            places[column, 1] = np.arange(len(column)) - (len(column) - 1) / 2
        ax = _axes(ax, 1.5 * net.size + 1.5, 2 + 0.8 * places[:, 1].max())
    else:  # a step can lead anywhere, and on a ring no arrow runs through a third state
        places = ring(len(states))
        ax = _axes(ax, 3.5 + len(states) / 4, 2 + len(states) / 4)
    tags = [
        _tag(ax, place, signs(x), SKY if still else WHITE, BLACK)
        for place, x, still in zip(places, states, stable, strict=True)
    ]
    for s, ends in enumerate(moves):
        for t in sorted(set(ends) - {s}):
            a, b = places[s], places[t]
            side = np.array([serial * np.sign(b[0] - a[0]) * 0.05 * (net.size + 0.5), 0])
            bend = f"arc3,rad={0.15 * (s in moves[t])}"
            joins = {"patchA": tags[s], "patchB": tags[t], "connectionstyle": bend}
            _arrow(ax, a + side, b - side, True, 2, color="#555555", **joins)
    right, top = places.max(axis=0) + (0.5 if serial else 0.15)
    ax.set(xlim=(-0.5 if serial else -right, right), ylim=(-top, top))
    ax.set_axis_off()


def sheet(width: float, height: float) -> "Axes":
    """One blank axes, in inches from the top left. One for each panel would take far longer."""
    import matplotlib.pyplot as plt

    use_fonts()
    ax = plt.figure(figsize=(width, height), facecolor=WHITE).add_axes((0, 0, 1, 1))
    ax.set(xlim=(0, width), ylim=(height, 0), autoscale_on=False)
    ax.set_axis_off()
    return ax


def _pictures(patterns: Any, shape: tuple[int, int]) -> list[np.ndarray | None]:
    listed = list(patterns) if np.iterable(patterns) else []
    if not listed:
        raise ValueError(tr("Give a pattern to draw, or a list of them."))
    if np.isscalar(listed[0]) or (len(listed), *np.shape(listed[0])) == shape:
        listed = [listed]
    if len(listed) > MAX_PANELS:
        raise ValueError(
            tr(
                "Got {count} patterns, and {most} fit. Draw a slice of them.",
                count=len(listed),
                most=MAX_PANELS,
            )
        )
    pictures = [None if x is None else as_numbers(x, later("the pattern")) for x in listed]
    for x in (x for x in pictures if x is not None):
        if x.shape not in (shape, (shape[0] * shape[1],)):
            raise ValueError(
                tr(
                    "A pattern of shape {given} does not make a picture of shape {shape}. "
                    "Give one flat pattern in each row, and say shape=(rows, columns).",
                    given=x.shape,
                    shape=shape,
                )
            )
        if np.abs(x.astype(float)).max() > (BRIGHTEST if x.min() < 0 else 1 + 1e-6):
            raise ValueError(
                tr(
                    "Pixels run from -1 to 1, but these run from {low:g} to {high:g}. "
                    "Scale them first: x / abs(x).max().",
                    low=x.min(),
                    high=x.max(),
                )
            )
    return [None if x is None else x.reshape(shape) for x in pictures]


def _axes(ax: "Axes | None", width: float, height: float) -> "Axes":
    import matplotlib.pyplot as plt

    use_fonts()
    return ax or plt.subplots(figsize=(width, height), facecolor=WHITE)[1]


def _tag(
    ax: "Axes", at: Any, text: str, fill: str, edge: str, form: str = "round", pad: float = 0.3
) -> Any:
    box = {"boxstyle": f"{form},pad={pad}", "facecolor": fill, "edgecolor": edge}
    color = WHITE if fill == BLACK else BLACK
    tag = ax.text(at[0], at[1], text, ha="center", va="center", color=color, bbox=box, zorder=3)
    return tag.get_bbox_patch()


def _arrow(ax: "Axes", a: Any, b: Any, head: bool, gap: float, **looks: Any) -> None:
    looks |= {"arrowstyle": "-|>" if head else "-", "shrinkA": gap, "shrinkB": gap}
    ax.annotate("", b, a, arrowprops=looks, zorder=4 if "patchA" in looks else 2)
