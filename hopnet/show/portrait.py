"""Phase portraits of two graded neurons: a still one, and one to play with."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

import numpy as np

from ..continuous import ContinuousNetwork
from ..language import later, tr
from .drawing import BLUE, FAINT, INK, PAPER, RED, Picture, padded
from .layout import answer, fixed
from .lettering import use_fonts
from .toolkit import Function, Widget, plain, slider, widget

DT, STEPS = 0.05, 160  # of the first leg of a path
LEGS, NEAR = 16, 1e-3  # a path is given up after so many legs, and at rest so near a fixed point
LABELS = later("output of neuron 0"), later("output of neuron 1")


def portraits(nets: Sequence[ContinuousNetwork]) -> None:
    """For each net of two neurons: contours of its energy, paths, and dots where they rest."""
    import matplotlib.pyplot as plt

    if any(net.size != 2 for net in nets):
        raise ValueError(
            tr("A phase portrait has one axis for each neuron. Give nets of two neurons.")
        )
    use_fonts()
    size = (2.6 * len(nets), 2.9)
    gaps = dict(left=0.55 / size[0], right=0.98, bottom=0.17, top=0.9, wspace=0.2)
    _, axes = plt.subplots(1, len(nets), figsize=size, gridspec_kw=gaps, squeeze=False)
    grid = np.array(np.meshgrid(*[np.linspace(-1, 1, 61)] * 2))
    for ax, net in zip(axes[0], nets, strict=True):
        energy = np.reshape(net.energy(grid.reshape(2, -1).T), (61, 61))
        ax.contour(*grid, energy, 10, colors=FAINT, linewidths=0.7, linestyles="solid")
        _, paths, resting = _paths(net, _ring())
        ax.plot(*paths.transpose(2, 0, 1), color=BLUE, linewidth=1.2)
        ax.plot(*paths[0].T, ".", color=BLUE)
        ax.plot(*paths[-1, resting].T, "o", color=RED, markersize=8, clip_on=False)
        ax.set(title=tr("gain {gain:g}", gain=net.gain), xlabel=tr(LABELS[0]), aspect=1)
        ax.set(xlim=(-1.05, 1.05), ylim=(-1.05, 1.05), xticks=[-1, 0, 1], yticks=[-1, 0, 1])
    axes[0, 0].set_ylabel(tr(LABELS[1]))


def portrait(euler: Function | None = None) -> Widget:
    """Click a start. Its path is from `euler(weights, thresholds, gain, u, dt, steps)`."""
    follow, start = plain(euler), [-0.4, 0.8]
    gain = slider(tr("gain"), 2.0, 0.2, 20, 0.05, log=True, id="gain")
    w01, w10 = slider("w₀₁", 1.0, -1, 1, 0.1, id="w01"), slider("w₁₀", 1.0, -1, 1, 0.1, id="w10")
    theta = slider("θ₀", 0.0, -1, 1, 0.05, id="theta")

    @lru_cache(maxsize=1)
    def scene(w01: float, w10: float, theta: float, gain: float) -> tuple:
        net = ContinuousNetwork([[0, w01], [w10, 0]], [theta, 0], gain)
        return net, *_paths(net, _ring())[1:]

    def pick(key: tuple[float, float]) -> None:
        start[:] = key

    def draw(pic: Picture) -> None:
        net, others, resting = scene(w01.value, w10.value, theta.value, gain.value)
        times, x, rests = _paths(net, np.array(start), follow)
        left, right = pic.columns(2, 3)
        limits, labels = (-1.1, 1.1), [*map(tr, LABELS), tr("click a start")]
        ax = pic.axes(left, limits, limits, labels[0], labels[1], labels[2], square=True)
        drawn = np.linspace(0, 1, 24) ** 3 * (len(others) - 1)  # a path moves most at first
        for path in others[drawn.astype(int)].swapaxes(0, 1):
            ax.line(path[:, 0], path[:, 1], FAINT, 1)
        ax.dots(others[-1, resting, 0], others[-1, resting, 1], INK, 3)
        ax.line(x[:, 0], x[:, 1], BLUE, 3)
        ax.dots(x[0, 0], x[0, 1], PAPER, 5, BLUE)
        if rests:
            ax.dots(x[-1, 0], x[-1, 1], RED, 6)
        spots = np.linspace(-1, 1, 11).clip(-0.98, 0.98).round(2).tolist()
        ax.targets(11, 11, [(across, up) for up in spots[::-1] for across in spots])
        energy = np.asarray(net.energy(x))
        # The last creep to rest is left off, or it would squeeze the fall against the axis.
        moving = times[np.abs(energy - energy[-1]) >= 0.002 * np.ptp(energy)].max()
        ax = pic.axes(
            right, (0, max(DT * STEPS, moving)), padded(energy), tr("time"), tr("energy L")
        )
        ax.line(times, energy, BLUE)
        told = later("The path comes to rest at ({a}, {b}).")
        told = (
            told
            if rests
            else later("At time {time:.0f} the path is at ({a}, {b}), and still moving.")
        )
        rises = np.diff(energy).max() > 1e-9
        pic.say(
            tr(told, a=fixed(x[-1, 0]), b=fixed(x[-1, 1]), time=times[-1]),
            tr("Its energy rises on the way.") if rises else tr("Its energy never rises."),
        )

    about = tr("The paths of two graded neurons to their resting places, and the energy along one.")
    return widget("portrait", draw, [gain, w01, w10, theta], [euler], pick, about=about)


def _ring() -> np.ndarray:
    angles = (np.arange(16) + 0.5) * np.pi / 8
    return 0.95 * np.column_stack([np.cos(angles), np.sin(angles)])


def _paths(
    net: ContinuousNetwork, starts: np.ndarray, euler: Function | None = None
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Follow the outputs to rest: the times, the outputs at each, and which paths got there."""
    w, fine = net.weights, ceil(DT / net.safe_step)  # steps for each point kept
    # Once the quick part is over, the longest step that is still safe will do.
    spin = net.gain * np.linalg.norm(w - w.T) / 2
    dt, stride = DT / fine, min(0.5, 1 / (1 + net.gain * np.linalg.norm(w, 2) + spin**2))
    times, levels = [0.0], [np.arctanh(starts) / net.gain]
    for _ in range(LEGS):
        u, steps = levels[-1].copy(), STEPS * fine
        if euler:
            leg = euler(w, net.thresholds, net.gain, u, dt, steps)
            leg = answer(leg, (steps + 1, 2), tr("euler must return the levels at every step."))
        else:
            leg = net.path(u, dt * steps, dt)
        levels.extend(leg[fine::fine])
        times.extend(times[-1] + dt * fine * np.arange(1, STEPS + 1))
        if (resting := _at_rest(net, levels[-1])).all():
            break
        dt = float(stride)
    return np.array(times), net.output(levels), resting


def _at_rest(net: ContinuousNetwork, u: np.ndarray) -> np.ndarray:
    """Slow is not at rest: near the critical gain a path creeps a long way.

    So Newton's method says how far off the fixed point is, and a saddle counts only if it is hit.
    """
    x = net.output(u)
    speed = x @ net.weights.T - net.thresholds - u
    slopes = net.weights * (net.gain * (1 - x**2))[..., None, :] - np.eye(2)
    away = net.gain * np.abs(np.linalg.pinv(slopes) @ speed[..., None]).max(axis=(-2, -1))
    attracts = np.linalg.eigvals(slopes).real.max(axis=-1) < 0
    return ((away < NEAR) & attracts) | (np.abs(speed).max(axis=-1) < 1e-12)
