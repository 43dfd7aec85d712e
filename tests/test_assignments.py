"""The assignments: their personal numbers, and what the grading commands give for them."""

import ast
import html
import io
import itertools
import math
import re
from collections import Counter, defaultdict
from contextlib import nullcontext, redirect_stdout, suppress
from functools import cache
from pathlib import Path

import nbformat
import numpy as np
import pytest
from classroom import Classroom, answer, index, needs_sandbox
from mutants import mutants

import hopnet as hn
from hopnet import show
from hopnet.course import personal
from hopnet.course.attempt import attempt
from hopnet.course.grading import checks, facts
from hopnet.course.values import same

ROOT = Path(__file__).parents[1]
SOURCES = ROOT / "notebooks/assignments"
IDS = [f"2027{number:04}" for number in range(300)]
# For each assignment, its personal questions and the variable that holds each answer.
PERSONAL = {
    "dynamics": {"votes": "answer_1", "restless": "answer_2", "detective": "answer_3"},
    "eights": {"margins": "answer_2", "shadows": "answer_3", "table": "results"},
    "beyond": {
        "crosstalk": "answer_1",
        "thermometer": "answer_4",
        "gain": "answer_6",
        "sharpness": "answer_9",
    },
    "learning": {"drill": "answer_1", "synapses": "answer_4", "tiny": "answer_7"},
}
BY_HAND = [(name, q) for name in PERSONAL for q in PERSONAL[name] if q != "table"]


@cache
def source(name):
    return nbformat.read(SOURCES / f"{name}.ipynb", 4)


def cell(name, id):
    return source(name).cells[index(source(name), id)]


def points(name, by_hand=False):
    marks = [c.metadata.get("nbgrader", {}) for c in source(name).cells]
    return {m.grade_id: m.points for m in marks if m.get("grade") and m.solution == by_hand}


@cache
def compiled(name, id):
    """A cell that leaves the value of its last line, if that is an expression, in `_`."""
    tree = ast.parse(cell(name, id).source)
    if isinstance(tree.body[-1], ast.Expr):
        tree.body[-1] = ast.Assign([ast.Name("_", ast.Store())], tree.body[-1].value)
    return compile(ast.fix_missing_locations(tree), id, "exec")


def run(name, student, *ids, **names):
    """The variables that these cells leave for this student."""
    with redirect_stdout(io.StringIO()), pytest.MonkeyPatch.context() as patch:
        patch.setattr(personal, "_signed", student)
        patch.setattr(show, "style", lambda: None)
        patch.setattr(show, "patterns", lambda *_: None)
        patch.setattr(show, "describe", lambda _: None)
        patch.setattr(checks, "name_mistake", lambda _: None)
        for id in "setup", *ids:
            exec(compiled(name, id), names)
    return names


@cache
def solved(name, question, student):
    if question == "table":
        return run(name, student, "exemplars", "band-answer", "damage-answer", "table-answer")
    return run(name, student, f"{question}-numbers", f"{question}-answer")


def value(name, question, student):
    return np.array(solved(name, question, student)[PERSONAL[name][question]], float)


def mark(name, question, student, given):
    return run(name, student, question, **{PERSONAL[name][question]: given})["_"]


# Each oracle builds a net that fits the printed numbers, and holds the answer against it.


def flipped(x, neurons):
    return np.where(np.isin(np.arange(len(x)), neurons), -x, x)


def votes(got, vote_weights, **_):
    inputs = np.array(list(itertools.product([-1, 1], repeat=5)))
    bars = np.arange(-2000, 2000)[:, None]
    works = np.all((inputs @ vote_weights >= bars) == (inputs.sum(axis=1) >= 3), axis=1)
    assert [bars[works].min(), bars[works].max()] == list(got)


def restless(got, x0, x1, H0, H1, w01, E, **_):
    W, x = np.array([[0, w01], [w01, 0]]), np.array([x0, x1])
    net = hn.Network(W, W @ x - [H0, H1])
    rest, one = E - net.energy(x), net.update(x, 0)
    both = net.update(x, [0, 1])
    assert [rest + net.energy(one), net.field(one)[1], rest + net.energy(both)] == list(got)


def detective(got, energies, **_):
    net = hn.Network([[0, got[0]], [got[0], 0]], got[1:])
    assert np.allclose(net.energy([[1, 1], [1, -1], [-1, 1]]), energies)


def margins(got, N, d_ab, d_ac, **_):
    a = np.ones(N)
    patterns = np.array([a, flipped(a, range(d_ab)), flipped(a, range(d_ac))])
    for i, margin in zip([N - 1, 0, d_ab], got, strict=True):
        assert np.delete(patterns[:, i] @ patterns, i).sum() == margin


def shadows(got, pixels, apart, to_a, to_b, **_):
    a, outside = np.ones(pixels), (to_a + to_b - apart) // 2
    b, x = (
        flipped(a, range(apart)),
        flipped(a, [*range(to_a - outside), *range(100, 100 + outside)]),
    )
    assert (np.sum(x != a), np.sum(x != b)) == (to_a, to_b)
    u0, u1 = hn.gram_schmidt([a, b])
    assert np.allclose(got, [u0 @ b, u1 @ b, u1 @ x])


def crosstalk(got, N, P, d, **_):
    signal, spread, most = got
    assert signal == flipped(np.ones(N), range(d))[:-1].sum()
    assert spread**2 == pytest.approx((N - 1) * (P - 1))
    assert 3 * math.sqrt((N - 1) * (most - 1)) <= signal < 3 * math.sqrt((N - 1) * most)


def thermometer(got, H, chance, visits, gap, **_):
    assert 1 / (1 + math.exp(-2 * H / got[0])) == pytest.approx(chance)
    # One neuron whose two states are `gap` apart feels a field of half that.
    up = 1 / (1 + math.exp(-gap / got[0]))
    assert got[1] / visits == pytest.approx((1 - up) / up)


def gain(got, w01, threshold, output, **_):
    u = 0
    for _ in range(300):
        u += (w01 * math.tanh(got[1] * u) - threshold - u) / 2
    assert [u, math.tanh(got[1] * u)] == pytest.approx([got[0], output], rel=1e-4)


def sharpness(got, stored, near, far, target, **_):
    cue = np.ones(100)
    scores = np.array([flipped(cue, range(near)), *[flipped(cue, range(far))] * (stored - 1)]) @ cue
    shares = np.exp(np.outer(got, scores - scores.max()))
    assert shares[:, 0] / shares.sum(axis=1) == pytest.approx([0.5, target])


def drill(got, K, d, length, margin_A, margin_B, **_):
    a, b = np.ones(K), flipped(np.ones(K), range(d))
    w = np.linalg.pinv([a, -b]) @ [margin_A, margin_B]
    assert w @ w <= length**2
    w[-2:] += np.sqrt((length**2 - w @ w) / 2) * np.array([1, -1])  # changes neither margin
    count = 0
    while w @ a < 1e-6:
        w, count = w + a, count + 1
    assert got == pytest.approx([count, -w @ b, w @ a / np.linalg.norm(w)])


def synapses(got, N, k, P, c, **_):
    active = math.comb(N - 1, k - 1) / math.comb(N, k)
    off = np.prod(np.full(P, 1 - active * active))
    assert got[:2] == pytest.approx([1 - off, (N - k) * (1 - off) ** c])
    assert off ** (got[2] / P) == pytest.approx(0.5)


def tiny(got, w0, w1, **_):
    machine, states = hn.BoltzmannMachine([[w0], [w1]]), hn.all_states(2)
    odds = np.exp(got[1] * states.prod(axis=1))
    assert machine.probability(states) == pytest.approx(odds / odds.sum())
    assert got[0] == pytest.approx(machine.probability([1, -1]))
    assert got[2] == pytest.approx(machine.gradient([[1, -1]])[0][0, 0])


@pytest.mark.parametrize(("name", "question"), BY_HAND)
def test_every_id_gets_a_sound_question_that_a_copy_fails(name, question):
    full, copied = points(name)[question], []
    for student, neighbour in zip(IDS, np.roll(IDS, 1).tolist(), strict=True):
        right = value(name, question, student)
        globals()[question](right, **solved(name, question, student))
        typed = [float(f"{number:.4g}") if number % 1 else number for number in right]
        assert mark(name, question, student, typed) == full
        assert mark(name, question, student, 0 * right) == 0  # "write 0 if you cannot do it"
        copied.append(mark(name, question, student, value(name, question, neighbour)) / full)
    assert np.mean(copied) < 0.04 and np.mean(np.equal(copied, 1)) < 0.02


def test_a_function_that_prints_keeps_its_points():
    right = run("dynamics", "", "period-answer")["period"]

    def chatty(W, theta, x):
        print("starting from", x)
        return right(W, theta, x)

    assert run("dynamics", "", "period", period=chatty)["_"] == 5


def test_any_seven_of_the_fonts_can_be_stored():
    pool = hn.datasets.digits().patterns[
        10 * np.array(solved("eights", "table", IDS[0])["FONTS"]) + 8
    ]
    distances = np.sum(pool[:, None] != pool, axis=2)
    assert distances[np.triu_indices(len(pool), 1)].min() >= 8
    # Leaving patterns out can only lower the projection's diagonal, so every margin stays positive.
    assert np.linalg.matrix_rank(pool) == len(pool)
    assert np.diag(np.linalg.pinv(pool) @ pool).max() < 0.9


@pytest.mark.parametrize("student", IDS[:8])
def test_the_report_s_mark_schemes_fit_the_student_s_results(student):
    hebb, free, held = value("eights", "table", student)
    assert hebb.min() > 5 and np.ptp(hebb[:4]) < 4
    assert np.all(held[2:5] < free[2:5])
    names = run("eights", student, "exemplars", "refusal-numbers")
    banded, speckled = (names["recognizer"].read(names[kind]) for kind in ("banded", "speckled"))
    assert np.sum(banded.label == "8") <= 1 and np.sum(speckled.label == "8") >= 5


def test_the_table_of_forgetting_is_what_the_rule_gives():
    text = next(c.source for c in source("beyond").cells if "| Age |" in c.source)
    rows = [line.split("|")[2:-1] for line in text.splitlines() if line.startswith("| ")]
    ages, *table = np.array(rows, float)
    learn = run("beyond", "", "bounded-answer")["bounded_hebb"]
    for limit, printed in zip([np.inf, 3], table, strict=True):
        overlaps = []
        for seed in range(20):
            patterns = np.random.RandomState(seed).choice([-1, 1], (100, 200))
            cues = patterns[99 - ages.astype(int)]
            overlaps.append(hn.Network(learn(patterns, limit)).run(cues, "cyclic").state * cues)
        assert np.mean(overlaps, axis=(0, 2)) == pytest.approx(printed, abs=0.0051)


@pytest.mark.parametrize("name", PERSONAL)
def test_the_stated_points_add_up(name):
    text = "\n".join(c.source for c in source(name).cells if c.cell_type == "markdown")
    tests, written = sum(points(name).values()), sum(points(name, by_hand=True).values())
    assert f"{tests + written} points: {tests} from tests, and {written} for" in text
    marks = [c.metadata.get("nbgrader", {}).get("points") for c in source(name).cells]
    headings = re.findall(r"^## .*\((\d+) points\)$", text, re.MULTILINE)
    assert list(map(int, headings)) == [number for number in marks if number]


def test_no_two_assignments_share_a_question_s_name():
    names = [id for name in PERSONAL for id in points(name) | points(name, by_hand=True)]
    assert len(names) == len(set(names))


# Right answers, written as a beginner might and not as the source does.
OTHERWISE = {
    "dynamics": {
        "fold": """
def fold(W, theta, x, held):
    free = sorted(set(range(len(x))) - set(held))
    weights = [[W[i][j] for j in free] for i in free]
    return [weights, [theta[i] - sum(W[i][j] * x[j] for j in held) for i in free]]""",
        "steepest": """
def sign(h):
    return 1 if h >= 0 else -1
def steepest(W, theta, x):
    energy = lambda s: -0.5 * s @ W @ s + theta @ s
    options = []
    for i in range(len(x)):
        y = x.astype(float)
        y[i] = sign(W[i] @ x - theta[i])
        if y[i] != x[i]:
            options.append((energy(y), i, y))
    if not options:
        return ()
    _, i, y = min(options)
    return (i, *steepest(W, theta, y))""",
        "period": """
def period(W, theta, x):
    step = lambda s: 2 * (W @ s >= theta) - 1
    for _ in range(2 ** len(x)):
        x = step(x)
    y, count = step(x), 1
    while (y != x).any():
        y, count = step(y), count + 1
    return count""",
    },
    "eights": {
        "grow": """
def add_pattern(Pi, x):
    u, sizes, _ = np.linalg.svd(np.column_stack([Pi, x]), full_matrices=False)
    return u[:, sizes > 1e-9] @ u[:, sizes > 1e-9].T""",
        "band": """
def wipe(x, top, height):
    return [1 if top <= i // 8 < top + height else x[i] for i in range(128)]""",
        "damage": """
def wrong_pixels(net, patterns, height, hold):
    counts = []
    for x in patterns:
        for top in [0, (16 - height) // 2, 16 - height]:
            good = list(range(8 * top)) + list(range(8 * (top + height), 128))
            end = net.run(wipe(x, top, height), "cyclic", held=good if hold else []).state
            counts.append(64 * (1 - hn.overlap(end, x)))
    return sum(counts) / len(counts)""",
    },
    "beyond": {
        "bounded": """
def bounded_hebb(patterns, limit):
    n = len(patterns[0])
    W = [[0] * n for _ in range(n)]
    for o in patterns:
        for i in range(n):
            for j in range(i):
                W[i][j] = W[j][i] = max(-limit, min(limit, W[i][j] + o[i] * o[j]))
    return W""",
        "sweep": """
def sweep_chance(W, theta, T, x, y):
    result = 1
    for i in range(len(x)):
        p = 1 / (1 + np.exp(-2 * (W[i] @ np.concatenate([y[:i], x[i:]]) - theta[i]) / T))
        result *= p if y[i] == 1 else 1 - p
    return result""",
        "choose": """
def chooser(prices, k, A):
    x = 2 * np.array(list(np.ndindex(*[2] * len(prices)))) - 1
    C = A / 2 * ((x > 0).sum(axis=1) - k) ** 2 + (x > 0) @ prices
    W = -(x.T * C) @ x / len(x)
    return W - np.diag(np.diag(W)), C @ x / len(x)""",
        "blanks": """
def fill_in(patterns, cue, known, beta):
    scores = [beta * sum(o[i] * cue[i] for i in np.flatnonzero(known)) for o in patterns]
    mean = np.average(patterns, axis=0, weights=[np.exp(s - max(scores)) for s in scores])
    return [cue[i] if known[i] else mean[i] for i in range(len(cue))]""",
    },
    "learning": {
        "pocket": """
def pocket(inputs, targets, epochs):
    wrong = lambda w: [t * np.dot(w, x) <= 0 for x, t in zip(inputs, targets)]
    w = best = [0] * len(inputs[0])
    for s in list(range(len(inputs))) * epochs:
        if targets[s] * np.dot(w, inputs[s]) <= 0:
            w = [a + targets[s] * b for a, b in zip(w, inputs[s])]
            best = w if sum(wrong(w)) < sum(wrong(best)) else best
    return best""",
        "delay": """
def play(patterns, before, now, steps):
    W = sum(np.outer(patterns[s], patterns[s - 1]) for s in range(len(patterns)))
    D = sum(np.outer(o, patterns[(s - 2) % len(patterns)]) for s, o in enumerate(patterns))
    for _ in range(steps):
        before, now = now, [1 if h >= 0 else -1 for h in W @ now + D @ before]
        yield now""",
        "guess": """
def chances(W, x, known):
    def log_sum(x, rest):
        if not rest:
            return sum(np.logaddexp(h, -h) for h in x @ W)
        return np.logaddexp(*[log_sum(put(x, rest[0], v), rest[1:]) for v in (-1, 1)])
    put = lambda x, i, v: np.where(np.arange(len(x)) == i, v, x)
    free = [i for i in range(len(x)) if not known[i]]
    on = lambda i: np.exp(log_sum(put(x, i, 1), [j for j in free if j != i]) - log_sum(x, free))
    return [on(i) if i in free else x[i] == 1 for i in range(len(x))]""",
    },
}


def size(draw):
    return draw.choice([2, 9, 400])


def net(draw, most=9):
    n, top = draw.randint(1, most), size(draw)
    return draw.randint(-top, top + 1, (n, n)), draw.randint(-top, top + 1, n), signs(draw, n)


def signs(draw, *shape):
    return draw.choice([-1, 1], shape)


def valid(question, draw):
    """Arguments that the question allows, drawn without regard to the hidden cases."""
    W, theta, x = net(draw)
    n, real = len(x), size(draw) * draw.uniform(0.01, 1)
    eights = hn.datasets.digits().patterns[10 * draw.choice(50, draw.randint(1, 5), False) + 8]
    match question:
        case "fold":
            return W, theta, x, draw.permutation(n)[: draw.randint(n)].tolist()
        case "steepest":
            return np.triu(W, 1) + np.triu(W, 1).T, theta, x
        case "period":
            return W, theta, x
        case "grow":
            n = draw.choice([n, 20, 128])
            old = signs(draw, draw.choice([1, n // 2 + 1, max(1, n - 1)]), n)
            return np.linalg.pinv(old, 1e-10) @ old, old[0] if draw.rand() < 0.2 else signs(draw, n)
        case "band":
            return signs(draw, 128), (top := draw.randint(16)), draw.randint(17 - top)
        case "damage":
            rule = draw.choice([hn.hebb, hn.projection])
            return rule(eights), eights, 2 * draw.randint(1, 8), draw.rand() < 0.5
        case "bounded":
            return np.repeat(signs(draw, draw.randint(1, 9), n), draw.choice([1, 40]), 0), real
        case "sweep":
            return (W - np.diag(np.diag(W))) * draw.rand(), theta, real, x, signs(draw, n)
        case "choose":
            return real * draw.rand(n), draw.randint(n + 1), size(draw) * draw.rand()
        case "blanks":
            cue = x if draw.rand() < 0.5 else real * draw.randn(n)
            return signs(draw, 5, n), cue, draw.rand(n) < 0.6, draw.choice([1 / real, 1, 1000])
        case "pocket":
            return W[:, : draw.randint(1, n + 1)], x, draw.randint(8)
        case "delay":
            return signs(draw, draw.randint(1, 9), n), signs(draw, n), x, draw.randint(1, 9)
        case "guess":
            return real * draw.randn(n, draw.randint(1, 9)), x, draw.rand(n) < draw.rand()


NEAR_MISSES = [  # a question, and a change to its model answer
    (
        "dynamics",
        "fold",
        "[i for i in range(len(x)) if i not in held]",
        "[*{*range(len(x))} - {*held}]",
    ),
    ("dynamics", "steepest", "len(restless) == 0", "len(restless) == 0 or len(flipped) == len(x)"),
    ("dynamics", "period", "- seen[tuple(x)]", "- seen[tuple(x)] if len(seen) < 100 else 100"),
    ("dynamics", "fold", "    free = ", "    held = held if any(held) else []\n    free = "),
    (
        "dynamics",
        "steepest",
        "restless[np.argmax(np.abs(H[restless]))]",
        "max({*restless}, key=abs(H).take)",
    ),
    (
        "dynamics",
        "period",
        "    return len(seen) -",
        "    return min(len(seen), len(x) ** 2 + 1) -",
    ),
    ("beyond", "blanks", "np.where(known, cue,", "np.where(known & (cue != 0), cue,"),
    ("beyond", "blanks", "scores = beta *", "scores = min(beta, 50) *"),
    ("beyond", "blanks", "scores.max()", "max(scores.max(), 0)"),
    ("learning", "delay", "range(steps)", "range(min(steps, 2 * len(patterns) + 4))"),
]


@pytest.mark.parametrize(("name", "question", "right", "wrong"), NEAR_MISSES)
def test_a_near_miss_loses_a_point(name, question, right, wrong):
    code, full = cell(name, f"{question}-answer").source, points(name)[question]
    function, names = ast.parse(code).body[0].name, run(name, "", f"{question}-answer")
    exec(code.replace(right, wrong), names)
    assert run(name, "", question, **{function: names[function]})["_"] == full - 1


@pytest.mark.parametrize(("name", "question"), [(n, q) for n in OTHERWISE for q in OTHERWISE[n]])
def test_a_mutant_with_full_marks_is_right(name, question, monkeypatch):
    monkeypatch.setattr("hopnet.course.guard.TICKS", 100)
    monkeypatch.setattr("hopnet.course.attempt.noting_calls", nullcontext)  # slow, and not at stake
    monkeypatch.setitem(checks.call.__kwdefaults__, "seconds", 0.04)  # many never end
    code = cell(name, f"{question}-answer").source
    function, full = ast.parse(code).body[0].name, points(name)[question]
    given = run(name, "", *["band-answer"] * (question == "damage"), f"{question}-answer")
    draw = np.random.RandomState(0)
    inputs = [valid(question, draw) for _ in range(30 if question == "damage" else 100)]
    expected = [given[function](*args) for args in inputs]
    survivors, caught = [], 0
    for change, text in mutants(code):
        exec(text, names := dict(given))
        try:
            earned = run(name, "", question, **{function: names[function]})["_"]
        except Exception:
            earned = 0
        caught += earned < full
        if earned == full:
            tries = (attempt(names[function], args) for args in inputs)
            if not all(
                same(t.value, e) and not t.changed for t, e in zip(tries, expected, strict=True)
            ):
                survivors.append(change)
    assert survivors == [] and caught > 10
    assert run(name, "", question, **{function: given[function]})["_"] == full


@pytest.mark.parametrize(("name", "question"), BY_HAND)
def test_a_mutant_with_full_marks_has_the_right_numbers(name, question):
    given, right = run(name, "1", f"{question}-numbers"), value(name, question, "1")
    earned = []
    for _, text in mutants(cell(name, f"{question}-answer").source):
        with suppress(Exception), np.errstate(all="ignore"):
            exec(text, names := dict(given))
            got = names[PERSONAL[name][question]]
            earned.append((mark(name, question, "1", got), got))
    full = [got for share, got in earned if share == points(name)[question]]
    assert len(full) < len(earned) and all(np.allclose(got, right, 0.0051, 0) for got in full)


# A question, an edit to its solution, the points left, and the mistake on the feedback page.
SLIPS = {
    "dynamics": [
        (
            "votes",
            "three + 1, worst_of_four",
            "three, worst_of_four - 1",
            0,
            "A zero field gives −1",
        ),
        ("restless", " - w01 * dx0 * dx1", "", 4, "Two flips are treated as independent"),
        ("detective", ", energies)", ", energies) * [1, -1, -1]", 1, "The threshold's sign"),
        ("fold", "W[free][:, held] @ x[held]", "x[held] @ W[held][:, free]", 4, "Rows and columns"),
        ("fold", "theta[free] - W", "-W", 1, "The threshold is left out"),
        ("steepest", "np.where(H >= 0, 1, -1) != x", "x * H < 0", 4, "leaves the neuron as it was"),
        ("steepest", "x.copy(), []", "x, []", 0, "The caller's array is changed"),
        ("period", " - seen[tuple(x)]", "", 1, "The way to the cycle is counted"),
        ("period", "np.where(W @ x - theta >= 0, 1, -1)", "np.sign(W @ x - theta)", 3, "gives 0"),
        (
            "period",
            "np.where(W @ x - theta >= 0, 1, -1)",
            "__import__('hopnet').Network(W, theta).update(x, range(len(x)))",
            0,
            "hopnet does the work",
        ),
    ],
    "eights": [
        ("margins", " - 3", "", 0, "The diagonal is left in"),
        ("shadows", ") / length]", ")]", 2, "A vector is not scaled to length 1"),
        ("grow", " if length > 1e-9 else Pi.copy()", "", 3, "A pattern in the span changes"),
        ("grow", "length**2", "len(x)", 2, "The remainder is not scaled to length 1"),
        ("band", "(top + height)", "height", 1, "The height is taken for the last row"),
        ("damage", "hold and not top", "hold and top", 2, "The band is held"),
        ("table", "(projection, True)", "(projection, False)", 2, "Nothing is held"),
    ],
    "beyond": [
        ("crosstalk", "2 * d", "d", 1, "A wrong neuron takes only 1 off the signal"),
        ("bounded", "-limit, limit", "None, limit", 1, "Only positive weights are cut"),
        ("thermometer", "2 * H", "H", 0, "The 2 in the firing probability is missing"),
        ("sweep", "W[i] @ state", "W[i] @ x", 2, "All neurons are updated at once"),
        ("gain", "np.arctanh(output)", "output", 1, "The tanh is left out"),
        ("choose", " * (1 - np.eye(n))", " * np.ones((n, n))", 3, "The diagonal is left in"),
        ("sharpness", "np.log", "np.log10", 0, "The logarithm is to base 10"),
        ("blanks", " - scores.max()", "", 4, "The exponential overflows"),
        ("blanks", "patterns[:, known] @ cue[known]", "patterns @ cue", 3, "Unknown neurons count"),
    ],
    "learning": [
        ("drill", "/ new_length", "/ length", 2, "The old length of the weights is used"),
        ("pocket", "min(seen,", "min(seen[::-1],", 2, "Equally good weights replace the best"),
        ("pocket", "w = w + t * x", "w += t * x", 2, "The last weights are returned"),
        ("synapses", "1 - missed**P", "P * (1 - missed)", 1, "A synapse is counted each time"),
        ("delay", "before, now = now, ", "now = ", 1, "The earlier state is never replaced"),
        ("delay", ">= 0", "> 0", 3, "A zero field gives −1"),
        ("tiny", " - np.tanh(w0)\n", "\n", 2, "The negative phase is left out"),
        ("guess", " - logs.max()", "", 4, "The exponential overflows"),
        ("guess", "np.logaddexp(states @ W, -states @ W)", "(states @ W)", 0, "all taken as +1"),
    ],
}


def slips(name):
    """Each slip with the student who makes it. Slips that cannot interfere share a notebook."""
    seen = Counter()
    for question, *rest in SLIPS[name]:
        chain = "band" if question in ("damage", "table") else question  # each calls the last
        seen[chain] += 1
        yield f"slip{seen[chain]}", question, *rest


@pytest.fixture(scope="module", params=PERSONAL)
def room(request, tmp_path_factory):
    name = request.param
    ids = [*IDS[:2], "007", "blank", "copier", "otherwise", *sorted({s[0] for s in slips(name)})]
    ids += [f"skips-{question}" for question in points(name)]
    return Classroom(tmp_path_factory.mktemp(name), ids, source=SOURCES, name=name)


@pytest.fixture(scope="module")
def sheet(room):
    name = room.name
    for student in *IDS[:2], "007":
        room.hand_in(student, room.source())
    room.hand_in("blank", room.handout())

    # The copier also signs with the id of the student copied from.
    copy = room.solved()
    for signature in copy.cells:
        signature.source = signature.source.replace('sign("")', f'sign("{IDS[0]}")')
    for question, variable in PERSONAL[name].items():
        answer(copy, f"{question}-answer", f"{variable} = {value(name, question, IDS[0]).tolist()}")
    room.hand_in("copier", copy)

    other = room.solved()
    for question, code in OTHERWISE[name].items():
        answer(other, f"{question}-answer", code)
    for question, variable in PERSONAL[name].items():
        typed = value(name, question, "otherwise").round(5).tolist()
        answer(other, f"{question}-answer", f"{variable} = tuple({typed})")
    room.hand_in("otherwise", other)

    for question in points(name):
        stub = room.handout().cells[index(room.handout(), f"{question}-answer")].source
        room.hand_in(f"skips-{question}", answer(room.solved(), f"{question}-answer", stub))

    notebooks = defaultdict(room.solved)
    for student, question, old, new, _, _ in slips(name):
        code = cell(name, f"{question}-answer").source
        assert old in code
        answer(notebooks[student], f"{question}-answer", code.replace(old, new))
    for student, notebook in notebooks.items():
        room.hand_in(student, notebook)
    return room.grade()


def marks(room, row):
    assert row["status"] == "graded"
    return {question: float(row[question]) for question in points(room.name)}


@needs_sandbox
def test_right_answers_earn_every_automatic_point(room, sheet):
    for student in *IDS[:2], "007", "otherwise":
        assert marks(room, sheet[student]) == points(room.name)
        assert sheet[student]["score"] == sheet[student]["max_score"]


@needs_sandbox
def test_the_untouched_handout_earns_nothing(room, sheet):
    assert set(marks(room, sheet["blank"]).values()) == {0}
    assert float(sheet["blank"]["total"]) == 0


@needs_sandbox
def test_a_skipped_question_costs_only_its_own_points(room, sheet):
    for question in points(room.name):
        assert marks(room, sheet[f"skips-{question}"]) == points(room.name) | {question: 0}


@needs_sandbox
def test_every_part_says_what_it_is_about(room, sheet):
    result = facts.load(room.path("autograded", "007").with_name(f".{room.name}.result.json"))
    for question in points(room.name):
        abouts = [part["about"] for part in result["cells"][question]["parts"]]
        assert all(abouts) and len(set(abouts)) == len(abouts) > 1


@needs_sandbox
def test_copied_numbers_earn_nothing(room, sheet):
    assert marks(room, sheet["copier"]) == points(room.name) | dict.fromkeys(PERSONAL[room.name], 0)


@needs_sandbox
def test_a_slip_earns_its_share_and_is_named(room, sheet):
    found, wanted = [], []
    for student, question, _, _, left, mistake in slips(room.name):
        named = mistake in html.unescape(room.feedback(student))
        found.append((question, marks(room, sheet[student])[question], named))
        wanted.append((question, left, True))
    assert found == wanted


def test_no_handout_or_package_file_holds_a_secret(room):
    secret = re.compile(
        r"(?:### |=== )BEGIN (?:SOLUTION|HIDDEN TESTS|MARK SCHEME)(.*?)(?:### |=== )END", re.DOTALL
    )
    secrets = [text for c in room.source().cells for text in secret.findall(c.source)]
    answers = [cell(room.name, id) for id in points(room.name, by_hand=True)]
    assert len(secrets) >= 2 * len(points(room.name)) + len(answers)
    secrets += [c.source for c in answers]
    lines = {line.strip() for text in secrets for line in text.splitlines()}
    lines = {line for line in lines if len(line) > 40 and not line.startswith(("from ", '"'))}

    handout = "\n".join(c.source for c in room.handout().cells)
    assert not re.search("BEGIN|_test|Mistake", handout)
    package = "\n".join(path.read_text("utf-8") for path in (ROOT / "hopnet").rglob("*.py"))
    # A hidden test draws the student's numbers again, with the very lines that the handout shows.
    assert [line for line in lines if line in handout and "draw" not in line] == []
    assert [line for line in lines if line in package] == []
    assert not any(c.get("outputs") for c in room.handout().cells)
