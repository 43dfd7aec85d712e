"""The diagrams' pens. `diagram("neuron")` runs `draw` in neuron.py, and shows `ABOUT`."""

from typing import Any

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.patches import Circle, FancyArrowPatch, FancyBboxPatch

from hopnet.show.colors import BLACK, WHITE

GREY = "#555555"
Point = Any  # (x, y)


def board(height: float = 3.8, width: float = 9) -> Axes:
    """A blank figure, measured in inches from its lower left corner."""
    ax = plt.figure(figsize=(width, height)).add_axes((0, 0, 1, 1))
    ax.set(xlim=(0, width), ylim=(0, height))
    ax.set_axis_off()
    return ax


def tint(color: str, strength: float = 0.18) -> tuple[float, float, float]:
    red, green, blue = (1 - strength * (1 - part) for part in to_rgb(color))
    return red, green, blue


def write(ax: Axes, at: Point, text: str, color: str = BLACK, **looks: Any) -> None:
    looks = {"ha": "center", "va": "center", "zorder": 6, **looks}
    ax.text(at[0], at[1], text, color=color, **looks)


def node(ax: Axes, at: Point, text: str = "", fill: Any = WHITE, radius: float = 0.27) -> Circle:
    circle = Circle(at, radius, facecolor=fill, edgecolor=BLACK, linewidth=1.5, zorder=4)
    ax.add_artist(circle)
    write(ax, at, text, WHITE if fill == BLACK else BLACK, size=16)
    return circle


def panel(ax: Axes, at: Point, width: float, height: float, color: str = GREY) -> None:
    """A tinted box with round corners, centred on `at`."""
    corner, form = (at[0] - width / 2, at[1] - height / 2), "round,pad=0,rounding_size=0.12"
    ax.add_patch(
        FancyBboxPatch(corner, width, height, form, fc=tint(color, 0.13), ec=color, lw=1.5)
    )


def arrow(
    ax: Axes,
    a: Point,
    b: Point,
    color: str = BLACK,
    heads: str = "-|>",
    bend: float = 0,
    **looks: Any,
) -> None:
    """From a to b. An end that is a `node` is met at its rim."""
    ends = [end.center if isinstance(end, Circle) else end for end in (a, b)]
    rims = [end if isinstance(end, Circle) else None for end in (a, b)]
    looks = {"lw": 1.6, "mutation_scale": 16, "shrinkA": 0, "shrinkB": 1, "zorder": 3} | looks
    looks |= {"arrowstyle": heads, "connectionstyle": f"arc3,rad={bend}", "color": color}
    line = FancyArrowPatch(ends[0], ends[1], patchA=rims[0], patchB=rims[1], **looks)
    ax.add_artist(line).set_in_layout(False)  # finding the rims is slow, so only when it is drawn
