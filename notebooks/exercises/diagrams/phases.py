"""The lines come from the mean-field equations of Amit, Gutfreund and Sompolinsky (1985).

With h = m + σz for a standard normal z, these are m = ⟨tanh(h/T)⟩, q = ⟨tanh²(h/T)⟩ and
σ² = λq / (1 − (1 − q)/T)². They assume replica symmetry, which fails slightly very near T = 0.
"""

import matplotlib.pyplot as plt
import numpy as np

from hopnet.language import later, tr
from hopnet.show.colors import BLACK, BLUE, ORANGE, WHITE
from hopnet.theory import critical_point

from . import GREY, tint, write

ABOUT = later(
    "The phase diagram of a Hebbian net, with load across and temperature up. Memories are stable "
    "under a line that falls from temperature 1 at load 0 to temperature 0 at load 0.138. Below a "
    "second line, which ends at load 0.05, they are global minima. Beyond the first line lies the "
    "spin glass, and above that, from temperature 1 up, the paramagnet."
)
Z = np.linspace(-5.5, 5.5, 241)
NORMAL = np.exp(-(Z**2) / 2) / np.exp(-(Z**2) / 2).sum()
# The `limits` at T = 0, where a memory's energy is −1/2, and the spin glass's is −1/π − √(2λ/π).
COLD = np.pi / 2 * (1 / 2 - 1 / np.pi) ** 2, critical_point()[0]


def solution(m: np.ndarray, sigma: np.ndarray, T: float) -> tuple[np.ndarray, np.ndarray]:
    """The load at which m and σ solve the equations, and their free energy."""
    h = (m[:, None] + sigma[:, None] * Z) / T
    q = np.tanh(h) ** 2 @ NORMAL
    gap = np.maximum(1 - (1 - q) / T, 1e-9)
    load = (sigma * gap) ** 2 / q
    others = load / 2 * (1 + T * np.log(gap) - q / gap) + sigma**2 * (1 - q) / (2 * T)
    return load, m**2 / 2 + others - T * np.log(2 * np.cosh(h)) @ NORMAL


def limits(T: float) -> tuple[float, float]:
    """The loads up to which memories are global minima, and up to which they are stable."""
    noise, m = np.linspace(0.02, 0.6, 40), np.zeros(40)  # σ/m
    fields = (1 + noise[:, None] * Z) / T
    for halvings in range(1, 17):
        trial = m + 0.5**halvings
        m = np.where(np.tanh(trial[:, None] * fields) @ NORMAL > trial, trial, m)
    noise, m = noise[m > 0], m[m > 0]
    loads, free = solution(m, noise * m, T)
    glass_loads, glass_free = solution(np.zeros(300), np.linspace(0.01, 1.3, 300), T)
    real, stable = glass_loads > 1e-9, slice(loads.argmax() + 1)
    above = free - np.interp(loads, glass_loads[real], glass_free[real])
    return float(np.interp(0, above[stable], loads[stable])), float(loads.max())


def draw() -> None:
    inner = np.linspace(0.03, 0.95, 24)
    found = [limits(T) for T in inner]
    temperatures, (lowest, stable) = [0, *inner, 1], np.transpose([COLD, *found, (0, 0)])
    loads = np.linspace(0, 0.4, 60) ** 2
    ax = plt.figure(figsize=(8.4, 4.1)).add_axes((0.09, 0.15, 0.9, 0.84))
    ax.fill_between(loads, 0, 1 + np.sqrt(loads), color=tint(ORANGE, 0.2), lw=0)
    ax.plot(loads, 1 + np.sqrt(loads), BLACK, lw=1.5)
    for line, strength, style in (stable, 0.2, "-"), (lowest, 0.45, "--"):
        ax.fill_betweenx(temperatures, line, color=tint(BLUE, strength), lw=0)
        ax.plot(line, temperatures, BLACK, lw=1.5, ls=style)
    ax.plot(stable[0], 0, "o", color=BLACK, mfc=WHITE, clip_on=False, zorder=5)
    write(ax, (0.045, 1.42), tr("paramagnet: no order"))
    write(ax, (0.1, 0.85), tr("spin glass:\nfrozen, but not in a memory"))
    write(ax, (0.002, 0.17), tr("memories are\nglobal minima"), size=13, ha="left")
    write(ax, (0.077, 0.15), tr("memories are\nlocal minima"), size=13)
    write(ax, (0.143, 1.25), "T = 1 + √λ", GREY)
    ticks = [0, 0.05, 0.1, round(stable[0], 3)]
    ax.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    ax.set(xlim=(0, 0.16), ylim=(0, 1.6), yticks=[0, 0.5, 1, 1.5])
    ax.set(xlabel=tr("load {symbol}", symbol="λ = P/N"), ylabel=tr("temperature T"))
