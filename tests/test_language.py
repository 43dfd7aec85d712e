"""The machinery of translation, on a made-up language and on a few words of Chinese."""

import base64
import io
import json
import os
import re
import shutil
import subprocess
import sys
import warnings

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest
from browser import chromium, jupyterlab, visit
from fontTools.ttLib import TTFont

from hopnet import show
from hopnet.course import catalogues
from hopnet.course.code_words import translated
from hopnet.course.pages import Page
from hopnet.files import DATA, NOTEBOOKS
from hopnet.language import LOCALE, speaking

ZH = LOCALE / "zh"


@pytest.mark.parametrize(
    ("text", "translation", "fault"),
    [
        ("It is $x_i$.", "它是 $x_j$。", "formula"),
        ("It holds 0.138 of them.", "它能存 0.183。", "number"),
        ("Call `hebb`.", "调用 `赫布`。", "name"),
        ("See [it](a.ipynb).", "见[这里](b.ipynb)。", "name"),
        ("Flips: {count}", "翻转：{次数}", "blank"),
        ("Flips: {count}", "翻转：{count}}", "blank"),
        ("**Note.** Text", "**注意。**文字", "will not render"),
        ("the **$N$ rule** is", "这**$N$ 法则**是", "will not render"),
        (r"**Note.** {a} of {b}, $x_\text{in}$", r"**注意**：{b} 中的 {a}，$x_\text{入}$", None),
    ],
)
def test_faults(text, translation, fault):
    found = catalogues.faults(text, translation)
    assert found and all(fault in each for each in found) if fault else not found


def test_code_changes_only_in_its_words():
    code = 'def f(x):\n    """Half."""\n    return f"half: {x / 2:.1f}"  # a note\n'
    code += 'plt.xscale("log")\ngenerator("half")'
    words = {"Half.": "一半", "half: {x / 2:.1f}": '"半"{x / 2:.1f}', "a note": "注"}
    with speaking("zh", lambda text: words.get(text, "错")):
        assert translated(code) == (
            'def f(x):\n    """一半"""\n    return f"\\"半\\"{x / 2:.1f}"  # 注\n'
            'plt.xscale("log")\ngenerator("half")'
        )


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_figure_lacks_no_glyph(lang, caplog):
    with speaking(lang, str), plt.rc_context(), warnings.catch_warnings():
        warnings.filterwarnings("error", "Glyph")
        show.patterns([np.ones(128)], ["数字八.png"])
        plt.gcf().suptitle(r"温度 $\beta$ (Hebb)" if lang == "zh" else "温度", weight="bold")
        plt.savefig(io.BytesIO())
        plt.close()
    assert not caplog.records


def test_english_figures_keep_their_look():
    def pixels():
        figure = plt.figure()
        figure.text(0.1, 0.5, "Energy −1")
        figure.text(0.1, 0.2, r"Load $\alpha$", weight="bold")
        figure.savefig(file := io.BytesIO(), format="raw")
        plt.close()
        return file.getvalue()

    with plt.rc_context({"font.family": "DejaVu Sans"}):
        before = pixels()
        show.lettering.use_fonts()
        assert pixels() == before


@pytest.mark.parametrize("text", ["# 能量", "# Energy"])
def test_a_page_carries_just_its_own_characters(tmp_path, text):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell(text)])
    nbformat.write(notebook, tmp_path / "own.ipynb")
    page = Page(tmp_path / "own.ipynb")
    fonts = re.findall(r"font/woff;base64,([^)]+)", page.html([page]))
    held = [set(map(chr, TTFont(io.BytesIO(base64.b64decode(f))).getBestCmap())) for f in fonts]
    assert held == ([] if text.isascii() else [set("能量")])


def test_jupyterlab_has_chinese_menus_and_the_font(tmp_path):
    loaded = "[...document.fonts].some(f => f.family.includes('Hopnet') && f.status == 'loaded')"
    with (
        chromium() as browser,
        jupyterlab(["lecture", "1", "--lang", "zh"], tmp_path) as server,
        visit(browser, server) as tab,
    ):
        tab.page.get_by_role("menuitem", name="文件").wait_for()
        tab.page.get_by_text(catalogues.words(ZH / "course.po")["▶ Present"]).first.wait_for()
        tab.page.wait_for_function(loaded)


def test_a_third_language_needs_only_catalogues(tmp_path):
    """A clone with one small lab, as a translator, a student and then an instructor use it."""
    for folder in ("hopnet", "notebooks/exercises"):
        shutil.copytree(NOTEBOOKS.parent / folder, tmp_path / folder)
    shutil.copytree(DATA / "hopnet-font", tmp_path / "data/hopnet-font")
    (locale := tmp_path / "notebooks/locale/xx").mkdir(parents=True)
    (source := tmp_path / "notebooks/src/00_start_here.py").parent.mkdir()
    source.write_text(
        "# %% [markdown]\n# # Lab 0. Hello\n\n"
        "# %%\nimport numpy as np\nfrom hopnet.course import check, hint\n\n"
        '# %% exercise="0.1"\n\n# %%\nhint("0.1")\n'
    )

    def run(*words, cwd=tmp_path):
        env = os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"}
        done = subprocess.run([sys.executable, "-c", *words], cwd=cwd, env=env, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    def hopnet(*words):
        return run("from hopnet.course.cli import main; main()", *words)

    assert "missing: '# Lab 0. Hello'" in hopnet("build")
    for path in locale.glob("*.po"):
        catalogue = catalogues.read(path)
        for message in list(catalogue)[1:]:
            message.string = f"{message.id} ʘ"
        catalogues.write(path, catalogue, "xx")
    assert "to mend" not in hopnet("build", "--lang", "xx")
    solved = nbformat.read(tmp_path / "notebooks/xx/solutions/00_start_here.ipynb", 4)
    assert "ʘ" in solved.cells[0].source and "ʘ" in str(solved.cells[-1].outputs)

    hopnet("lab", "labs", "--copy-only")
    lab = tmp_path / "labs/00_start_here.ipynb"
    lab.write_bytes(lab.read_bytes().replace(b"raise NotImplementedError", b"return 4711"))
    for options in (["--lang", "xx"], []):
        assert "ʘ" in hopnet("lab", "labs", "--copy-only", *options)
        cells = nbformat.read(lab, 4).cells
        assert "ʘ" in cells[0].source and json.dumps(cells).count("return 4711") == 1
    (friend := tmp_path / "friend").mkdir()
    assert "ʘ" in run(
        f"{cells[1].source}\nimport hopnet\nprint(hopnet.language.tr('Labs'))", cwd=friend
    )
    hopnet("lab", "labs", "--copy-only", "--lang", "en")
    assert "ʘ" not in lab.read_text("utf-8") and "return 4711" in lab.read_text("utf-8")

    hopnet("export", "--lang", "xx")
    assert '<html lang="xx">' in (tmp_path / "hopnet-pages/index.html").read_text("utf-8")

    source.write_text(source.read_text().replace("Hello", "Hello again"))
    assert "outdated: '# Lab 0. Hello again'" in hopnet("build", "--lang", "xx")
    built = nbformat.read(tmp_path / "notebooks/xx/00_start_here.ipynb", 4)
    assert built.cells[0].source == "# Lab 0. Hello again"
    assert "Hello ʘ" in (locale / "00_start_here.po").read_text("utf-8")
