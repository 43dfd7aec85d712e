"""`init` and `release`, and what `grade` refuses."""

import re
import subprocess
import sys
from unittest.mock import Mock

import nbformat
import psutil
import pytest
from classroom import Classroom, answer, hopnet

from hopnet.course.grading.folder import Course
from hopnet.course.grading.roster import Student, read_roster


@pytest.fixture
def room(tmp_path):
    return Classroom(tmp_path, ["a"])


def test_init_and_release_keep_every_edit(room):
    files = [room.path("source"), room.path("release"), room.root / "nbgrader_config.py"]
    files.append(room.root / "roster.csv")
    for file in files:
        file.write_bytes(file.read_bytes().replace(b"A small", b"My") + b"\n" * len(file.parts))
    before = [file.read_bytes() for file in files]
    assert "Kept your" in hopnet("init", room.root, "--roster", room.roster, "--from", room.origin)
    assert "Kept your" in hopnet("release", room.root, "quiz")
    assert [file.read_bytes() for file in files] == before


def test_release_follows_the_source_and_explains_a_bad_one(room):
    nbformat.write(answer(room.source(), "setup", "changed = True"), room.path("source"))
    hopnet("release", room.root, "quiz")
    handout = room.path("release").read_text()
    assert "changed = True" in handout
    nbformat.write(answer(room.source(), "field", "### BEGIN HIDDEN TESTS"), room.path("source"))
    assert "No end hidden tests" in hopnet("release", room.root, "quiz", fails=True)
    assert room.path("release").read_text() == handout
    assert "There are: quiz" in hopnet("release", room.root, "*", fails=True)


def test_init_outside_a_clone_says_where_the_assignments_are(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "r.csv").write_text("student_id\n1\n")
    said = hopnet("init", "c", "--roster", "r.csv", fails=True)
    assert "--from CLONE/notebooks/assignments" in said and not (tmp_path / "c").exists()


def test_a_course_is_made_without_an_active_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert Classroom(tmp_path, ["a"]).handout().cells


def test_without_confinement_grade_refuses_unless_told(room, monkeypatch):
    room.hand_in("a", room.solved())
    monkeypatch.setenv("PATH", "")
    said = hopnet("grade", room.root, "quiz", room.inbox, fails=True)
    assert all(word in said for word in ("bubblewrap", "macOS", "Windows", "--no-sandbox"))
    assert not (room.root / "submitted").exists()
    assert room.grade("--no-sandbox")["a"]["score"] == "5"


def test_time_that_the_cores_cannot_have_spent_is_not_charged(room, monkeypatch):
    room.hand_in("a", room.solved())
    monkeypatch.setattr(psutil.Process, "cpu_times", Mock(return_value=(1000.0, 0, 0, 0)))
    assert room.grade("--no-sandbox")["a"]["score"] == "5"


@pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap is for Linux")
def test_a_bubblewrap_that_cannot_start_is_a_refusal_too(room, tmp_path, monkeypatch):
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1\n")
    (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    said = hopnet("grade", room.root, "quiz", room.inbox, fails=True)
    assert "No permissions" in said and "user namespaces" in said


def test_the_instructor_can_name_the_columns(room):
    room.roster.write_text("Etunimi;Sukunimi;Tunnistenumero\nAino;Aalto;007\n")
    init = ("init", room.root, "--roster", room.roster, "--from", room.origin)
    assert "--id-column" in hopnet(*init, fails=True)
    init += ("--id-column", "Tunnistenumero")
    assert "no names" in hopnet(*init)
    assert "no column is headed Nimi" in hopnet(*init, "--name-column", "Nimi", fails=True)
    hopnet(*init, "--name-column", "Etunimi", "--name-column", "Sukunimi")
    assert read_roster(room.root / "roster.csv") == [Student("007", "Aino Aalto")]


def command(*words, before=""):
    """In a process of its own."""
    code = f"{before}\nfrom hopnet.course.cli import main; main()"
    words = [sys.executable, "-B", "-c", code, "course", *words]
    return subprocess.run(words, capture_output=True, text=True)


def test_a_second_command_on_the_course_is_refused(room):
    room.hand_in("a", room.solved())
    with Course(room.root).locked():
        second = command("grade", room.root, "quiz", room.inbox, "--no-sandbox")
    assert second.returncode == 1 and "Another hopnet command" in second.stderr
    assert not (room.root / "submitted").exists()
    assert room.grade("--no-sandbox")["a"]["score"] == "5"


@pytest.mark.parametrize("room_for", [2000, 20000])  # in the notebook, and in the gradebook
def test_a_full_disk_gives_one_line_and_the_same_command_mends_it(room, tmp_path, room_for):
    pytest.importorskip("resource", reason="limits a file's size as Unix does")
    limit = f"import resource as r; r.setrlimit(r.RLIMIT_FSIZE, ({room_for}, {room_for}))"
    whole, room.root = room.source(), tmp_path / "full"
    init = ("init", room.root, "--roster", room.roster, "--from", room.origin)
    failed = command(*init, before=limit)
    assert failed.returncode == 1 and failed.stderr.count("\n") == 1, failed.stderr
    hopnet(*init)
    hopnet("release", room.root, "quiz")
    assert re.sub(" #[0-9a-f]{6}", "", str(room.source())) == str(whole)  # but for its own tag
