"""`hopnet course check`: a sound assignment passes, and each finding can fire."""

import re

import nbformat
import pytest
from classroom import Classroom, hopnet, needs_sandbox

pytestmark = needs_sandbox

# An edit to the quiz's source, and what must be said of it. Each becomes an assignment.
FAULTS = {
    "wrong": ("- threshold", "+ threshold", "The source earns 0 of 2 in field with the numbers of"),
    "raises": ('sign(\\"\\")', "sing()", "The source raises NameError in a cell without a name"),
    "free": ("expect(call(agreement, np", "import sys  # (np", "handout earns"),
    "pasted": ("Set `field` to a number.", "field = sum(weights) - threshold", "answer to field-a"),
    "misspelt": ("BEGIN MARK SCHEME", "begin mark scheme", "shows '=== begin mark scheme'"),
    "total": (
        "A small quiz",
        "A small quiz, 30 分钟, 10 points",
        "states 10 points, but they add up to 9",
    ),
    "heading": ("Agreement (3 points)", "Agreement (5 points)", "(5 points)' add up to 3"),
    "left": ("### BEGIN SOLUTION", "### BEGIN SOLUTION", "Without its `raise` lines"),
    "unmade": ("### END SOLUTION", "", "nbgrader cannot make a handout"),
}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    return Classroom(tmp_path_factory.mktemp("check"), ["ada"])


def test_a_sound_assignment_passes(room):
    assert hopnet("check", room.root, "quiz").startswith("quiz: no fault")
    assert "No assignment 'quizz'" in hopnet("check", room.root, "quizz", fails=True)


def test_each_fault_of_a_source_is_found_without_releasing_it(room):
    text = room.path("source").read_text("utf-8")
    for name, (old, new, _) in FAULTS.items():
        assert old in text
        edited = text.replace(old, new)
        if name == "free":
            edited = edited.replace(
                "lambda: matches(call(agreement, secret, secret)", "lambda: matches(1"
            )
        if name == "left":
            edited = edited.replace("### END SOLUTION", "")
            edited = re.sub(
                r'"( *)### BEGIN SOLUTION\\n"', r'\g<0>, "\1### END SOLUTION\\n"', edited
            )
        if name == "misspelt":
            edited = edited.replace("END MARK SCHEME", "end mark scheme")
        (room.root / "source" / name).mkdir()
        (room.root / "source" / name / "quiz.ipynb").write_text(edited, "utf-8")
    lines = hopnet("check", room.root, fails=True).splitlines()
    for name, (*_, said) in FAULTS.items():
        assert any(line.startswith(f"! {name}: ") and said in line for line in lines), (name, lines)
    assert lines[-1].endswith(f"{', '.join(sorted(FAULTS))}.")
    assert [path.name for path in (room.root / "release").iterdir()] == ["quiz"]


def test_the_released_handout_is_the_one_that_is_tried(tmp_path):
    room = Classroom(tmp_path, ["ada"])
    handout = room.handout()
    handout.cells[1].outputs = [nbformat.v4.new_output("stream", text="42")]
    nbformat.write(handout, room.path("release"))
    room.path("release").with_name("notes.py").write_text("field = sum(weights) - threshold")
    said = hopnet("check", room.root, fails=True)
    assert "saved output in setup" in said and "holds the answer to field-answer" in said
    room.path("source").write_text(
        room.path("source").read_text("utf-8").replace("1, 100", "1, 9"), "utf-8"
    )
    assert "has changed since it was released" in hopnet("check", room.root, fails=True)
