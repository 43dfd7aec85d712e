import matplotlib.pyplot as plt
import numpy as np

from hopnet.language import later, tr
from hopnet.show.colors import BLUE, RED

ABOUT = later(
    "Two plots against the margin. The count of errors is a step at zero, while the logistic loss "
    "falls smoothly. The perceptron rule learns only up to zero, while g fades from 1 to 0."
)


def draw() -> None:
    gaps = dict(left=0.06, right=0.99, bottom=0.19, top=0.98, wspace=0.25)
    _, (left, right) = plt.subplots(1, 2, figsize=(9, 3.2), gridspec_kw=gaps)
    m, step = np.linspace(-4, 4, 200), ([-4, 0, 0, 4], [1, 1, 0, 0])
    left.plot(m, np.logaddexp(0, -m), BLUE)
    left.text(-2.3, 2.8, tr("logistic loss"), color=BLUE)
    left.plot(*step, "--", color=RED)
    left.text(0.2, 1, tr("count of errors"), color=RED)
    right.plot(m, 1 / (1 + np.exp(m)), BLUE)
    right.text(1.3, 0.28, "$g$", color=BLUE)
    right.plot(*step, "--", color=RED)
    right.text(0.2, 0.9, tr("perceptron rule"), color=RED)
    for ax, label in [(left, tr("cost")), (right, tr("strength of learning"))]:
        ax.set(xlabel=tr("margin {symbol}", symbol="$M$"), ylabel=label)
