"""A class goes from the platform's download to marks, feedback and the term sheet.

    python benchmarks/term.py [--students 300] [--platforms moodle] [--assignments ...] [--labs ...]

Each student answers a question with probability 0.7, and one in ten is late. Every total is
checked against what that student's choices must earn, and every returned file against its owner.
Times are for the whole command, by the clock and in processor time, which leaves out the sandbox.
"""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from timing import header, row

from hopnet.course.exercise import lab_exercises
from hopnet.files import NOTEBOOKS

HOPNET = [sys.executable, "-c", "from hopnet.course.cli import main; main()", "course"]
PLATFORMS = ["moodle", "canvas"]
ASSIGNMENTS = NOTEBOOKS / "assignments"


def run(folder: Path, label: str, *words: object) -> None:
    began, before = time.perf_counter(), sum(os.times()[2:4])
    done = subprocess.run([*HOPNET, *map(str, words)], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    row(label, f"{time.perf_counter() - began:.1f}", f"{sum(os.times()[2:4]) - before:.1f}")


def notebook(source: dict, handout: dict, id: str, rng: random.Random) -> tuple[str, float]:
    """A student's file, and its points if each written answer gets 1."""
    cells, points, answered = [], 0.0, False
    for given, full in zip(handout["cells"], source["cells"], strict=True):
        kind, text = given["metadata"].get("nbgrader", {}), "".join(given["source"])
        if kind.get("solution") and (answered := rng.random() < 0.7):
            text = "".join(full["source"]) + f"\n# by {id}."
        if kind.get("grade") and answered:
            points += 1 if kind.get("solution") else kind["points"]
        cells.append(given | {"source": text.replace('sign("")', f'sign("{id}")')})
    return json.dumps(handout | {"cells": cells}), points


def sent_as(n: int, platform: str) -> str:
    if platform == "moodle":
        return f"Family{n} Given{n}_{7000 + n}_assignsubmission_file/work.ipynb"
    return f"family{n}given{n}_{500 + n}_9{n}_work.ipynb"


def lab(folder: Path, number: int, ids: list[str], platform: str) -> dict[str, float]:
    """Each student stops somewhere in the lab, and earns a point for each check up to there."""
    given, solved = (
        json.loads(next((NOTEBOOKS / kind).glob(f"{number:02}_*.ipynb")).read_bytes())
        for kind in ("", "solutions")
    )
    answers = {cell["id"]: cell for cell in solved["cells"] if cell["id"].startswith("answer-")}
    counted = [e.id for e in lab_exercises(number).values() if not e.optional]
    counted = [cell for id in counted if (cell := f"answer-{id.replace('.', '-')}") in answers]
    rng, totals = random.Random(number), {}
    with zipfile.ZipFile(folder / "download.zip", "w", zipfile.ZIP_DEFLATED) as download:
        for n, id in enumerate(ids):
            done = counted[: rng.randint(len(counted) // 2, len(counted))]
            cells = [answers[c["id"]] if c["id"] in done else c for c in given["cells"]]
            download.writestr(sent_as(n, platform), json.dumps(given | {"cells": cells}))
            totals[id] = float(len(done))
    run(folder, f"grade lab{number}", "grade", "course", f"lab{number}", "download.zip")
    return totals


def assignment(folder: Path, name: str, ids: list[str], platform: str) -> dict[str, float]:
    """Takes it from release to return, and gives the totals that it must have led to."""
    run(folder, f"release {name}", "release", "course", name)
    source, handout = (
        json.loads((folder / f"course/{step}/{name}/{name}.ipynb").read_bytes())
        for step in ("source", "release")
    )
    most = sum(cell["metadata"].get("nbgrader", {}).get("points", 0) for cell in source["cells"])
    rng, totals, owners = random.Random(name), {}, {}
    times = [["Identifier", "Full name", "ID number", "Last modified (submission)"]]
    with zipfile.ZipFile(folder / "download.zip", "w", zipfile.ZIP_DEFLATED) as download:
        for n, id in enumerate(ids):
            text, points = notebook(source, handout, id, rng)
            late = rng.random() < 0.1
            totals[id] = max(0, points - late * most / 10)
            download.writestr(path := sent_as(n, platform), text)
            owners[path.split("/")[0]] = id
            day = "Tuesday, 2" if late else "Monday, 1"
            times.append([f"Participant {7000 + n}", "", id, f"{day} March 2027, 9:30 PM"])
    with open(folder / "times.csv", "w", newline="") as file:
        csv.writer(file).writerows(times)
    with open(folder / "course/term.toml", "a") as file:
        file.write(f'[{name}]\ndue = "2027-03-01 23:59"\npenalty = 10\n')
    run(folder, f"grade {name}", "grade", "course", name, "download.zip")
    run(folder, f"mark {name}", "mark", "course", name, "--markers", "A,B,C")
    marks = []
    for path in sorted(folder.glob(f"course/marking/{name}/*.csv")):
        with open(path, encoding="utf-8-sig", newline="") as file:
            headings, *rows = csv.reader(file)
        with open(path, "w", encoding="utf-8", newline="") as file:
            filled = [[*line[:3], "1,0", "Say why.", *line[5:]] for line in reversed(rows)]
            csv.writer(file, delimiter=";").writerows([headings, *filled])
        marks += ["--marks", str(path)]
    run(folder, f"grade {name} --marks", "grade", "course", name, *marks)
    run(folder, f"grade {name} --times", "grade", "course", name, "--times", "times.csv")
    run(folder, f"return {name}", "return", "course", name)
    with zipfile.ZipFile(folder / f"course/return/{name}.zip") as returned:
        assert len(returned.namelist()) == len(ids)
        for path in returned.namelist():
            text, id = returned.read(path).decode(), owners[path.split("/")[0]]
            assert f"{round(totals[id], 4):g} of {most:g} points" in text, (id, totals[id])
            assert text.count("by s0") == text.count(f"by {id}.") > 0 and "HIDDEN" not in text, id
    return totals


def term(options: argparse.Namespace, platform: str) -> None:
    ids = [f"s{n:05}" for n in range(options.students)]
    header("Command", "Seconds", "Processor seconds")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(options.keep or scratch, platform).resolve()
        folder.mkdir(parents=True)
        lines = [f"{id},Given{n} Family{n},{500 + n}" for n, id in enumerate(ids)]
        (folder / "class.csv").write_text("\n".join(["student_id,name,canvas_id", *lines]))
        run(folder, "init", "init", "course", "--roster", "class.csv", "--from", ASSIGNMENTS)
        (folder / "course/term.toml").write_text('timezone = "Europe/Berlin"\n')
        run(folder, "check", "check", "course")
        due = {n: assignment(folder, n, ids, platform) for n in options.assignments}
        due |= {f"lab{n}": lab(folder, n, ids, platform) for n in options.labs}
        run(folder, "report", "report", "course")
        with open(folder / "course/grades/term.csv", encoding="utf-8-sig") as sheet:
            rows = {line["student_id"]: line for line in csv.DictReader(sheet)}
    for name, totals in due.items():
        assert all(abs(float(rows[id][name]) - totals[id]) < 1e-3 for id in ids), name
    print(f"\n{len(ids)} students, {platform}. Every total and returned file is right.\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--platforms", nargs="+", choices=PLATFORMS, default=PLATFORMS)
    names = sorted(path.stem for path in ASSIGNMENTS.glob("*.ipynb"))
    parser.add_argument("--assignments", nargs="*", default=names)
    parser.add_argument("--labs", nargs="*", type=int, default=[4])
    parser.add_argument("--keep", type=Path, help="a new folder to leave the courses in")
    options = parser.parse_args()
    for platform in options.platforms:
        term(options, platform)


if __name__ == "__main__":
    main()
