"""Tables of the travelling salesman's neurons beside the routes that they stand for."""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np
from numpy.typing import ArrayLike

from .. import tours
from ..language import later, tr
from .drawing import BLUE, INK, Picture
from .plots import sheet
from .toolkit import Function, Widget, button, choice, play, slider, widget

METHODS: dict[str, Function] = {
    "1985": tours.run_1985,
    later("improved"): tours.run_improved,
    later("improved, early push"): partial(tours.run_improved, pushes=[1]),
    later("improved, no push"): partial(tours.run_improved, pushes=[0]),
}


def tables(
    tables: ArrayLike, titles: Sequence[str] | None = None, cities: ArrayLike = tours.TEN_CITIES
) -> None:
    """Each table, white for on, above its route. The title is its length or its fault."""
    import matplotlib.pyplot as plt
    from matplotlib.collections import LineCollection

    points = np.asarray(cities)
    each = np.reshape(tables, (-1, len(points), len(points)))
    titles = titles or [_verdict(table, points, most=1) for table in each]
    ax = sheet(1.75 * len(each) + 0.4, 3.85)
    write = partial(ax.text, ha="center", va="center_baseline")
    low, spans = points.min(axis=0), np.ptp(points, axis=0)
    spread = (points - low - spans / 2) / (spans.max() or 1)
    write(0.15, 1.05, tr("city"), rotation=90)
    for k, (table, title) in enumerate(zip(each, titles, strict=True)):
        left, top, side = 0.55 + 1.75 * k, 0.3, 1.45
        edges = left, left + side, top + side, top
        ax.imshow(table, "gray", vmin=0, vmax=1, interpolation="nearest", extent=edges)
        ax.add_artist(plt.Rectangle((left, top), side, side, fill=False))
        write(left + side / 2, 0.15, title)
        write(left + side / 2, top + side + 0.33, tr("stop"))
        for i in range(0, len(table), 3):
            along = (i + 0.5) * side / len(table)
            write(left + along, top + side + 0.12, str(i))
            write(left - 0.03, top + along, str(i), ha="right")
        towns = (left + side / 2, 3.05) + spread * (1.15, -1.15)
        legs = _legs(table)
        roads, widths = [towns[ends] for ends, _ in legs], [2.5 * width for _, width in legs]
        ax.add_collection(LineCollection(roads, colors=BLUE, linewidths=widths, zorder=1))
        ax.plot(*towns.T, "ko", markersize=3.5)
        for city, (x, y) in enumerate(_beside(towns, 0.125)):
            write(x, y, str(city), fontsize=8)


def salesman(method: str = "improved") -> Widget:
    """Watch a net look for a tour, frame by frame."""
    if method not in METHODS:
        raise ValueError(
            tr(
                "There is no method {method!r}. Choose from {known}.",
                method=method,
                known=[*METHODS],
            )
        )
    net = choice(tr("net"), METHODS, method, id="net")
    frame = slider(tr("frame"), tours.FRAMES, 0, tours.FRAMES, id="frame")
    seeds = {"start": 0, "map": 0}

    @lru_cache(maxsize=8)
    def filmed(method: str, start: int, map: int) -> tuple[np.ndarray, np.ndarray]:
        cities = np.random.default_rng(map).random((10, 2)) if map else tours.TEN_CITIES
        return cities, METHODS[method](cities, 1, start)[:, 0]

    def tick() -> bool:
        frame.value = (frame.value + 1) % (tours.FRAMES + 1)
        return frame.value < tours.FRAMES

    def another(what: str) -> None:
        seeds[what] += 1

    def draw(pic: Picture) -> None:
        cities, film = filmed(net.value, seeds["start"], seeds["map"])
        table, (left, right) = film[frame.value], pic.columns(1, 1)
        limits, ticks = ((-0.5, 9.5), (9.5, -0.5)), range(10)
        ax = pic.axes(
            left, *limits, tr("stop"), tr("city"), tr("white is on"), ticks, ticks, square=True
        )
        ax.image(2 * table - 1)
        ax = pic.axes(right, (-0.08, 1.08), (-0.08, 1.08), square=True, frame=False)
        for ends, strength in _legs(table):
            ax.line(cities[ends, 0], cities[ends, 1], BLUE, 4 * strength)
        ax.dots(cities[:, 0], cities[:, 1], INK, 4)
        for city, (x, y) in enumerate(_beside(cities, 0.05)):
            ax.text(x, y, str(city))
        told = later("The ten cities, start {start}, frame {frame}: {verdict}.")
        if seeds["map"]:
            told = later("Random map {map}, start {start}, frame {frame}: {verdict}.")
        pic.say(tr(told, frame=frame.value, verdict=_verdict(table, cities), **seeds))

    controls = [
        net,
        frame,
        play(tr("Play"), tick, 0.15, id="play"),
        button(tr("New start"), lambda: another("start"), id="start"),
        button(tr("New map"), lambda: another("map"), id="map"),
    ]
    about = tr("A table of neurons, cities against stops, beside the route that it stands for.")
    return widget("salesman", draw, controls, about=about)


def _legs(table: np.ndarray) -> list[tuple[np.ndarray, float]]:
    """Pairs of cities, and how strongly the table has one follow the other."""
    follows = table @ np.roll(table, -1, axis=1).T
    strength = np.triu(follows + follows.T, 1).clip(0, 1)
    return [(ends, strength[tuple(ends)]) for ends in np.argwhere(strength > 0.1)]


def _beside(cities: np.ndarray, gap: float) -> np.ndarray:
    """Places for the cities' labels, on the side away from the middle of the map."""
    outward = np.arctan2(*(cities - cities.mean(axis=0)).T)
    return cities + gap * np.column_stack([np.sin(outward), np.cos(outward)])


def _verdict(table: np.ndarray, cities: np.ndarray, most: int = 3) -> str:
    """The length of the tour, or the first few reasons why there is none."""
    if len(found := tours.valid_tours(table)):
        return tr("length {length:.3f}", length=tours.length(found[0], cities))
    on = table > 0.5
    if not on.any():
        return tr("no neuron is on")
    faults = [tr("city {city} left out", city=a) for a in np.flatnonzero(on.sum(axis=1) == 0)]
    faults += [tr("city {city} repeated", city=a) for a in np.flatnonzero(on.sum(axis=1) > 1)]
    faults += [tr("stop {stop} empty", stop=i) for i in np.flatnonzero(on.sum(axis=0) == 0)]
    faults += [tr("stop {stop} shared", stop=i) for i in np.flatnonzero(on.sum(axis=0) > 1)]
    return tr(", ").join(faults[:most] + ["…"] * (len(faults) > most))
