"""What a student sees when a check goes wrong in the ways that any exercise can."""

import time
from types import SimpleNamespace

import numpy as np
import pytest

import hopnet as hn
from hopnet.course import MyWork, check, hint, solution, summary, tutor, work
from hopnet.course.exercise import Lab, find, labs
from hopnet.course.guard import noting_calls
from hopnet.course.judge import PASSED, UNTOUCHED, WRONG, judge
from hopnet.course.ledger import Ledger
from hopnet.course.mistakes import Mistake
from hopnet.course.values import same

DISTANCE = find("0.1")


@pytest.fixture
def page(monkeypatch, tmp_path):
    """Collects what is displayed, in a kernel where nothing has been done yet."""
    shown = []
    monkeypatch.setattr(
        "IPython.display.display", lambda data, raw: shown.append(data["text/plain"])
    )
    monkeypatch.setattr(work, "ledger", Ledger(tmp_path))
    for record in (work.passed, work._announced, work._watchers, tutor._hints_seen):
        record.clear()
    yield shown
    work.passed.clear()


def stub(x, y):
    raise NotImplementedError


def test_an_untouched_exercise_is_not_attempted():
    assert judge(DISTANCE, stub).status == judge(find("0.3"), ...).status == UNTOUCHED


def test_calling_an_unwritten_exercise_points_to_its_stand_in():
    assert "`mine.stub`" in judge(DISTANCE, lambda x, y: stub(x, y)).message


def test_the_smallest_failing_input_is_shown():
    verdict = judge(DISTANCE, lambda x, y: np.sum(x != y) + (len(x) >= 5))
    shown = dict(line.split(":") for line in verdict.evidence.splitlines())
    x, y = (np.array(eval(shown[name])) for name in "xy")
    assert len(x) == 5
    assert (int(shown["expected"]), int(shown["yours"])) == (sum(x != y), sum(x != y) + 1)
    assert verdict.mistake is None


def test_an_exception_points_at_their_line():
    def distance(x, y):
        print("so far so good")
        return np.stack([x, y[1:]])

    evidence = judge(DISTANCE, distance).evidence
    assert "return np.stack([x, y[1:]])" in evidence
    assert "ValueError" in evidence and "so far so good" in evidence


def test_an_endless_loop_is_stopped_and_its_printing_cut():
    def distance(x, y):
        while True:
            try:
                print("again")
            except Exception:
                continue

    verdict = judge(DISTANCE, distance)
    assert "endless loop" in verdict.message and len(verdict.evidence) < 1000


def test_waiting_for_a_busy_machine_is_not_an_endless_loop():
    pauses = [1.0]

    def distance(x, y):
        time.sleep(pauses.pop() if pauses else 0)
        return sum(x != y)

    assert judge(DISTANCE, distance).status == PASSED


@pytest.mark.parametrize(
    "answer",
    [3, "distance", lambda x: 0, lambda x, y: exit(), lambda x, y: {}, lambda x, y: [[1], [1, 2]]],
)
def test_odd_answers_are_wrong_and_break_nothing(answer):
    assert judge(DISTANCE, answer).status == WRONG


def test_only_direct_calls_of_the_library_are_noted():
    with noting_calls(names := set()):
        hn.projection([1, 1]).energy([1, 1])
    assert names == {"projection", "energy"}


def test_values_are_compared_whatever_they_come_in():
    assert same([np.int8([1, -1]), np.str_("stable")], (np.array([1.0, -1.0]), "stable"))
    assert same([], np.empty((0, 3)))
    assert not same([1, 1], 1) and not same(None, 0) and not same("1", 1)
    assert not same([[1], [2]], np.array([1, 2])) and not same(np.nan, 0)


def test_mine_is_theirs_only_while_it_passes(page, capsys):
    mine, calls, notices = MyWork(0), [], []
    held = mine.distance  # as a widget holds it
    held.watch(lambda: notices.append(held.stand_in))
    check("0.1", lambda x, y: calls.append(x) or sum(x != y))
    calls.clear()
    assert held(np.ones(3), -np.ones(3)) == 3 and len(calls) == 1
    check("0.1", stub)
    assert notices[0] == "" and "has not passed" in notices[1]
    assert mine.distance(np.array([1, 1]), np.array([1, -1])) == 1
    assert "Using hopnet's distance" in capsys.readouterr().out
    with pytest.raises(AttributeError, match="distance, to_states"):
        mine.distanse  # noqa: B018


def test_a_stand_in_speaks_once_in_each_cell(page, capsys, monkeypatch):
    for cell in (1, 1, 2):
        monkeypatch.setattr(
            "IPython.get_ipython", lambda n=cell: SimpleNamespace(execution_count=n)
        )
        MyWork(0).to_states(np.ones(2))
    assert capsys.readouterr().out.count("Using hopnet's") == 2


def test_hints_come_one_at_a_time_and_the_solution_on_request(page):
    check("0.1", stub), hint("0.1"), hint("0.1"), solution("0.1")
    assert ["Hint 1" in text for text in page] == [False, True, True, False]
    assert ["Hint 2" in text for text in page] == [False, False, True, False]
    assert ["np.sum(x != y)" in text for text in page] == [False, False, False, True]


def test_the_summary_counts_what_passed(page):
    check("0.3", 102), check("0.a", "a"), summary(0)
    assert "1 of 4 checks passed" in page[-1]


def test_a_mistyped_or_retired_exercise_is_explained(page):
    check("0.9", stub), hint("77.1")
    assert "retired" in page[0] and "has 0.1" in page[0] and "no lab" in page[1]
    with pytest.raises(ValueError, match="in quotes"):
        hint(0.1)


@pytest.mark.parametrize("typed", ["（{}）", "{}。", " ({}) "])
def test_a_letter_from_a_chinese_keyboard(typed):
    question = find("0.a")
    wide = chr(ord(question.answer.upper()) + 0xFEE0)
    for letter in (question.answer, wide):
        assert judge(question, typed.format(letter)).status == PASSED


def test_the_course_summary_says_where_to_go_on(page, tmp_path):
    summary()
    assert page[-1].endswith("(00_start_here.ipynb), at 0.1.")
    check("2.1", find("2.1").answer), check("0.3", 102)
    work.ledger = Ledger(tmp_path)  # another kernel
    summary()
    assert page[-1].endswith("(02_run_rules.ipynb), at 2.2.")
    assert all(f"({lab:02}_" in page[-1] for lab in labs())


def notebook(*cells):
    names = {"np": np, "mine": MyWork(2), "W": np.ones((5, 5)), "theta": np.zeros(5), "N": 5}
    exec("\n".join(cells), names)
    return names


UPDATE = """
def update(weights, thresholds, x, i):
    new = {copy}
    new[i] = {value}
    return new
"""
RULE = "1 if weights[i] @ x >= thresholds[i] else -1"


@pytest.mark.parametrize("name, parameter", [("W", "weights"), ("theta", "thresholds")])
def test_a_notebook_variable_in_place_of_a_parameter_is_named(name, parameter):
    cell = UPDATE.format(copy="x.copy()", value=RULE.replace(parameter, name))
    verdict = judge(find("2.2"), notebook(cell)["update"])
    assert verdict.mistake.id == "notebook-variable"
    assert f"`{name}`" in verdict.message and f"`{parameter}`" in verdict.message


def test_a_notebook_variable_is_mentioned_only_in_a_wrong_answer():
    cell = UPDATE.format(copy="x.copy()", value=RULE)
    sized = cell.replace("x.copy()", "np.array([x[k] for k in range(N)])")
    assert "`N`" in judge(find("2.2"), notebook(sized)["update"]).message
    harmless = notebook("UP = 1", cell.replace("1 if", "UP if"))
    assert judge(find("2.2"), harmless["update"]).status == PASSED


@pytest.mark.parametrize("id", ["2.6", "2.9", "2.10"])
@pytest.mark.parametrize("helper", ["update", "my_own_step"])
@pytest.mark.parametrize(
    "copy, value, mistake",
    [
        ("x.copy()", "np.sign(weights[i] @ x - thresholds[i])", "sign-of-zero"),
        ("x", RULE, "changed-input"),
    ],
)
def test_a_fault_in_an_earlier_function_is_named(id, helper, copy, value, mistake):
    cells = [UPDATE.format(copy=copy, value=value), find("2.4").code, find(id).code]
    names = notebook(*(cell.replace("update(", f"{helper}(") for cell in cells))
    verdict = judge(find(id), names[find(id).name])
    if (id, mistake) == ("2.10", "changed-input"):  # it changes an array of its own: no harm
        assert verdict.status == PASSED
    else:
        assert verdict.mistake.id == mistake
        assert ("exercise 2.2" in verdict.message) == (helper == "update")


def test_a_stand_in_is_silent_inside_a_check(page):
    mine = MyWork(0)
    check("0.1", lambda x, y: mine.to_states(x).sum())
    assert "❌" in page[0] and "printed" not in page[0]


def test_an_experiment_takes_any_estimate_within_its_margin():
    lab, fair = Lab(), Mistake("The coin is fair", "Use p.")

    @lab.experiment(
        id="0.99",
        title="Heads",
        hints=[],
        working="",
        instead_of=[],
        cases=lambda rng: [(0.2, 400), (0.9, 400)],
        truth=lambda p, tosses: p,
        margin=lambda p, tosses: 5 * np.sqrt(p * (1 - p) / tosses),
        mistakes=[(fair, lambda p, tosses: 0.5)],
    )
    def heads(p, tosses):
        return np.mean(np.random.default_rng(0).random(tosses) < p)

    exercise, rng = lab.exercises["0.99"], np.random.default_rng(1)
    assert judge(exercise, heads).status == PASSED
    assert judge(exercise, lambda p, n: rng.binomial(n, p) / n).status == PASSED
    assert judge(exercise, lambda p, n: rng.binomial(n, 0.5) / n).mistake == fair


@pytest.mark.parametrize("form", [list, iter, np.int8])
def test_later_cells_get_an_array_whatever_form_passed(page, form):
    check("0.2", lambda values: form([1 if v >= 0 else -1 for v in values]))
    states = MyWork(0).to_states(np.ones(200))
    assert states @ states == 200


def test_puzzling_errors_are_explained():
    def unset(x, y):
        for _ in []:
            count = 0
        return count

    def in_place(x, y):
        x -= y / 2

    assert "before it is set" in judge(DISTANCE, unset).message
    assert ".astype(float)" in judge(DISTANCE, in_place).message
    assert "np.where" in judge(DISTANCE, lambda x, y: 0 if x == y else 1).message
    assert "quotes" in judge(DISTANCE, lambda x, y: "2").message
    assert "every path" in judge(DISTANCE, lambda x, y: sum(x != y) if len(x) > 3 else None).message
