"""Every exercise's check, tried on the right and wrong answers in tests/answers."""

import ast
import re
import warnings
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from importlib import import_module

import numpy as np
import pytest
from mutants import mutants

from hopnet.course import MyWork
from hopnet.course.exercise import Coding, Exercise, Experiment, Numeric, Question, lab_exercises
from hopnet.course.guard import OutOfTime, within
from hopnet.course.judge import PASSED, UNTOUCHED, WRONG, judge
from hopnet.course.values import same, shown
from hopnet.files import NOTEBOOKS

SOURCES = {int(path.name[:2]): path for path in sorted(NOTEBOOKS.glob("src/[0-9]*.py"))}


def each(*kinds):
    found = [e for lab in SOURCES for e in lab_exercises(lab).values() if type(e) in kinds]
    return pytest.mark.parametrize("exercise", found, ids=lambda e: f"lab{e.id}")


def answers_of(lab):
    return import_module(f"answers.lab{lab}")


def answers(exercise):
    return answers_of(exercise.id.split(".")[0])


@each(Coding, Numeric, Experiment)
def test_right_answers_pass(exercise):
    right = answers(exercise).RIGHT[exercise.id]
    assert len(right) >= 2
    for answer in right:
        verdict = judge(exercise, answer)
        assert verdict.status == PASSED, verdict


@each(Coding, Numeric, Experiment)
def test_wrong_answers_get_their_diagnosis(exercise):
    wrong = answers(exercise).WRONG[exercise.id]
    assert len(wrong) >= 3
    for answer, id in wrong:
        verdict = judge(exercise, answer)
        assert verdict.status == WRONG, id
        assert verdict.mistake and verdict.mistake.id == id, (id, verdict)


@pytest.mark.parametrize("lab", [lab for lab in SOURCES if hasattr(answers_of(lab), "NEAR_MISSES")])
def test_near_misses_fail_by_their_results(lab):
    """These are right on friendly inputs, and no named mistake."""
    for id, near in answers_of(lab).NEAR_MISSES.items():
        for answer in near:
            verdict = judge(lab_exercises(lab)[id], answer)
            assert verdict.status == WRONG and "expected" in verdict.evidence, (id, verdict)


@each(Coding)
def test_no_mutant_passes_that_differs_on_a_valid_input(exercise):
    """VALID draws from all that the task allows, apart from the check's own cases."""
    rng = np.random.default_rng(1)
    valid = [answers(exercise).VALID[exercise.id](rng) for _ in range(100)]
    cases, trial = (replace(exercise, cases=lambda _, c=c: c) for c in (exercise.inputs, valid))
    survivors, tried = [], 0
    for change, source in mutants(exercise.code):
        names = dict(exercise.function.__globals__)
        with warnings.catch_warnings(action="ignore"):
            exec(source, names)
        mutant, tried = names[exercise.name], tried + 1
        if first_failure(cases, mutant) is None and (args := first_failure(trial, mutant)):
            survivors.append(f"{change}   differs on {shown(args)}"[:400])
    assert tried and not survivors, "\n".join(survivors)


def first_failure(exercise, function):
    tidy, tried = exercise.canonical or (lambda value: value), []

    def passes():
        for args, expected in zip(exercise.inputs, exercise.expected, strict=True):
            tried.append(args)
            if not same(tidy(function(*(copies := deepcopy(args)))), tidy(expected)):
                return False
            arrays = [pair for pair in zip(args, copies, strict=True) if hasattr(pair[0], "shape")]
            if not all(np.array_equal(*pair) for pair in arrays):
                return False
        return True

    limit = 0.1 + 0.001 * len(exercise.inputs)
    with suppress(Exception, OutOfTime), warnings.catch_warnings(action="ignore"):
        if within(limit, passes):
            return None
    return tried[-1]


@each(Coding, Experiment)
def test_the_stand_in_does_not_count_as_an_answer(exercise):
    stand_in = getattr(MyWork(int(exercise.id.split(".")[0])), exercise.name)
    for answer in (stand_in, lambda *args: stand_in(*args)):
        assert "hopnet's own" in judge(exercise, answer).message


def test_no_two_mistakes_share_a_name_or_an_id():
    """One that is met again is imported from where it is defined."""
    folders = NOTEBOOKS / "exercises", NOTEBOOKS / "src/assignments", NOTEBOOKS.parent / "hopnet"
    words = Counter(
        word.value
        for folder in folders
        for path in folder.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Mistake"
        for word in [node.args[0], *(keyword.value for keyword in node.keywords)]
        if isinstance(word, ast.Constant)
    )
    assert len(words) > 500 and [word for word, count in words.items() if count > 1] == []


@each(Question)
def test_questions_explain_every_option(exercise):
    assert judge(exercise, ...).status == UNTOUCHED
    assert exercise.answer in exercise.options
    for letter, (_, why) in exercise.options.items():
        verdict = judge(exercise, letter.upper())
        assert verdict.status == (PASSED if letter == exercise.answer else WRONG)
        assert why in verdict.message


@each(Coding, Experiment, Numeric, Question, Exercise)
def test_there_are_hints_and_a_worked_solution(exercise):
    assert len(exercise.hints) in (2, 3) and exercise.explanation


@pytest.mark.parametrize("lab", SOURCES, ids=lambda lab: f"lab{lab}")
def test_a_lab_sets_all_its_exercises_in_order(lab):
    exercises = lab_exercises(lab)
    assert re.findall(r'exercise="(.+?)"', SOURCES[lab].read_text("utf-8")) == list(exercises)
    kinds = [type(exercise) for exercise in exercises.values()]
    if lab > 0:
        assert kinds.count(Coding) + kinds.count(Numeric) + kinds.count(Experiment) >= 6
        assert Exercise in kinds and Question in kinds
