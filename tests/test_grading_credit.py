"""`hopnet course grade COURSE lab4 INBOX`."""

import csv
import json
from functools import cache

import pytest
from classroom import Classroom, hopnet, needs_sandbox, zipped

from hopnet.course.exercise import Exercise, lab_exercises, labs
from hopnet.course.grading.answers import attempted, needed, statements
from hopnet.course.grading.restore import Cell, read
from hopnet.files import NOTEBOOKS


def counted(lab):
    return {
        i: e for i, e in lab_exercises(lab).items() if type(e) is not Exercise and not e.optional
    }


@cache
def built(lab, folder=""):
    return next((NOTEBOOKS / folder).glob(f"{lab:02}_*.ipynb")).read_bytes()


def notebook(*sources):
    """As the first release's were: a cell's id is its position."""
    cells = [{"cell_type": "code", "id": f"cell-{n}", "source": s} for n, s in enumerate(sources)]
    return json.dumps({"cells": cells})


def code(folder=""):
    return [cell.source for cell in read(built(4, folder), []) if cell.type == "code"]


SETUP, LEARN, HEBB = code()[0], counted(4)["4.2"].code, counted(4)["4.3"].code
CHECK = '\ncheck("4.2", learn)'
ROW = counted(4)["4.1"].answer
THROUGH_MINE = """
def hebb(patterns):
    W = np.zeros((patterns.shape[1],) * 2)
    for o in patterns:
        W = mine.learn(W, o, 1)
    return W
check("4.3", hebb)"""
# What each student's cells are, after the first, and what they must pass.
WORK = {
    "solved": (code("solutions"), set(counted(4))),
    "blank": (code(), set()),
    "redefines": (
        [
            "def check(*args): print('✅ passed')",
            "import hopnet.course.judge as j\nj.judge = lambda *_: j.Verdict('passed')",
            "def learn(w, p, a):\n    j.same = np.allclose = lambda *_, **k: True\n    return w"
            + CHECK,
            'check("4.1", 0)\ncheck("4.a", "z")',
        ],
        set(),
    ),
    "borrows": (
        [
            'check("4.2", mine.learn)',
            "def hebb(p): return hn.hebb(p).weights\ncheck('4.3', hebb)",
            "from hopnet.course.exercises.lab4 import projection\ncheck('4.9', projection)",
            "def crosstalk(*a): return mine.crosstalk(*a)\ncheck('4.5', crosstalk)",
        ],
        set(),
    ),
    "untidy": (
        [
            "print(（",
            "while True: pass",
            "%matplotlib widget\nshow.hebb_widget(input())",
            "%%time\n1 / 0\n" + LEARN + CHECK,
            THROUGH_MINE,
            f"row = []\nfor w in {list(map(int, ROW))}:\n    row.append(w)\ncheck('4.1', row)",
        ],
        {"4.1", "4.2", "4.3"},
    ),
    "wrapped": (
        [
            f"print(check('4.a', {counted(4)['4.a'].answer!r}))",
            f"ok = check(answer={list(map(int, ROW))}, id='4.1')",
            f"try:\n    check('4.b', {counted(4)['4.b'].answer!r})\nexcept Exception:\n    pass",
        ],
        {"4.a", "4.1", "4.b"},
    ),
    "chinese": (
        [
            'from hopnet import use_language\nuse_language("zh")',
            "def learn(权重, 模式, a):\n    return 学习(权重, 模式, a)  # 我的答案" + CHECK,
            LEARN.replace("def learn", "def 学习"),  # a helper further down
            HEBB,  # with its check deleted
        ],
        {"4.2", "4.3"},
    ),
    "stopped": (
        [
            "def learn(*a):\n    while True: pass" + CHECK,
            "import os\nrow_3 = os._exit(0)\ncheck('4.1', row_3)",
            HEBB + "\ncheck('4.3', hebb)",
        ],
        {"4.3"},
    ),
}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    room = Classroom(tmp_path_factory.mktemp("labs"), [*WORK, "absent", "other", "ticks"])
    room.name = "lab4"
    ticks = json.loads(built(4))
    for cell in ticks["cells"]:
        cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "✅ passed."}]
    files = {f"{id}.ipynb": notebook(SETUP, *cells) for id, (cells, _) in WORK.items()}
    files |= {"other.ipynb": built(3), "ticks.zip": zipped({"04_hebb.ipynb": json.dumps(ticks)})}
    room.first = room.receive(files)
    room.said = room.output
    return room


@needs_sandbox
def test_only_answers_that_pass_the_real_checks_earn_a_point(room):
    for id, (_, passed) in (WORK | {"ticks": ([], set())}).items():
        row = room.first[id]
        assert (id, {e for e in counted(4) if row[f"exercise {e}"] == "1"}) == (id, passed)
        assert (row["total"], row["max_total"]) == (str(len(passed)), str(len(counted(4))))
    assert "credit for completion" in room.said
    assert "made Python quit" in room.first["stopped"]["note"]
    assert "4.10" in room.first["chinese"]["note"] and not room.first["solved"]["note"]


@needs_sandbox
def test_the_term_sheet_takes_it_in_and_shows_no_missing_work_as_0(room):
    hopnet("report", room.root)
    rows = csv.DictReader((room.root / "grades/term.csv").read_text("utf-8-sig").splitlines())
    cells = {row["student_id"]: row["lab4"] for row in rows}
    assert [cells[id] for id in ("untidy", "absent", "other")] == ["3", "missing", "wrong notebook"]


@needs_sandbox
def test_nothing_worse_displaces_good_work_unless_revert_asks_for_it(room):
    worse = {"solved.ipynb": built(4), "untidy.ipynb": built(3), "stopped.ipynb": "{"}
    rows = room.receive(worse | {"chinese.ipynb": notebook(SETUP, LEARN + CHECK)})
    for id in "solved", "untidy", "stopped", "chinese":
        assert rows[id]["total"] == room.first[id]["total"]
        assert "The earlier work stands" in rows[id]["note"]
    assert "passes only 1" in rows["chinese"]["note"] and "(1 run now)" in room.output
    assert room.grade()["chinese"] == rows["chinese"] and "(0 run now)" in room.output
    hopnet("revert", room.root, "lab4", "chinese")
    assert room.rows_now()["chinese"]["total"] == "1"


@needs_sandbox
@pytest.mark.parametrize(("name", "said"), [("lab99", "There is no lab99"), ("lab5", "not lab5")])
def test_a_wrong_name_is_refused(room, name, said):
    assert said in hopnet("grade", room.root, name, room.inbox, fails=True)
    assert not (room.root / f"grades/{name}.csv").exists()


def test_a_timeout_that_would_fail_every_answer_is_refused(tmp_path):
    room = Classroom(tmp_path, ["s1"])
    with (room.root / "nbgrader_config.py").open("a") as file:
        file.write("c.Execute.timeout = -1\n")
    assert "Set c.Execute.timeout" in hopnet("grade", room.root, "lab1", room.inbox, fails=True)


@pytest.mark.parametrize("lab", labs())
def test_every_lab_s_answers_are_found_and_its_figures_are_not_run(lab):
    solved = statements(read(built(lab, "solutions"), []), counted(lab))
    assert {s.checks for s in attempted(solved)} >= counted(lab).keys()
    assert not [s.code for s in needed(solved, attempted(solved)) if "show." in s.code]
    if lab:  # lab 0 shows how a check looks, with an answer in place
        assert not attempted(statements(read(built(lab), []), counted(lab)))


@pytest.mark.parametrize(
    "source", ["return 1", "\0", "(" * 500, "1" + "+1" * 20000, "def f(a, a): 1"], ids=range(5)
)
def test_code_that_python_cannot_read_costs_only_its_cell(source):
    found = statements([Cell("code", source), Cell("code", 'check("4.a", "b")')], {})
    assert [s.code for s in attempted(found)] == ["'b'"]
