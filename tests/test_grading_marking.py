"""Marking by question: the markers' files, the page in Chromium, and the marks that come back."""

import csv
import io
import shutil
from copy import copy

import pytest
from browser import chromium
from classroom import Classroom, answer, hopnet, index, mark, needs_sandbox
from nbformat.v4 import new_code_cell, new_markdown_cell

from hopnet.course.grading.assignment import Assignment
from hopnet.course.grading.folder import Course
from hopnet.course.grading.marking import _question
from hopnet.files import NOTEBOOKS

pytestmark = needs_sandbox
ANSWERS = {
    "id-one": "It is $E = -x^2$, says Ann Lee (id-one).",
    "id-two": "=1+1 </script><script>window.ran = 1</script><img src=x onerror='window.ran = 1'>",
    "id-three": '能量不会升高；\n"状态"有限。',
    "id-four": "See my figure.",
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    names = dict.fromkeys([*ANSWERS, "id-blank"], "") | {"id-one": "Ann Lee"}
    room = Classroom(tmp_path_factory.mktemp("marking"), names)
    for id, text in ANSWERS.items():
        notebook = answer(room.handout(), "why", text)
        if id == "id-four":
            plot = new_code_cell("import matplotlib.pyplot as plt\nplt.plot([3, 1]); plt.show()")
            notebook.cells.insert(index(notebook, "why") + 1, plot)
        room.hand_in(id, notebook)
    room.hand_in("id-blank", room.handout())
    room.grade()
    return room


@pytest.fixture
def room(graded, tmp_path):
    room = copy(graded)
    room.root = shutil.copytree(graded.root, tmp_path / "course")
    room.inbox = shutil.copytree(graded.inbox, tmp_path / "inbox")
    hopnet("mark", room.root, "quiz")
    return room


def rows(room, marker="marker"):
    text = (room.root / f"marking/quiz/{marker}.csv").read_text("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def filled(room, marks, **others):
    """The marker's rows, with (points, comment) for the answers that hold these words."""
    return [
        row | {"points": points, "comment": comment} | others
        for words, (points, comment) in marks.items()
        for row in rows(room)
        if words in row["answer"]
    ]


def give(room, rows, *options, delimiter=",", fails=False):
    path = room.root.with_name("back.csv")
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)
    return hopnet("grade", room.root, "quiz", "--marks", path, *options, fails=fails)


def points(room):
    return {id: row["why"] for id, row in room.rows_now().items() if id in ANSWERS and row["why"]}


def test_each_answer_goes_to_one_marker_without_a_name_and_stays_there(room):
    hopnet("mark", room.root, "quiz", "--markers", "Ann, 小明")
    ann, ming = rows(room, "Ann"), rows(room, "小明")
    assert len(ann) == len(ming) == 2 and len({row["key"] for row in ann + ming}) == 4
    assert any(row["answer"].startswith("'=1+1") for row in ann + ming)
    for path in room.root.glob("marking/quiz/*.*"):
        assert not any(word in path.read_text("utf-8") for word in [*ANSWERS, "Ann Lee"])
    give(room, [row | {"points": "1"} for row in ann])
    hopnet("mark", room.root, "quiz")
    assert (rows(room, "Ann"), rows(room, "小明")) == ([], ming)
    for markers in "../Ann", "Ann,ann":
        assert "name" in hopnet("mark", room.root, "quiz", "--markers", markers, fails=True)


def test_a_spreadsheet_s_marks_reach_the_sheet_and_the_feedback(room):
    back = filled(
        room, {"能量": ("３", "好。\n再想想"), "Ann": ("", ""), "says": ("1,5", "'-1: why?")}
    )
    assert "stored: 2" in give(room, back, delimiter=";")
    assert points(room) == {"id-one": "1.5", "id-three": "3"}
    assert "好。<br" in room.feedback("id-three") and "<p>-1: why?" in room.feedback("id-one")
    assert give(room, back).startswith("Marks stored: 0")


@pytest.mark.parametrize(
    "bad", [{"points": p} for p in ("4.5", "-1", "nan", "1/2")] + [{"key": "k0123456789ab-012345"}]
)
def test_one_bad_row_refuses_the_file(room, bad):
    back = filled(room, {"says": ("1", "")}) + filled(room, {"figure": ("1", "")}, **bad)
    assert back[1]["key"] in give(room, back, fails=True)
    hopnet("return", room.root, "quiz")
    assert not points(room)


def test_headings_that_were_sorted_in_among_the_rows_lose_nothing(room):
    first, second = filled(room, {"says": ("1", ""), "figure": ("2", "")})
    path = room.root / "sorted.csv"
    path.write_text(f"{first['key']},1,\nkey,points,comment\n{second['key']},2,\n")
    assert "above the headings" in hopnet("grade", room.root, "quiz", "--marks", path, fails=True)


def test_no_mark_is_replaced_without_a_word(room):
    mark(room, "id-four", 4, "From Formgrader.")
    give(room, filled(room, {"says": ("1", "")}, marker="Ann"))
    other = filled(room, {"says": ("2", ""), "figure": ("3", "")}, marker="Bo")
    said = give(room, other)
    assert "Ann's 1 stands, and Bo's 2 disagrees" in said and "From Formgrader." in said
    assert points(room) == {"id-one": "1", "id-four": "4"}
    assert "Bo's 2 replaces Ann's 1" in give(room, other, "--replace")
    assert points(room) == {"id-one": "2", "id-four": "3"}


def test_an_answer_that_changed_is_marked_again(room):
    give(room, filled(room, {"says": ("1", ""), "能量": ("1", "")}))
    stale = filled(room, {"=1+1": ("4", "")})
    room.hand_in("id-two", answer(room.handout(), "why", "New thoughts."))
    longer = answer(room.handout(), "why", ANSWERS["id-one"])
    longer.cells.append(new_markdown_cell("An afterthought."))
    room.hand_in("id-one", longer)
    assert "changed since it was marked" in room.grade()["id-one"]["note"]
    assert "for your earlier answer" in room.feedback("id-one")
    assert "unfinished: 3 answers" in hopnet("return", room.root, "quiz")
    assert "Not stored: marker's 4" in give(room, stale, "--replace")
    hopnet("mark", room.root, "quiz")
    assert "3 replaces marker's 1" in give(room, filled(room, {"afterthought": ("3", "")}))
    assert points(room) == {"id-one": "3", "id-three": "1"}


def test_a_mark_holds_again_when_what_was_marked_comes_back(room):
    give(room, filled(room, {"says": ("1", "")}))
    other = answer(room.handout(), "why", ANSWERS["id-one"])
    other.cells[-1].attachments = {"photo.png": {"image/png": "AAAA"}}
    room.hand_in("id-one", other)
    assert "changed since it was marked" in room.grade()["id-one"]["note"]
    hopnet("revert", room.root, "quiz", "id-one")
    assert "changed" not in room.rows_now()["id-one"]["note"] and points(room) == {"id-one": "1"}


def test_marking_waits_for_work_that_has_not_been_run(room):
    path = room.path("submitted", "id-one")
    path.write_text(path.read_text().replace("says", "said"))
    assert "First: hopnet course grade" in hopnet("mark", room.root, "quiz", fails=True)
    assert "A lab has no" in hopnet("mark", room.root, "lab4", fails=True)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_items_of_each_of_our_schemes_add_up_to_its_points(tmp_path, lang):
    (roster := tmp_path / "class.csv").write_text("student_id\na")
    origin = NOTEBOOKS / "assignments"
    hopnet("init", tmp_path / "c", "--roster", roster, "--from", origin, "--lang", lang)
    course, sums = Course(tmp_path / "c"), []
    for name in course.assignments():
        hopnet("release", course.root, name)
        with course.gradebook() as gradebook:
            [slots] = Assignment(course, gradebook, name).notebooks.values()
        asked = [_question(slots, s) for s in slots if s.is_marked and not s.is_test]
        sums += [(sum(item["points"] for item in q["items"]), q["most"]) for q in asked]
    assert len(sums) > 10 and all(items == most for items, most in sums), sums


def test_the_page_is_worked_by_keys_and_survives_a_closed_tab(room):
    order = [
        next(id for id, text in ANSWERS.items() if text[:5] in row["answer"]) for row in rows(room)
    ]
    with chromium() as browser:
        context, errors = browser.new_context(offline=True), []

        def opened():
            page = context.new_page()
            page.on("pageerror", errors.append)
            page.goto((room.root / "marking/quiz/marker.html").as_uri())
            return page

        page = opened()
        assert "3. Why it stops" in page.inner_text("#question")
        for id in order:
            assert page.locator("#answer math").count() == (id == "id-one")
            assert page.locator("#answer img").count() == (id == "id-four")
            assert ("<script>" in page.inner_text("#answer")) == (id == "id-two")
            page.keyboard.press("ArrowRight")
        page.keyboard.type("b\n9\n")  # the second is out of range, so it stays
        assert "0 to 4" in page.inner_text("#status") and page.evaluate("window.ran") is None
        page.keyboard.press("Backspace")
        page.keyboard.type('1,5/=Say "why"')
        page.close()
        page = opened()
        assert page.inner_text("#place").startswith("3 / 4")
        page.keyboard.type("3b")
        assert page.input_value("#points") == "1"
        page.keyboard.type("b")
        assert page.input_value("#points") == "3"
        page.keyboard.type("n\n\n")
        with page.expect_download() as download:
            page.click("#save")
        download.value.save_as(saved := room.root / "saved.csv")
    hopnet("grade", room.root, "quiz", "--marks", saved)
    assert points(room) == dict(zip(order, ["2", "1.5", "1.5", "4"], strict=True)) and not errors
    assert "Missing: finitely many" in room.feedback(order[0])
    assert "<p>=Say" in room.feedback(order[2])
