"""Whatever else a user waits for: library calls, plots, checks, start-up and whole notebooks.

uv run python benchmarks/waits.py [calls] [plots] [checks] [starts] [notebooks]
"""

from timing import header, ms, row, timed  # isort: skip

import io
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import nbformat
import numpy as np

import hopnet as hn
from hopnet import show
from hopnet.course.editions import execute
from hopnet.course.exercise import Coding, lab_exercises, labs
from hopnet.course.judge import judge
from hopnet.files import NOTEBOOKS

Works = dict[str, Callable[[], Any]]


def library_works(scale: int) -> Works:
    patterns = hn.random_patterns(7 * scale, 128 * scale, seed=scale)
    cues = hn.add_noise(np.resize(patterns, (100, 128 * scale)), 0.1, seed=scale)
    net, newhop = hn.projection(patterns), hn.newhop(patterns)
    rules = [hn.hebb, hn.projection, hn.storkey, hn.newhop]
    return {rule.__name__: partial(rule, patterns) for rule in rules} | {
        "newhop recall, 100 cues": lambda: newhop.run(cues),
        "softmax recall, 100 cues": lambda: hn.SoftmaxMemory(patterns).run(cues),
        "non-integer weights, one cue": lambda: net.run(cues[0], seed=0),
        "non-integer weights, 100 cues": lambda: net.run(cues, seed=0),
        "non-integer weights, 100 cues, cyclic": lambda: net.run(cues, "cyclic"),
        "trace, to the end": lambda: list(net.trace(cues[0], seed=0)),
        "sample, 100 cues, 10 sweeps": lambda: net.sample(cues, 0.3, 10, seed=0),
        "add_noise, 100 cues": lambda: hn.add_noise(cues, 0.1),
    }


def plot_works(scale: int) -> Works:
    def drawn(plot: Callable[..., None], *args: Any) -> Callable[[], None]:
        def work() -> None:
            plot(*args)
            plt.savefig(io.BytesIO(), format="png")
            plt.close()

        return work

    net = hn.hebb(hn.random_patterns(7 * scale, 128 * scale, seed=0))
    small = hn.hebb(hn.random_patterns(3, 5 if scale == 1 else 12, seed=0))
    trace = list(net.trace(np.ones(net.size), seed=0, steps=1000 * scale))
    return {
        "patterns: 7 and 70": drawn(show.patterns, hn.random_patterns(7 * scale, 128, seed=0)),
        "weights: 128 and 1280 neurons": drawn(show.weights, net),
        "energy: 1,000 and 10,000 steps": drawn(show.energy, trace),
        "network: 5 and 12 neurons": drawn(show.network, small),
        "transitions: 3 and 5 neurons": drawn(
            show.transitions, hn.hebb(np.ones(3 if scale == 1 else 5))
        ),
    }


def both_sizes(works: Callable[[int], Works], *titles: str) -> None:
    header(*titles)
    usual, large = works(1), works(10)
    for name in usual:
        usual[name]()
        row(name, *(ms(timed(size[name])[0]) for size in (usual, large)))


def calls() -> None:
    both_sizes(library_works, "Call", "N = 128, P = 7 (ms)", "N = 1280, P = 70 (ms)")


def plots() -> None:
    plt.switch_backend("agg")
    both_sizes(plot_works, "Plot, to PNG", "Usual (ms)", "Large (ms)")


def checks() -> None:
    header("Lab", "Slowest check (ms)")
    for lab in labs():
        coding = [e for e in lab_exercises(lab).values() if isinstance(e, Coding)]
        answers = [(e, f) for e in coding for f in [e.function, *(f for _, f in e.mistakes)]]
        seconds, id = max((timed(partial(judge, e, f), 1e-9)[0], e.id) for e, f in answers)
        row(lab, f"{ms(seconds)} ({id})")


def starts() -> None:
    hopnet = str(Path(sys.executable).with_name("hopnet"))
    commands = {
        "import numpy": [sys.executable, "-c", "import numpy"],
        "import hopnet": [sys.executable, "-c", "import hopnet"],
        "hopnet lab --copy-only": [hopnet, "lab", "--copy-only"],
    }
    for words in ["", "read", "lecture", "export", "course grade", "build"]:
        commands[f"hopnet {words} --help"] = [hopnet, *words.split(), "--help"]
    header("Start", "ms")
    with tempfile.TemporaryDirectory() as folder:
        for name, command in commands.items():
            run = partial(subprocess.run, command, cwd=folder, capture_output=True, check=True)
            row(f"`{' '.join(name.split())}`", ms(timed(run, 2)[0]))


def notebooks() -> None:
    """A machine's speed drifts, so lab 0 is run between any two, and each is held against it."""

    def seconds(path: Path) -> float:
        return timed(partial(execute, nbformat.read(path, 4)))[0]

    header("Notebook, kernel start included", "Student", "Solved", "Deck")
    first, *others = sorted(NOTEBOOKS.glob("*.ipynb"))
    base = [seconds(first)]
    for lab in others:
        paths = [NOTEBOOKS / kind / lab.name for kind in ("", "solutions", "lectures")]
        ratios: dict[Path, list[float]] = {path: [] for path in paths if path.exists()}
        for path in [*ratios] * 3:
            taken = seconds(path)
            base.append(seconds(first))
            ratios[path].append(taken / np.mean(base[-2:]))
        row(lab.stem, *(f"{np.median(ratios[p]):.1f}" if p in ratios else "" for p in paths))
    print(f"\nThe unit is {first.stem}, which took {np.median(base):.1f} s.")


if __name__ == "__main__":
    for part in (calls, plots, checks, starts, notebooks):
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part()
            print()
