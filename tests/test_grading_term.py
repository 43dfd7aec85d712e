"""Deadlines, feedback that goes back to the platform, and the term sheet."""

import csv
import io
import shutil
import zipfile
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import nbformat
import pytest
from classroom import Classroom, answer, hopnet, mark, needs_sandbox, saved, zipped
from hypothesis import given
from hypothesis import strategies as st
from nbgrader.api import Gradebook

from hopnet.course.grading.times import moment

NAMES = {"a": "Ann Lee", "b": "张三", "c": "Cy Ng", "d": "Di Oh", "e": "Ed Yu"}
FOLDERS = {
    "a": "Ann Lee_11_assignsubmission_file",
    "b": "三 张_12_assignsubmission_file_",
    "c": "Cy Ng_13_assignsubmission_file",
    "d": "Di Oh_14_assignsubmission_file",
}
SETTINGS = """timezone = "Asia/Shanghai"
[quiz]
due = "2027-03-01 23:59"
penalty = 10
extensions = { c = 2 }
"""
WORKSHEET = """\ufeffIdentifier,"Full name",Status,"Last modified (submission)",Feedback
"Participant 11","Ann Lee",Submitted,"Monday, 1 March 2027, 11:59 PM",-
"Participant 12","三 张",Submitted,"Tuesday, 2 March 2027, 12:00 AM",-
"Participant 13","Cy Ng",Submitted,"Friday, 5 March 2027, 12:30 PM",-
"Participant 14","Di Oh",Submitted,"Saturday, 1 May 2027, 9:00 AM",-
"Participant 15","Ed Yu","No submission",-,-
"""


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-02 13:05",
        "2027-03-02T12:05:00Z",
        "2027-03-02 20:05+08:00",
        "2027/3/2 13:05",
        "2.3.2027 13:05",
        "Tuesday, 2 March 2027, 1:05 PM",
        "Mar 2, 2027 1:05pm",
        "2027年03月2日 星期二 13:05",
        "Dienstag, 2. März 2027, 13:05",
        "2027-03-02 01:05 PM",
        "mardi 2 mars 2027, 13:05",
        "martes, 2 de marzo de 2027, 13:05",
        "вторник, 2 марта 2027, 13:05",
    ],
)
def test_times_as_they_are_written(text):
    assert moment(text, ZoneInfo("Europe/Berlin")) == datetime(2027, 3, 2, 12, 5, tzinfo=UTC)


@given(st.datetimes(datetime(2000, 1, 1), datetime(2100, 1, 1)))
def test_moodle_s_english_times_come_back(time):
    time = time.replace(second=0, microsecond=0, tzinfo=UTC)
    assert moment(time.strftime("%A, %d %B %Y, %I:%M %p"), UTC) == time


@pytest.mark.parametrize(
    "text",
    [
        "02/03/2027 13:05",
        "2/3/27 13:05",
        "2027-03-02",
        "2 March 2027 13:05 EST",
        "46448.5",
        "2027. 3. 2. 오후 3:00",
        "2027年3月2日 下午3:00",
        "2.3.2027 ÖS 3:00",
    ],
)
def test_an_unclear_time_is_refused(text):
    with pytest.raises(ValueError, match="Write it as"):
        moment(text, UTC)


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    room = Classroom(tmp_path_factory.mktemp("term"), NAMES)
    room.work = {id: saved(answer(room.solved(), "why", f"Said by {id}."), id) for id in FOLDERS}
    room.receive({f"{FOLDERS[id]}/quiz.ipynb": text for id, text in room.work.items()})
    for id in "abd":
        mark(room, id, 3, f"Told to {id}.")
    (room.root / "term.toml").write_text(SETTINGS)
    return room, room.root


@pytest.fixture
def room(graded, tmp_path):
    """a, b and d have 8 of 9 points. c has 5 and an unmarked answer. e has sent nothing."""
    room, root = graded
    room.root = shutil.copytree(root, tmp_path / "course")
    return room


def with_times(room, text, fails=False):
    (room.root / "times.csv").write_text(text, "utf-8")
    return hopnet("grade", room.root, "quiz", "--times", room.root / "times.csv", fails=fails)


def lateness(room):
    keys = "days_late", "before_penalty", "penalty", "total", "late"
    return {id: " ".join(row[key] for key in keys).strip() for id, row in room.rows_now().items()}


@needs_sandbox
def test_penalties_and_extensions(room):
    assert "a, b, c, d (graded): No hand-in time" in hopnet("grade", room.root, "quiz")
    with_times(room, WORKSHEET)
    assert lateness(room) == {
        "a": "0 8 0 8",
        "b": "1 8 0.9 7.1 late",
        "c": "2 5 1.8 3.2 late",
        "d": "61 8 8 0 late",
        "e": "",
    }
    assert "7.1 of 9" in room.feedback("b") and "You earned 8 points" in room.feedback("b")
    assert "b,张三,7.1" in room.sheet("moodle.csv") and ",7.1" in room.sheet("canvas.csv")
    with Gradebook(f"sqlite:///{room.root}/gradebook.db") as gradebook:
        entry = gradebook.find_submission("quiz", "c")
        assert (entry.timestamp, entry.extension) == (datetime(2027, 3, 5, 4, 30), timedelta(2))
        assert entry.late_submission_penalty == pytest.approx(1.8)
    with_times(room, "Time;Student ID\n2027-03-01 15:00Z;D\n")
    (room.root / "term.toml").write_text(SETTINGS.replace("penalty = 10", ""))
    hopnet("grade", room.root, "quiz")
    assert (lateness(room)["b"], lateness(room)["d"]) == ("1 8 0 8 late", "0 8 0 8")


@needs_sandbox
def test_an_extension_ends_at_the_same_hour_after_the_clocks_go_back(room):
    (room.root / "term.toml").write_text(
        'timezone = "Europe/Berlin"\n[quiz]\ndue = "2026-10-23 23:59"\nextensions = { a = 3 }'
    )
    with_times(room, "student_id,time\na,2026-10-26 23:30\nb,2026-10-26 23:30")
    assert [room.rows_now()[id]["days_late"] for id in "ab"] == ["0", "4"]


@needs_sandbox
def test_the_term_sheet_warns_of_work_that_counts_for_nobody(room):
    room.receive({"whose.ipynb": room.work["a"]})
    assert "count for nobody: 1" in hopnet("report", room.root, "--final")


@needs_sandbox
@pytest.mark.parametrize(
    "times",
    [WORKSHEET, 'student_id,time\na,"Monday, 1 March 2027, 11:59 PM"\nb,2027-03-02 00:00'],
    ids=["worksheet", "plain"],
)
def test_a_time_belongs_to_one_version(room, times):
    with_times(room, times)
    newer = saved(answer(room.solved(), "why", "Later."), "b")
    room.receive({f"{FOLDERS['a']}/quiz.ipynb": "{", f"{FOLDERS['b']}/quiz.ipynb": newer})
    with_times(room, times.replace("Monday, 1 March", "Monday, 8 March"))
    assert lateness(room)["a"] == "0 8 0 8"  # the damaged upload was late, not the graded one
    assert "No hand-in time" in room.rows_now()["b"]["note"]
    hopnet("revert", room.root, "quiz", "b")
    assert lateness(room)["b"] == "1 8 0.9 7.1 late"


@needs_sandbox
def test_bad_settings_and_times_are_explained(room):
    assert "worksheet of quiz" in with_times(room, WORKSHEET.replace("pant 1", "pant 2"), True)
    assert "line 2: 01/02/2027" in with_times(room, "student_id,time\na,01/02/2027 10:00", True)
    for right, wrong, cure in [
        ('timezone = "Asia/Shanghai"', "", "Set timezone"),
        ("Shanghai", "Beijing", "no time zone such as"),
        (" 23:59", "", "Write it as"),
        ("[quiz]", "[quizz]", "quizz is no assignment"),
        ("penalty", "penality", "takes only"),
        ("= 10", '= "10%"', "Give a number"),
        ("{ c", "{ z", "z has an extension"),
        ("= 10", "10", "line 4"),
    ]:
        (room.root / "term.toml").write_text(SETTINGS.replace(right, wrong))
        assert cure in hopnet("report", room.root, fails=True)


def unzipped(room, name="quiz"):
    with zipfile.ZipFile(room.root / f"return/{name}.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@needs_sandbox
def test_moodle_gets_its_own_folders_back(room):
    assert "Marking is unfinished: 1" in hopnet("return", room.root, "quiz")
    mark(room, "c", 1, "Told to c.")
    assert "unfinished" not in hopnet("return", room.root, "quiz")
    pages = unzipped(room)
    assert list(pages) == [f"{folder}/quiz-feedback.html" for folder in FOLDERS.values()]
    for id, page in zip(FOLDERS, pages.values(), strict=True):
        assert [x for x in NAMES if f"by {x}.".encode() in page or f"to {x}.".encode() in page] == [
            id
        ]
        assert page.decode() == room.feedback(id)


@needs_sandbox
def test_canvas_gets_its_own_names_back_and_the_rest_go_by_id(room):
    names = ["leeann_LATE_51_901_my work-1.ipynb", "anon_aB3dE_902_b.ipynb", "ngcy_53_903_w.zip"]
    contents = [room.work["a"], room.work["b"], zipped({"q.ipynb": room.work["c"]})]
    room.receive(dict(zip(names, contents, strict=True)) | {"e.ipynb": saved(room.solved(), "e")})
    hopnet("return", room.root, "quiz")
    files = unzipped(room)
    assert list(files) == names and list(unzipped(room, "quiz-by-id")) == ["e.html"]
    assert list(unzipped(room, "quiz-moodle")) == [f"{FOLDERS['d']}/quiz-feedback.html"]
    notebook = nbformat.reads(files[names[0]].decode(), 4)
    nbformat.validate(notebook)
    text = "\n".join(cell.source for cell in notebook.cells)
    assert "8 of 9" in text and "Told to a." in text and "secret" not in text
    assert b"Said by c." in zipfile.ZipFile(io.BytesIO(files[names[2]])).read("quiz-feedback.html")


@needs_sandbox
def test_one_account_never_gets_two_students_feedback(room):
    room.receive({f"Participant_9_assignsubmission_file/{x}.ipynb": room.work[x] for x in "ab"})
    hopnet("return", room.root, "quiz")
    assert list(unzipped(room, "quiz-by-id")) == ["a.html", "b.html"] and len(unzipped(room)) == 2


@needs_sandbox
def test_the_term_sheet(room):
    def term(*options, ending="csv"):
        hopnet("report", room.root, *options)
        text = (room.root / f"grades/term.{ending}").read_text("utf-8-sig")
        return [",".join(row) for row in csv.reader(text.splitlines())]

    lab = (
        "student_id,status,total,max_total\na,graded,3,6\nb,missing,,6\nc,graded,6,6\nd,graded,0,6"
    )
    (room.root / "grades/lab4.csv").write_text(lab)
    assert term()[1] == "a,Ann Lee,8,3,73.33,73.33,"  # 11 of 15 points
    (room.root / "term.toml").write_text(SETTINGS + "weight = 9\n")
    assert "none for lab4" in hopnet("report", room.root, fails=True)
    (room.root / "term.toml").write_text(SETTINGS + "weight = 9\n[lab4]\nweight = 1")
    with_times(room, "student_id,time\nb,2027-03-02 08:00")
    assert "3 marks of quiz have a note" in hopnet("report", room.root)  # they have no time
    assert term() == [
        "student_id,name,quiz,lab4,total,so_far,lacks",
        "a,Ann Lee,8,3,85,85,",
        "b,张三,7.1,missing,,71,lab4",
        "c,Cy Ng,unmarked,6,,10,quiz",
        "d,Di Oh,8,0,80,80,",
        "e,Ed Yu,missing,missing,,,quiz lab4",
    ]
    assert term("--final", ending="moodle.csv") == [
        "ID number,Full name,quiz,lab4,Term total",
        "a,Ann Lee,8,3,85",
        "b,张三,7.1,,71",
        "c,Cy Ng,,6,",
        "d,Di Oh,8,0,80",
    ]
    assert term(ending="canvas.csv")[1:3] == ["Points Possible,,,,,9,6,100", "Ann Lee,,a,,,8,3,85"]
