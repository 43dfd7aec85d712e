import numpy as np
from matplotlib.patches import Rectangle

from hopnet.language import later, tr
from hopnet.show.colors import BLACK, BLUE, FAINT, RED, WHITE

from . import GREY, arrow, board, node, tint, write

ABOUT = later(
    "A tour that visits five cities in the order 2, 0, 4, 1, 3, beside its permutation matrix. The "
    "matrix has a row for each city and a column for each stop, and a single 1 in each of them."
)
CITIES = {"0": (1.3, 3.2), "1": (3.4, 1.5), "2": (0.75, 1.7), "3": (2, 0.95), "4": (3, 3)}
ORDER, CELL = "20413", 0.52


def draw() -> None:
    ax = board(4.1)
    towns = {name: node(ax, at, name, tint(BLUE)) for name, at in CITIES.items()}
    middle = np.mean(list(CITIES.values()), axis=0)
    for i, name in enumerate(ORDER):
        arrow(ax, towns[name], towns[ORDER[(i + 1) % 5]], BLUE, lw=2)
        side = np.sign(CITIES[name][1] - middle[1])
        at = np.add(CITIES[name], (-0.2 * (name == "2"), 0.47 * side))
        write(ax, at, tr("stop {i}", i=i), RED if name == "4" else GREY)
    arrow(ax, (4, 2.1), (4.8, 2.1), GREY, "<|-|>", lw=2)
    for a, name in enumerate(CITIES):
        y = 3.1 - a * CELL
        write(ax, (5.6, y), name)
        write(ax, (6.1 + a * CELL, 3.55), str(a))
        for i, visited in enumerate(ORDER):
            x, on = 6.1 + i * CELL, visited == name
            corner = x - CELL / 2, y - CELL / 2
            ax.add_patch(Rectangle(corner, CELL, CELL, fc=WHITE if on else BLACK, ec=FAINT))
            write(ax, (x, y), str(int(on)), BLACK if on else "#bbbbbb", size=16 if on else 13)
            if on and name == "4":
                ax.add_patch(Rectangle(corner, CELL, CELL, fill=False, ec=RED, lw=3, zorder=5))
    write(ax, (6.1 + 2 * CELL, 3.9), tr("stop i"))
    write(ax, (5.2, 2.06), tr("city a"), rotation=90)
    write(ax, (7, 0.35), tr("{neuron}: city 4 is stop 2", neuron="V₄₂ = 1"), RED)
