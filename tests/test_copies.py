"""Corrections reach a copy, and nothing that its owner wrote is lost."""

import errno
import json
import re
from copy import deepcopy
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from hopnet.course.cli import main
from hopnet.course.ledger import Ledger
from hopnet.course.merge import listing, merge
from hopnet.files import NOTEBOOKS

LAB = "02_run_rules.ipynb"


def cell(id, source=None, **metadata):
    made = {"cell_type": "code", "id": id, "metadata": metadata, "source": source or id}
    return made | {"outputs": [], "execution_count": None}


def built(*cells):
    made = {"nbformat": 4, "nbformat_minor": 5, "cells": deepcopy(list(cells))}
    return made | {"metadata": {"hopnet": {"cells": listing(made)}}}


def texts(notebook):
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    return [re.sub(r"\A# This corrects.*\n", "", source) for source in sources]


def run_all(notebook):
    names = {}
    for each in notebook["cells"]:
        exec(each["source"] * (each["cell_type"] == "code"), names)
    return names


def lab(folder):
    result = CliRunner().invoke(main, ["lab", str(folder), "--copy-only"])
    return result.output.splitlines()


def files(folder):
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.rglob("*") if p.is_file()}


def test_each_kind_of_cell():
    copy = built(*map(cell, ["a", "gone", "edited", "answer-1-1", "answer-1-2", "deleted", "z"]))
    for number in (2, 3, 4):
        copy["cells"][number]["source"] += " mine"
    copy["cells"][5] = cell("note")
    fresh = built(
        *(cell("a", "A"), cell("new"), cell("edited", "EDITED"), cell("answer-1-1", "STUB")),
        *(cell("deleted"), cell("z")),
    )
    merged, changes = merge(copy, fresh)
    assert texts(merged) == [
        *("A", "new", "edited mine", "EDITED", "answer-1-1 mine", "answer-1-2 mine", "note", "z")
    ]
    assert changes == {"updated": 1, "added": 1, "removed": 1, "beside": 1}
    assert merged["cells"][5]["metadata"]["tags"] == ["raises-exception"]
    fresh["cells"][2]["source"] = "AGAIN"
    assert texts(merge(merged, built(*fresh["cells"]))[0])[2:4] == ["edited mine", "AGAIN"]


@pytest.mark.parametrize("edit", ["comment", "merge", "delete"])
def test_later_cells_get_the_corrected_code(edit):
    copy = built(cell("a", "n = [1]"), cell("b", "total = n[0]"))
    copy["cells"][:1] = {
        "comment": [cell("a", "n = [1]  # mine")],
        "merge": [cell("77", "n = [1]\n\nimport time")],
        "delete": [],
    }[edit]
    merged, _ = merge(copy, built(cell("a", "n = 2"), cell("b", "total = n + 1")))
    assert run_all(merged)["total"] == 3


def test_a_correction_is_corrected_again_after_their_version_is_deleted():
    copy = built(cell("a", "n = 1"))
    copy["cells"][0]["source"] += "  # mine"
    copy, _ = merge(copy, built(cell("a", "n = 2")))
    del copy["cells"][0]
    assert texts(merge(copy, built(cell("a", "n = 3")))[0]) == ["n = 3"]


def test_their_own_code_keeps_the_names_that_it_reads():
    copy = built(cell("a", "import math"), cell("b", "valleys = math.e"), cell("c", "spare = 1"))
    copy["cells"].append(cell("77", "def show():\n    return valleys"))
    merged, _ = merge(copy, built(cell("a", "import os"), cell("b", "attractors = 3")))
    names = run_all(merged)
    assert (round(names["show"](), 2), names["attractors"]) == (2.72, 3) and "spare" not in names


def test_a_started_exercise_is_shown_its_new_task_only():
    stub = 'def f(x):\n    """{}"""\n    raise NotImplementedError  # {}'.format
    copy = built(cell("answer-1-1", stub("Twice x.", "a")))
    copy["cells"][0]["source"] = answer = 'def f(x):\n    """Twice x."""\n    return 2 * x'
    assert texts(merge(copy, built(cell("answer-1-1", stub("Twice x.", "b"))))[0]) == [answer]
    merged, _ = merge(copy, built(cell("answer-1-1", stub("Half x.", "a"))))
    assert "Half x." in texts(merged)[0] and run_all(merged)["f"](3) == 6


def test_a_byte_order_mark_is_taken_off(tmp_path):
    lab(tmp_path)
    solved = tmp_path / "solutions" / LAB
    solved.write_bytes(b"\xef\xbb\xbf" + solved.read_bytes())
    assert "solutions/earlier/02_run_rules-1.ipynb" in lab(tmp_path)[0]
    nbformat.validate(nbformat.read(solved, 4))


def test_a_lecturer_keeps_their_order_and_their_slides():
    slide = {"slideshow": {"slide_type": "slide"}}
    copy = built(*(cell(id, **slide) for id in "abc"))
    copy["cells"].reverse()
    copy["cells"][0]["metadata"] = {"slideshow": {"slide_type": "skip"}}
    copy["cells"][2]["source"] = "mine"
    merged, _ = merge(copy, built(*(cell(id, id.upper(), **slide) for id in "abnc")))
    shown = [
        c["source"] for c in merged["cells"] if c["metadata"]["slideshow"] == slide["slideshow"]
    ]
    assert shown == ["B", "N", "mine"]


def test_cells_that_lost_their_ids_are_known_by_their_text():
    copy = built(cell("a"), cell("answer-1-1", 'x = ...\ncheck("1.1", x)'))
    copy["cells"][1]["source"] = answer = 'x = 1\ncheck("1.1", x)'
    for each in copy["cells"]:
        del each["id"]
    fresh = built(cell("a", "A"), cell("answer-1-1", "stub"))
    assert texts(merge(copy, fresh)[0]) == ["A", answer]


@settings(max_examples=200)
@given(st.randoms(use_true_random=False))
def test_nothing_written_is_lost_over_three_releases(random):
    def release(number):
        ids = random.sample(["a", "b", "c", "d", "answer-1-1", "answer-1-2"], random.randint(1, 6))
        return built(*(cell(id, id + str(number) * random.randint(0, 1)) for id in ids))

    copy = release(0)
    for number in range(1, 4):
        cells = copy["cells"]
        for k in range(random.randint(0, 3)):
            place, words = random.randrange(len(cells) + 1), f"mine {number} {k}"
            id = random.choice([f"own{number}{k}", None, *(c["id"] for c in cells[:1])])
            cells[place : place + random.randint(0, 1)] = [cell(id, words)]
            random.choice(cells)["source"] = words + " again"
        if random.random() < 0.3:
            random.shuffle(cells)
        written, fresh = [t for t in texts(copy) if t.startswith("mine")], release(number)
        copy, _ = merge(copy, fresh)
        assert sorted(t for t in texts(copy) if t.startswith("mine")) == sorted(written)
        assert len({c["id"] for c in copy["cells"]}) == len(copy["cells"])
        assert texts(merge(copy, fresh)[0]) == texts(copy)


def test_a_folder_of_release_0_1_0_migrates_once(tmp_path):
    old = json.loads((Path(__file__).parent / "stored/lab-0.1.0.json").read_bytes())
    place = next(n for n, text in enumerate(texts(old)) if 'check("2.2"' in text)
    answer = old["cells"][place]
    answer["source"] = 'def update(w, t, x, i):\n    return "我的"\n\ncheck("2.2", update)'
    tick = {"text/plain": ["✅ **2.2 One step: passed.**"]}
    answer["outputs"] = [{"output_type": "display_data", "data": tick, "metadata": {}}]
    old["cells"].insert(place + 1, cell("3f2a-77", "# a note"))
    (tmp_path / LAB).write_text(before := json.dumps(old))

    assert any(line.startswith(f"{LAB} is up to date") for line in lab(tmp_path))
    nbformat.validate(now := nbformat.read(tmp_path / LAB, 4))
    fresh = nbformat.read(NOTEBOOKS / LAB, 4)
    place = [c.id for c in fresh.cells].index("answer-2-2")
    ours = texts(fresh)
    now.cells = [c for c in now.cells if c.id != "answer-2-2-corrected"]
    assert texts(now) == [*ours[:place], answer["source"], "# a note", *ours[place + 1 :]]
    assert (tmp_path / "earlier/02_run_rules-1.ipynb").read_text() == before
    assert Ledger(tmp_path).statuses(2) == {"2.2": "passed"}
    settled = files(tmp_path)
    assert len(lab(tmp_path)) == 1 and files(tmp_path) == settled


def test_a_missing_lab_is_added_and_a_cut_one_set_aside(tmp_path):
    lab(tmp_path)
    whole = (NOTEBOOKS / LAB).read_bytes()
    (tmp_path / LAB).write_bytes(whole[:20_000])
    (tmp_path / "00_start_here.ipynb").unlink()
    new, damaged, _ = lab(tmp_path)
    assert "is new" in new and "earlier/02_run_rules-1.ipynb" in damaged
    assert (tmp_path / LAB).read_bytes() == whole
    assert (tmp_path / "earlier/02_run_rules-1.ipynb").read_bytes() == whole[:20_000]


def test_someone_elses_notebook_is_left_alone(tmp_path):
    (tmp_path / LAB).write_text(own := nbformat.writes(nbformat.v4.new_notebook()))
    assert any("left alone" in line for line in lab(tmp_path))
    assert (tmp_path / LAB).read_text() == own


@pytest.mark.parametrize("writes", range(4))
def test_a_full_disk_leaves_only_whole_files(tmp_path, monkeypatch, writes):
    old = (Path(__file__).parent / "stored/lab-0.1.0.json").read_bytes()
    (tmp_path / LAB).write_bytes(old)
    write, room = Path.write_bytes, iter(range(writes))

    def filling(path, content):
        if next(room, None) is None:
            write(path, content[:100])
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, content)

    monkeypatch.setattr(Path, "write_bytes", filling)
    assert "No space left" in lab(tmp_path)[-1]
    assert (tmp_path / LAB).read_bytes() == old
    assert all(json.loads(content) for content, _ in files(tmp_path).values())
