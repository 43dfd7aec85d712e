"""Restoring a notebook's cells, and the tools of a test cell."""

import json
from types import SimpleNamespace

import numpy as np
import pytest
from classroom import Classroom
from hypothesis import given
from hypothesis import strategies as st

import hopnet as hn
from hopnet.course.grading.assignment import Assignment
from hopnet.course.grading.checks import call, credit
from hopnet.course.grading.folder import Course
from hopnet.course.grading.restore import read, restore


@pytest.fixture(scope="module")
def quiz(tmp_path_factory):
    room = Classroom(tmp_path_factory.mktemp("quiz"), ["a"])
    course = Course(room.root)
    with course.gradebook() as gradebook:
        slots = Assignment(course, gradebook, "quiz").notebooks["quiz"]
    return SimpleNamespace(slots=slots, cells=room.solved().cells)


@given(st.data())
def test_any_jumble_of_cells_is_restored(quiz, data):
    """Cells are dropped, repeated and shuffled."""
    chosen = data.draw(st.lists(st.sampled_from(range(len(quiz.cells))), max_size=25))
    handed_in = json.dumps({"cells": [quiz.cells[index] for index in chosen]})
    cells = restore(read(handed_in.encode(), quiz.slots), quiz.slots)
    order = [cell.slot for cell in cells if cell.slot]
    assert sorted(order, key=quiz.slots.index) == [slot for slot in quiz.slots if slot.name]
    assert all(
        cell.source == cell.slot.source for cell in cells if cell.slot and cell.slot.is_locked
    )
    for index in chosen:
        slot = quiz.slots[index]
        if slot.is_answer:
            assert quiz.cells[index].source in [cell.source for cell in cells if cell.slot is slot]
            for other in order:
                is_later = quiz.slots.index(other) > index
                if other.is_test and is_later:
                    assert order.index(other) > order.index(slot)
                elif other.is_locked and not other.is_test and not is_later:
                    assert order.index(other) < order.index(slot)


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"cells": [1]}', b'{"worksheets": []}'])
def test_what_is_no_notebook(content):
    with pytest.raises(ValueError, match="not a Jupyter notebook"):
        read(content, [])


def test_too_many_cells():
    with pytest.raises(ValueError, match="more than 1000 cells"):
        read(json.dumps({"cells": [{}] * 1001}).encode(), [])


def endless(x):
    while True:
        pass


@pytest.mark.parametrize(
    "function, idea",
    [
        (endless, "was stopped"),
        (lambda x: x.fill(0) or 1, "Work on a copy"),
        (lambda x: None, "return statement"),
        (lambda x: hn.overlap(x, x), "your own code"),
    ],
)
def test_call_fails_by_name(function, idea):
    with pytest.raises(AssertionError, match=idea):
        call(function, np.ones(3), seconds=0.2)


def test_call_allows_what_is_not_banned():
    net = hn.hebb([[1, 1]])
    assert call(lambda net: net.energy([1, 1]), net, banned={"run"}) == -1


def test_credit_is_a_plain_share():
    points = credit(2, lambda: np.True_, lambda: np.False_, lambda: 1 / 0, lambda: None)
    assert repr(points) == "1.0"


def test_credit_for_no_parts_is_not_full_marks():
    with pytest.raises(ValueError, match="at least one part"):
        credit(5, *[])


@pytest.mark.parametrize("side", [0, 1], ids=["above", "below"])
def test_a_blank_duplicate_does_not_displace_an_answer(quiz, side):
    for place, slot in enumerate(quiz.slots):
        for blank in ("", slot.cell.source) if slot.is_answer else ():
            cells = list(quiz.cells)
            cells.insert(place + side, {**cells[place], "source": blank})
            restored = restore(read(json.dumps({"cells": cells}).encode(), quiz.slots), quiz.slots)
            assert [c.source for c in restored if c.slot is slot] == [quiz.cells[place].source]
