"""Plots and widgets, without a browser. tests/test_browser_labs.py has the rest."""

import base64
import io
import re
import subprocess
import sys
from collections import defaultdict
from itertools import combinations, product
from xml.etree import ElementTree

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import hopnet as hn
from hopnet import language, show
from hopnet.course import MyWork, work
from hopnet.course.diagrams import diagram, names
from hopnet.examples import FIVE, PICKS, PRINTED_ENERGIES, START
from hopnet.files import DATA
from hopnet.language import span
from hopnet.show.drawing import Picture
from hopnet.show.lettering import wrap
from hopnet.show.pad import RULES, _changes
from hopnet.show.shapes import Box
from hopnet.show.toolkit import Widget

matplotlib.use("agg")
EVERYTHING = [getattr(show, name) for name in show.__all__]
WIDGETS = [f for f in EVERYTHING if f.__annotations__.get("return") in (Widget, "Widget")]
EIGHTS = hn.datasets.eights().patterns
FLIP_FLOP = hn.Network([[0, -1], [-1, 0]])


@pytest.fixture(autouse=True)
def close_figures(monkeypatch, tmp_path):
    monkeypatch.setattr(sys.modules["hopnet.show.upload"], "FOLDER", tmp_path / "my_pictures")
    yield
    plt.close("all")


def words(widget):
    return [node.text for node in ElementTree.fromstring(widget.svg).iter("text") if node.text]


def test_importing_show_loads_nothing_heavy():
    heavy = "{'matplotlib', 'ipywidgets', 'anywidget', 'PIL', 'IPython'}"
    code = f"import sys, hopnet.show; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_patterns_are_white_for_plus_and_black_for_minus():
    assert show.patterns([[1, -1, 0, 1], None, [1] * 4], ["a", "", "$5"], shape=(2, 2)) is None
    figure = plt.gcf()
    figure.canvas.draw()
    screen, (ax,) = np.asarray(figure.canvas.buffer_rgba())[::-1, :, 0], figure.axes
    assert len(ax.images) == 2 and [text.get_text() for text in ax.texts] == ["a", "$5"]
    for image, expected in zip(ax.images, ([255, 0, 128, 255], [255] * 4), strict=True):
        box = image.get_window_extent()
        ys, xs = (np.linspace(min(ends), max(ends), 5)[[1, 3]] for ends in box.get_points().T[::-1])
        assert [screen[int(y), int(x)] for y in ys[::-1] for x in xs] == expected


@pytest.mark.parametrize("one", [EIGHTS[0], list(EIGHTS[0]), EIGHTS[0].reshape(16, 8), EIGHTS[:1]])
def test_one_pattern_in_any_form(one):
    show.patterns(one, "title")
    (image,) = plt.gca().images
    assert np.array_equal(image.get_array(), EIGHTS[0].reshape(16, 8))


def test_the_energy_plot_shows_the_printed_run():
    show.energy(FIVE.trace(START, PICKS, steps=40), start=17)
    assert plt.gca().lines[0].get_xydata().tolist() == [
        [step, energy] for step, energy in enumerate([17, *PRINTED_ENERGIES])
    ]


def test_weights_are_drawn_as_given_around_zero():
    show.weights([[0, 3], [-1, 0]])
    (image,) = plt.gcf().axes[0].images
    assert image.get_array().tolist() == [[0, 3], [-1, 0]] and image.get_clim() == (-3, 3)


def arrows():
    """For each arrow, the labels nearest to its tail and its head."""
    labels = [text for text in plt.gca().texts if text.get_text() and text.get_bbox_patch()]

    def near(point):
        return min(labels, key=lambda t: np.hypot(*np.subtract(t.get_position(), point))).get_text()

    return {(near(a.xyann), near(a.xy)) for a in plt.gca().texts if hasattr(a, "xy")}


def test_arrows_point_the_right_way():
    show.transitions(FLIP_FLOP, "parallel")
    assert arrows() == {("−−", "++"), ("++", "−−")}
    show.transitions(FLIP_FLOP)
    assert arrows() == set(product(["−−", "++"], ["+−", "−+"]))
    show.network(hn.Network([[0, 7], [0, 0]]), [1, -1])  # w_01 runs from 1 to 0
    assert arrows() == {("1", "0")}


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: show.patterns(np.ones(64)), "say shape="),
        (lambda: show.patterns(EIGHTS, ["one"]), "1 titles for 7"),
        (lambda: show.patterns(255 * EIGHTS), "Scale them"),
        (lambda: show.patterns([]), "Give a pattern"),
        (lambda: show.patterns(np.ones((201, 128))), "200 fit"),
        (lambda: show.weights([1, 2]), "network or a matrix"),
        (lambda: show.transitions(hn.hebb(EIGHTS)), "room for 5"),
        (lambda: show.landscape(hn.hebb(EIGHTS)), "room for 6"),
        (lambda: show.stepper(FIVE.weights), "hn.Network"),
        (lambda: show.stepper(FIVE, [0, 1, 0, 1, 1]), "0/1"),
        (lambda: show.stepper(schedule="serial"), "Unknown schedule"),
        (lambda: show.pad(rule="oja"), "Unknown rule"),
        (lambda: show.pad([[1, 1, 1, -1], [1, 1, 1, 1]], shape=(2, 2)), "cannot keep"),
        (lambda: show.hebb_builder(patterns=np.ones((13, 64))), "room for 12"),
        (lambda: show.upload(FIVE), "hn.Recognizer"),
    ],
)
def test_bad_input_names_the_cure(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("make", WIDGETS, ids=lambda f: f.__name__)
def test_a_widget_leaves_the_same_still_picture_each_time(make):
    first, second = (make()._repr_mimebundle_()[0] for _ in range(2))
    assert first["text/plain"] == second["text/plain"] and "failed" not in first["text/plain"]
    assert first["image/png"] == second["image/png"]
    still = Image.open(io.BytesIO(base64.b64decode(first["image/png"]))).convert("L")
    assert still.width <= 900 and still.height <= 420 and np.mean(np.array(still) < 200) > 0.01


@pytest.mark.parametrize("make", WIDGETS, ids=lambda f: f.__name__)
def test_a_widget_survives_the_ends_of_every_control(make):
    widget = make()
    for label, control in widget.controls.items():
        values = [value for _, value in getattr(control, "options", [])]
        if hasattr(control, "min"):
            values = control.min, control.max
        for value in values:
            control.value = value
            assert widget.error is None and words(widget), (label, value)
            assert not re.search(r"[-−]0(\.0+)?(?![.\d])", " ".join(words(widget))), "minus zero"


@pytest.mark.parametrize(
    "lab, name, make",
    [(1, "fire", show.neuron), (2, "update", show.stepper), (3, "energy", show.landscape)],
)
def test_a_stand_in_is_a_caption_until_the_student_passes(lab, name, make, capsys, monkeypatch):
    monkeypatch.setattr(work, "passed", {})
    monkeypatch.setattr(work, "_watchers", defaultdict(list))
    monkeypatch.setattr(work.ledger, "note", lambda id, status: None)
    function = getattr(MyWork(lab), name)
    widget, caption = make(**{name: function}), function.stand_in
    assert caption in words(widget) and widget.status == make().status
    assert capsys.readouterr().out == ""
    work.note(re.search(r"\d+\.\d+", caption)[0], work.PASSED, function.__wrapped__)
    assert caption not in words(widget) and widget.error is None


def test_a_students_mistake_is_a_message_and_the_widget_recovers():
    def fire(weights, threshold, x):
        if threshold > 2:
            raise KeyError("<b>&")
        return None if threshold < 0 else 1

    widget = show.neuron(fire)
    threshold = widget.controls["threshold θ"]
    threshold.value = 3
    line = fire.__code__.co_firstlineno + 2
    assert words(widget)[-1] == f"KeyError in fire, line {line}: '<b>&'"
    threshold.value = -1
    assert "fire must return one number" in words(widget)[-1]
    threshold.value = 0
    assert widget.error is None and "always +1" in words(widget)[-1]
    assert "N by N matrix" in words(show.hebb_builder(lambda patterns: patterns))[-1]


@pytest.mark.parametrize(
    "values, gate",
    [((1, 1, 0), "OR"), ((-1, -1, -1), "NAND"), ((1, -1, 1), "x₀ AND NOT x₁"), ((0, 0, 0), "+1")],
)
def test_the_neuron_names_its_gate(values, gate):
    widget = show.neuron()
    for control, value in zip(widget.controls.values(), values, strict=True):
        control.value = value
    assert widget.status.endswith(f" {gate}.")


def test_the_stepper_replays_the_printed_run_by_clicks_and_by_schedule():
    clicked, stepped = show.stepper(), show.stepper(schedule=PICKS)
    for pick, energy in zip(PICKS[:18], PRINTED_ENERGIES, strict=False):
        clicked.pick(pick)
        stepped.press("Step")
        assert clicked.status == stepped.status
        assert f"E = {energy}.".replace("-", "−") in clicked.status
        assert ("Stable" in clicked.status) == (energy == -63)
    stepped.press("Reset")
    assert "E = 17." in stepped.status
    stepped.press("Play")
    assert stepped.status.startswith("Step 16 ") and not stepped.controls["Play"].value


def test_a_parallel_step_uses_the_old_state_even_if_update_works_in_place():
    def update(weights, thresholds, x, i):
        x[i] = 1 if weights[i] @ x >= thresholds[i] else -1
        return x

    widget = show.stepper(FLIP_FLOP, [-1, -1], update, "parallel")
    for _ in range(3):
        widget.press("Step")
        assert "Flipped: 0, 1. E = 1. Not stable" in widget.status


def test_the_landscapes_basins_are_those_of_the_library():
    widget = show.landscape()
    for name, order in ("in turn, 0 first", range(5)), ("in turn, 0 last", range(4, -1, -1)):
        widget.controls["update the neurons"].value = name
        ends = FIVE.energy(FIVE.run(hn.all_states(5), order).state)
        basins = [text for text in words(widget) if text.startswith("basin")]
        assert basins == [f"basin of {np.sum(ends == energy)}" for energy in (-63, -29)]
        for s, energy in enumerate(ends):
            widget.pick(s)
            assert widget.status.endswith(f"(−{-energy:.0f}), stable.")
    assert "never settle: 4" in words(show.landscape(hn.Network([[0, 1], [-1, 0]])))
    assert "(7), stable" in show.landscape(energy=lambda weights, thresholds, x: 7).status


@settings(max_examples=20)
@given(st.integers(0, 999), st.integers(0, 4), st.integers(0, 5))
def test_the_hebb_builder_agrees_with_a_plain_sum(seed, more, cue):
    o = hn.random_patterns(6, 9, seed)
    widget = show.hebb_builder(patterns=o, shape=(3, 3))
    for _ in range(more):
        widget.press("Add")
    widget.pick(cue)
    fields = [
        sum(p[i] * p[j] * o[cue, j] for p in o[: 2 + more] for j in range(9) if j != i)
        for i in range(9)
    ]
    flips = sum((1 if h >= 0 else -1) != x for h, x in zip(fields, o[cue], strict=True))
    assert f" {flips} of 9 neurons flip" in widget.status


@pytest.mark.parametrize("rule", RULES)
def test_the_pad_recalls_a_noisy_8_unless_the_rule_is_hebbs(rule):
    widget = show.pad()
    widget.controls["rule"].value = rule
    widget.pick(("stored", 3))
    widget.controls["noise %"].value = 5
    assert "from stored no. 3: 6." in widget.status
    widget.press("Recall")
    assert widget.status.startswith("Settled")
    if rule != "Storkey":  # which keeps some of the seven
        assert ("exactly stored no. 3" in widget.status) == (rule != "Hebb")


def test_drawing_stops_a_recall_and_leaves_the_stored_patterns_alone():
    stored = EIGHTS.copy()
    widget = show.pad(stored)
    widget.controls["Recall"].value = True
    widget.pick(("stored", 0))
    assert not widget.controls["Recall"].value
    widget.pick(0)
    widget.handle("key", key="ArrowDown")
    widget.handle("key", key="Enter")
    assert "from stored no. 0: 2." in widget.status and np.array_equal(stored, EIGHTS)


def test_upload_reads_a_file_or_says_why_not():
    eights = hn.datasets.eights()
    widget = show.upload(hn.Recognizer(eights.patterns, eights.labels))
    (chooser,) = widget.controls.values()
    chooser.value = "mine.bmp", eights.paths[2].read_bytes()
    assert widget.status.startswith("mine.bmp reads as 8. Recall changed 0 of 128 pixels.")
    three = DATA / "other_digits/3.bmp"
    chooser.value = "3.bmp", three.read_bytes()
    assert widget.status.startswith("3.bmp is refused.") and "adjacent pairs" in widget.status
    chooser.value = "<svg>.png", b"text"
    assert words(widget)[-1].startswith("<svg>.png: ") and "recalled" not in words(widget)


@given(st.floats(-1e3, 1e3), st.floats(1e-2, 1e3))
def test_ticks_lie_on_the_axis_where_their_numbers_say(low, span):
    pic = Picture()
    ax = pic.axes(pic.box, (low, low + span), (0, 1), yticks=[])
    ticks = [shape for shape in pic.shapes if getattr(shape, "text", "")]
    assert 2 <= len(ticks) <= 9
    for tick in ticks:
        assert ax.pixels(float(tick.text.replace("−", "-")), 0)[0, 0] == pytest.approx(tick.x)
        assert ax.box.x - 0.01 <= tick.x <= ax.box.x + ax.box.width + 0.01


def test_a_still_picture_clips_lines_to_their_axes():
    pic = Picture(200)
    ax = pic.axes(pic.columns(1, 1)[0], (0, 1), (0, 1), frame=False)
    ax.line([-5, 5], 0.5, width=4)
    inked = np.flatnonzero((np.array(Image.open(io.BytesIO(pic.png()))) < 200).any(axis=(0, 2)))
    assert (inked[0], inked[-1] + 1) == (ax.box.x, ax.box.x + ax.box.width)


def test_svg_and_still_put_each_shape_where_it_belongs():
    """Nothing here is symmetric, so swapping x and y anywhere fails."""
    pic = Picture(200)
    ax = pic.axes(Box(96, 16, 408, 108), (0, 4), (0, 1), frame=False)  # x 100 to 500, y 120 to 20
    ax.image([[1, -1, 1], [1, 1, 1]])
    ax.line([0.5, 1], [0.2, 0.2], "#ff0000", 4)
    ax.dots(3, 0.3, "#00ff00")
    ax.text(2, 0.1, "here")
    ax.target(3, 0.3, "dot", 10)
    svg = ElementTree.fromstring(pic.svg())
    place = ("x", "y", "width", "height")
    assert [float(svg.find("svg").get(key)) for key in place] == [100, 20, 400, 100]
    assert svg.find("svg/path[@fill='#000000']").get("d") == "M1 0h1v1h-1z"
    assert svg.findall("polyline")[-1].get("points") == "150.0,100.0 200.0,100.0"
    assert [float(svg.find("circle").get(key)) for key in ("cx", "cy")] == [400, 90]
    assert [t.get("transform") for t in svg if t.text == "here"] == ["translate(300.0 110.0)"]
    assert [float(svg.find("rect").get(key)) for key in place] == [390, 80, 20, 20]
    still = Image.open(io.BytesIO(pic.png()))
    seen = [still.getpixel(at) for at in [(175, 100), (400, 90), (300, 45), (150, 45)]]
    assert seen == [(255, 0, 0), (0, 255, 0), (0, 0, 0), (255, 255, 255)]


@pytest.mark.parametrize("make", WIDGETS, ids=lambda f: f.__name__)
def test_a_widget_keeps_its_ids_in_another_language_and_translates_its_words(make):
    english = make()
    with language.speaking("zh", "【{}】".format):
        other = make()
    assert other.png() != english.png() and list(other.controls) == list(english.controls)
    labels = [control.description for control in other.controls.values()]
    text = " ".join([other.about, *labels, *words(other)])
    for _ in range(3):
        text = re.sub("【[^【】]*】", "", text)
    assert set(re.findall("[A-Za-z]{3,}", text)) <= {"tanh"}


@given(st.text("ab 神经元，。", max_size=80), st.integers(4, 30))
def test_wrapped_lines_fit_and_lose_nothing(text, room):
    lines = wrap(text, room)
    assert max(map(span, lines)) <= room
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_lines_break_between_words_or_characters_but_not_before_a_stop():
    assert wrap("one two three", 9) == ["one two", "three"]
    assert wrap("能量下降。网络稳定", 8) == ["能量下", "降。网络", "稳定"]


def test_describe_shows_the_figure_once_with_its_sentence(monkeypatch):
    shown, sentence = [], 'The "energy" falls <fast>.'
    monkeypatch.setattr("IPython.get_ipython", object)
    monkeypatch.setattr("IPython.display.display", lambda data, **more: shown.append((data, more)))
    show.energy([3, 2, 1])
    show.describe(sentence)
    ((data, more),) = shown
    image = ElementTree.fromstring(data["text/html"] + "</img>")
    assert image.get("alt") == more["metadata"]["image/png"]["alt"] == sentence
    assert image.get("src").endswith(data["image/png"])
    with pytest.raises(ValueError, match="in place of plt.show"):
        show.describe(sentence)


@pytest.mark.parametrize("name", names())
def test_no_words_of_a_diagram_overlap(name):
    diagram(name)
    plt.gcf().draw_without_rendering()
    texts = [text for ax in plt.gcf().axes for text in ax.texts if text.get_text()]
    boxes = {text: text.get_window_extent().padded(-1) for text in texts}
    assert texts and not [(a, b) for a, b in combinations(texts, 2) if boxes[a].overlaps(boxes[b])]


def test_the_phase_diagram_has_the_lines_of_amit_gutfreund_and_sompolinsky():
    from hopnet.course.exercises.diagrams.phases import COLD, limits

    assert pytest.approx((0.051, 0.138), abs=0.001) == COLD
    assert limits(0.03) == pytest.approx(COLD, abs=0.002)
    assert 0.05 / np.sqrt(limits(0.95)) == pytest.approx([2.6, 1.95], rel=0.02)  # T = 1 − c√λ


def portrait_dots(widget):
    """The outputs at which the widget marks a resting place."""
    svg = ElementTree.fromstring(widget.svg)
    left, top, side = (float(svg.find("rect").get(key)) for key in ("x", "y", "width"))
    dots = [dot for dot in svg.iter("circle") if "stroke" not in dot.get("style")]
    places = np.reshape(
        [(float(d.get("cx")) - left, float(d.get("cy")) - top) for d in dots], (-1, 2)
    )
    return (places / side * 2.2 - 1.1) * (1, -1)


@pytest.mark.parametrize("gain", [0.2, 0.65, 0.9, 0.98, 1.02, 1.12, 2, 20])
def test_the_portraits_resting_places_merge_at_gain_1(gain):
    widget, x = show.portrait(), 1.0
    widget.controls["gain"].value = gain
    for _ in range(2000):
        x = np.tanh(gain * x)
    dots = portrait_dots(widget)
    assert len(dots) == 17 and np.allclose(np.abs(dots), x, atol=0.004)
    assert f"rest at ({x:.2f}, {x:.2f}). Its energy never rises" in widget.status


def test_a_path_that_still_creeps_is_not_drawn_at_rest():
    widget = show.portrait()
    widget.controls["gain"].value = 1
    assert "still moving" in widget.status and not len(portrait_dots(widget))
    show.portraits([hn.ContinuousNetwork([[0, 1], [1, 0]], gain=gain) for gain in (1, 0.9)])
    assert [len(ax.lines[-1].get_xdata()) for ax in plt.gcf().axes] == [0, 16]
    for id, value in ("gain", 4), ("w10", -0.5):
        widget.controls[id].value = value
    assert widget.status == "The path comes to rest at (0.00, 0.00). Its energy rises on the way."


@pytest.mark.parametrize("unit", [1, 900])
def test_a_table_s_route_joins_the_cities_on_a_true_map(unit):
    cities = unit * np.array([[0, 0], [4, 0], [4, 3], [1, 2]]) + 7
    show.tables(np.eye(4)[:, [0, 2, 1, 3]], cities=cities)
    ax = plt.gca()
    dots = ax.transData.transform(ax.lines[0].get_xydata())
    scale = (dots[1, 0] - dots[0, 0]) / (4 * unit)
    assert scale > 0 and np.allclose(dots - dots[0], scale * (cities - cities[0]))
    places = ax.lines[0].get_xydata().tolist()
    roads = {tuple(map(places.index, ends.tolist())) for ends in ax.collections[0].get_segments()}
    assert roads == {(0, 2), (1, 2), (1, 3), (0, 3)}


def test_the_pad_draws_on_ink_erases_with_its_tool_and_undoes():
    widget, ink = show.pad([[1] * 16], "Hebb", (4, 4)), "stored no. 0: {}.".format
    widget.press("clear")
    for pixel, count in (0, 1), (0, 1), (5, 2):
        widget.pick(pixel)
        assert ink(count) in widget.status
    widget.controls["tool"].value = "erase"
    widget.pick(0)
    assert ink(1) in widget.status
    widget.press("undo")
    assert ink(2) in widget.status


@pytest.mark.parametrize("shape", [(16, 8), (64, 64)])
def test_noise_on_the_pad_is_as_much_as_the_slider_says(shape):
    widget = show.pad(shape=shape, rule="softmax")
    widget.controls["noise"].value = 10
    for _ in range(3):
        assert f"stored no. 0: {round(0.1 * shape[0] * shape[1])}." in widget.status
        widget.press("spoil")
    widget.press("recall")
    assert "exactly stored no. 0" in widget.status


@pytest.mark.parametrize("rule", [hn.hebb, hn.storkey, hn.projection])
def test_the_pads_flips_are_the_nets_own(rule):
    net, x = rule(EIGHTS), hn.add_noise(EIGHTS[1], 0.3, 0)
    for after, fall in _changes(net, x, np.random.default_rng(0)):
        (i,) = np.flatnonzero(after != x)
        assert np.array_equal(after, net.update(x, i))
        assert fall == pytest.approx(net.energy(after) - net.energy(x))
        x = after
    assert net.is_stable(x)


def test_uploads_are_kept_and_never_replace_another_file(tmp_path):
    widget, (first, second) = show.upload(), hn.datasets.eights().paths[:2]
    for name, path in ("a.bmp", first), ("a.bmp", second), ("../a.bmp", first):
        widget.controls["file"].value = name, path.read_bytes()
    assert widget.status.endswith("my_pictures/a.bmp.")
    kept = {path.name: path.read_bytes() for path in (tmp_path / "my_pictures").iterdir()}
    assert kept == {"a.bmp": first.read_bytes(), "a-2.bmp": second.read_bytes()}
