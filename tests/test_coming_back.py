"""A student's folder over several evenings, with real kernels."""

import json
import os
from contextlib import contextmanager

import pytest
from jupyter_client.manager import start_new_kernel

from hopnet.course.copies import copy_labs

SET_UP = "import numpy as np\nfrom hopnet.course import *\nmine = MyWork(0)"
RIGHT = 'def distance(x, y):\n    return sum(x != y)\n\ncheck("0.1", distance)'


@contextmanager
def evening(folder, notebook="00_start_here.ipynb"):
    """Gives a function that runs a cell as JupyterLab does, and returns all that it shows."""
    environment = os.environ | {"JPY_SESSION_NAME": str(folder / notebook)}
    manager, client = start_new_kernel(cwd=str(folder), env=environment, startup_timeout=120)

    def run(source, cell="answer"):
        content = {"code": source, "silent": False, "stop_on_error": False}
        request = client.session.msg("execute_request", content, metadata={"cellId": cell})
        client.shell_channel.send(request)
        shown = ""
        while True:
            message = client.get_iopub_msg(timeout=120)
            said = message["content"]
            if message["parent_header"].get("msg_id") == request["header"]["msg_id"]:
                if said.get("execution_state") == "idle":
                    return shown
                shown += said.get("text", "") + said.get("data", {}).get("text/plain", "")

    try:
        run(SET_UP, "set-up")
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    with evening(tmp_path_factory.mktemp("labs")) as run:
        yield run


@pytest.mark.parametrize(
    "before, after, cure",
    [
        ("def distance", "def distanse", "looks for `distance`"),
        ("y):", "y)", "Mend line 1"),
        ("    return", "return", "Mend line 2"),
        ("(x, y)", "(x，y)", "`，` where Python needs `,`"),
        ("(x != y)", "（x != y）", "`（` where Python needs `(`"),
        ("def ", "1 / 0\ndef ", "before its check"),
    ],
)
def test_a_broken_cell_takes_its_pass_back(run, before, after, cure):
    assert "✅" in run(RIGHT)
    shown = run(RIGHT.replace(before, after))
    assert "❌" in shown and "✅" not in shown and cure in shown
    assert "❌ | 0.1" in run("summary(0)", "end")
    assert "has not passed" in run("mine.distance(np.ones(1), np.ones(1))", "use")


def test_a_misspelt_value_takes_its_pass_back(run):
    name = run("from hopnet.course.exercise import find; print(find('0.3').name)", "ask").strip()
    assert "✅" in run(f'{name} = 102\ncheck("0.3", {name})', "value")
    assert "❌" in run(f'x{name} = 5\ncheck("0.3", {name})', "value")


def test_an_answer_may_be_checked_from_another_cell_and_again(run):
    assert "✅" in run(RIGHT)
    for _ in range(2):
        assert "✅" in run('print(1)\ncheck("0.1", distance)', "elsewhere")


@pytest.mark.parametrize("top", ["def distanse(x, y):\n    return 0", "def distance(x, y)\n    0"])
def test_a_cell_that_was_split_takes_its_pass_back(run, top):
    definition, check = RIGHT.split("\n\n")
    run(definition, "top")
    assert "✅" in run(check, "bottom")
    assert "❌" in run(top, "top")
    assert "✅" not in run(check, "bottom")


@pytest.mark.parametrize("cell", ["answer", "pasted", None])
def test_a_misspelt_copy_does_not_pass_on_the_old_function(run, cell):
    run(RIGHT)
    assert "✅" in run(RIGHT, "duplicate")
    assert "looks for `distance`" in run(RIGHT.replace("def distance", "def distnce"), cell)


def test_a_variation_beside_an_answer_leaves_its_pass(run):
    run(RIGHT)
    assert run("def distance2(x, y):\n    return 0", "trial") == ""
    assert "✅" in run('check("0.1", distance)', "elsewhere")


def test_a_pass_lasts_only_while_its_helpers_are_right(run):
    helper = "def differ(x, y):\n    return x != y"
    run(helper, "helper")
    assert "✅" in run(RIGHT.replace("x != y", "differ(x, y)"))
    assert run(helper + "  # the same", "helper") == ""
    assert "✅ | 0.1" in run("summary(0)", "end")
    assert "❌ **0.1" in run(helper.replace("!=", "=="), "helper")
    assert "has not passed" in run("mine.distance(np.ones(1), np.ones(1))", "use")


def test_a_letter_without_quotes_is_told_so(run):
    assert 'in quotes: `"b"`' in run('check("1.a", b)', "question")


def test_passes_outlast_the_kernel_and_an_open_lab_is_left_alone(tmp_path):
    list(copy_labs(tmp_path))
    with evening(tmp_path) as run:
        run(RIGHT)
        for lab in tmp_path.glob("0[01]_*.ipynb"):  # as if made by an earlier release
            notebook = json.loads(lab.read_bytes())
            del notebook["cells"][1], notebook["metadata"]["hopnet"]["cells"][1]
            lab.write_text(json.dumps(notebook))
        before = (tmp_path / "00_start_here.ipynb").read_bytes()
        waiting, updated = copy_labs(tmp_path)
        assert "is open" in waiting and "added: 1" in updated
        assert (tmp_path / "00_start_here.ipynb").read_bytes() == before
    assert ["added: 1" in line for line in copy_labs(tmp_path)] == [True]
    with evening(tmp_path) as run:
        assert "✅ | 0.1" in run("summary(0)")
        assert "run exercise 0.1 again" in run("mine.distance(np.ones(1), np.ones(1))")
