"""From a control to the changed picture, in JupyterLab: each widget beside `interact`.

    python benchmarks/widgets.py [NAME...]

The `interact` twin does the widget's own computing and draws the same shapes with matplotlib,
gathered into collections on one bare axes, which is quicker than real axes with ticks would be.
The browser's clock runs from the input event until the new picture is decoded and the next frame
begins. The two take turns, and the table has medians. Exits with 1 if a widget takes over half.
"""

import sys
import tempfile
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median

from timing import header, ms, row

# isort: split
import nbformat

from hopnet import show
from hopnet.course.editions import METADATA
from hopnet.files import DATA
from hopnet.show.drawing import BLACK, INK, PAPER, WHITE, Picture
from hopnet.show.shapes import Dot, Pixels, Text
from hopnet.show.shapes import Path as Line
from hopnet.show.toolkit import Widget

HERE, TRIALS = Path(__file__).resolve().parent, 15
FILES = [DATA / "other_digits/3.bmp", DATA / "eights/Open_Sans.bmp"]

# Works the first slider; or else the upload button; or else the first two plain buttons in turn.
TRIAL = """async (output, [turn, bytes]) => {
  const read = () => output.querySelector(".hopnet-picture")?.innerHTML
    ?? output.querySelector("img")?.src;
  const before = read(), track = output.querySelector("input[type=range]");
  const handle = output.querySelector(".noUi-handle");  // the slider of `interact`
  const input = output.querySelector("input[type=file]"), sent = new DataTransfer();
  sent.items.add(new File([new Uint8Array(bytes)], "digit.bmp"));
  const buttons = output.querySelectorAll(".widget-button");
  const changed = new Promise((resolve, reject) => {
    setTimeout(() => reject(Error("The picture did not change.")), 60000);
    const watch = new MutationObserver(() => {
      if (read() && read() != before) resolve(watch.disconnect());
    });
    watch.observe(output, { childList: true, subtree: true, attributes: true });
  });
  const began = performance.now(), key = turn % 2 ? "ArrowRight" : "ArrowLeft";
  if (track) track.way ??= track.value == track.min ? 1 : -1;
  track?.stepUp(turn % 2 ? -track.way : track.way);
  if (track) track.dispatchEvent(new Event("input"));
  else if (handle) handle.dispatchEvent(new KeyboardEvent("keydown", { key }));
  else if (input) Object.assign(input, { files: sent.files }).dispatchEvent(new Event("change"));
  else buttons[turn % Math.min(2, buttons.length)].click();
  await changed;
  await Promise.all([...output.querySelectorAll("img, image")].map((image) => image.decode()));
  await new Promise(requestAnimationFrame);
  return (performance.now() - began) / 1000;
}"""


def with_matplotlib(picture: Picture) -> None:
    import matplotlib.pyplot as plt
    from matplotlib.collections import LineCollection, PolyCollection

    def color(name: str) -> str:
        return {INK: BLACK, PAPER: WHITE}.get(name, name)

    shapes, height = picture._finished()
    ax = plt.figure(figsize=(picture.box.width / 100, height / 100)).add_axes((0, 0, 1, 1))
    paths, dots, texts, images = (
        [shape for shape in shapes if isinstance(shape, kind)] for kind in (Line, Dot, Text, Pixels)
    )
    for image in images:
        x, y, across, down = image.box
        ax.imshow(image.rgb, extent=(x, x + across, y + down, y), interpolation="nearest")
    lines, areas = [p for p in paths if p.width], [p for p in paths if not p.width]
    fills = [color(p.color) for p in areas]
    ax.add_collection(PolyCollection([p.points for p in areas], facecolors=fills))
    looks = {"colors": [color(p.color) for p in lines], "lw": [0.72 * p.width for p in lines]}
    ax.add_collection(LineCollection([p.points for p in lines], **looks))
    if dots:
        columns = zip(*[(d.x, d.y, 2 * d.radius**2, color(d.color)) for d in dots], strict=True)
        ax.scatter(*columns, zorder=2.5)
    for t in texts:
        side = {"start": "left", "middle": "center", "end": "right"}[t.anchor]
        looks = {"color": color(t.color), "size": 0.67 * t.size, "rotation": 90 * t.upright}
        ax.text(t.x, t.y, t.text, ha=side, va="center", **looks)
    ax.set(xlim=(0, picture.box.width), ylim=(height, 0))
    ax.set_axis_off()
    plt.show()


def twin(make: Callable[[], Widget]) -> None:
    """Show `interact` with one slider, each move of which does what TRIAL does to the widget."""
    from ipywidgets import IntSlider, interact

    widget, turns = make(), count(-1)
    widget._send = lambda: None  # no SVG is made or sent
    controls = list(widget.controls.values())
    sliders = [c for c in controls if hasattr(c, "min")]
    buttons = [c for c in controls if hasattr(c, "click")][:2]
    way = 1 if sliders and sliders[0].value == sliders[0].min else -1

    def redraw(position: int) -> None:
        turn = next(turns)
        if turn < 0:  # the first showing
            pass
        elif sliders:
            slider = sliders[0]
            step = slider.step * (-way if turn % 2 else way)
            slider.value = slider.value * 10**step if slider.logarithmic else slider.value + step
        elif buttons:
            buttons[turn % len(buttons)].click()
        else:
            controls[0].value = "digit.bmp", FILES[turn % 2].read_bytes()
        with_matplotlib(widget._picture)

    interact(redraw, position=IntSlider(1, 0, 1))


def main(names: list[str]) -> None:
    sys.path.append(str(HERE.parent / "tests"))
    from browser import chromium, jupyterlab, visit

    made = {name: getattr(show, name).__annotations__.get("return") for name in show.__all__}
    names = names or [name for name, kind in made.items() if kind is Widget]
    sources = [f"import sys; sys.path.insert(0, {str(HERE)!r})\nfrom widgets import show, twin"]
    sources += [text for name in names for text in (f"show.{name}()", f"twin(show.{name})")]
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    ratios = []
    with tempfile.TemporaryDirectory() as home:
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=METADATA), f"{home}/b.ipynb")
        with (
            jupyterlab(["lab", "."], home) as server,
            chromium() as browser,
            visit(browser, server, "b.ipynb", size=(1280, 1300)) as tab,
        ):
            tab.run_all()
            header("Widget", "hopnet, ms", "`interact`, ms", "Ratio")
            for k, name in enumerate(names):
                theirs, ours = (tab.cell(2 * k + n).locator(".jp-Cell-outputArea") for n in (2, 1))
                theirs.locator("img").wait_for()
                ours.locator(".hopnet-picture > svg").wait_for()
                times: list[list[float]] = [[], []]
                for turn in range(TRIALS):
                    for output, taken in zip((ours, theirs), times, strict=True):
                        taken.append(
                            output.evaluate(TRIAL, [turn, [*FILES[turn % 2].read_bytes()]])
                        )
                        tab.page.wait_for_timeout(100)
                quick, slow = map(median, times)
                ratios.append(quick / slow)
                row(f"`{name}`", ms(quick), ms(slow), f"{ratios[-1]:.2f}")
            assert not tab.errors(), tab.errors()
    sys.exit(max(ratios) > 0.5)


if __name__ == "__main__":
    main(sys.argv[1:])
