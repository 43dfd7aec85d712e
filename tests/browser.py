"""Real JupyterLab, started by a hopnet command on loopback, in the system's Chromium."""

import html
import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

PATIENCE = 120  # seconds before a wait counts as a hang
PANEL = "jupyterapp.shell.currentWidget"


@dataclass
class Server:
    url: str  # without a final slash
    token: str
    first_page: str  # what the command would have opened in a browser
    log: Path


def _chromium_path():
    return shutil.which("chromium") or pytest.skip("Needs chromium on the PATH.")


@contextmanager
def jupyterlab(words, home):
    """Run `hopnet WORDS` in the folder `home`, which also takes all of Jupyter's own files."""
    _chromium_path()  # with no browser, start nothing
    own = Path(home) / ".jupyter-files"
    own.mkdir(parents=True, exist_ok=True)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    env = os.environ | {name: str(own / name) for name in folders}
    env["JUPYTER_TOKEN"] = token = secrets.token_hex(16)
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"]
    command = [Path(sys.executable).with_name("hopnet"), *words, "--", *options]
    log, runtime = own / "log", own / "JUPYTER_RUNTIME_DIR"
    with open(log, "w") as file:
        process = subprocess.Popen(
            [*command, "--expose-app-in-browser"],
            cwd=home,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=file,
            stderr=file,
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while "is running at" not in log.read_text("utf-8", "replace") or not any(
            runtime.glob("*-open.html")
        ):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text(
                "utf-8", "replace"
            )
            time.sleep(0.05)
        time.sleep(0.1)
        url = json.loads(max(runtime.glob("jpserver-*.json"), key=os.path.getmtime).read_bytes())[
            "url"
        ]
        opener = max(runtime.glob("*-open.html"), key=lambda path: "file-to-run" in path.name)
        first_page = html.unescape(re.search(r'href="(http[^"]+)"', opener.read_text("utf-8"))[1])
        yield Server(url.rstrip("/"), token, first_page, log)
    finally:
        process.terminate()  # JupyterLab stops its kernels
        try:
            process.wait(30)
        finally:
            process.kill()


@contextmanager
def chromium():
    """A browser that can look up no name, so a stray request is seen but goes nowhere."""
    path = _chromium_path()
    offline = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=offline)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def visit(browser, server, notebook=None, size=(1280, 720)):
    """A tab on `notebook`, or on the command's own first page. Fails if the page misbehaved."""
    context = browser.new_context(viewport={"width": size[0], "height": size[1]})
    context.set_default_timeout(1000 * PATIENCE)
    try:
        tab = Tab(context.new_page(), server)
        named = f"{server.url}/lab/tree/{notebook}?reset&token={server.token}"
        tab.page.goto(named if notebook else server.first_page)
        tab.wait_for_kernel()
        yield tab
        tab.assert_quiet()
        tab.page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
    finally:
        context.close()


class Tab:
    def __init__(self, page, server):
        self.page, self.page_errors, self.outside = page, [], []
        own = (f"{server.url}/", f"ws{server.url[4:]}/", f"blob:{server.url}/", "data:")

        def note(request):
            if not request.url.startswith(own):
                self.outside.append(request.url)

        page.context.on("request", note)
        page.on("websocket", note)
        page.on("pageerror", lambda error: self.page_errors.append(error.stack or error.message))

    def assert_quiet(self):
        """No uncaught error in the page, and no request elsewhere, since the last call."""
        # JupyterLab 4.5 leaves this error of its own when a kernel restarts.
        found = [e for e in self.page_errors if "future for debug_request" not in e] + self.outside
        self.page_errors, self.outside = [], []
        assert not found, found

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, arguments],
        )

    def wait_for_kernel(self):
        kernel = f"window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"({kernel})?.status == 'idle'", polling=50)
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def open(self, notebook):
        """Close the notebook in view without saving, stop its kernel, and open another."""
        self.page.evaluate(
            f"""async () => {{
                const panel = {PANEL};
                await panel.sessionContext.shutdown();
                panel.dispose();
            }}"""
        )
        self.command("docmanager:open", path=notebook)
        self.page.wait_for_function(f"{PANEL}?.context?.path == {json.dumps(notebook)}")
        self.wait_for_kernel()

    def theme(self, name):
        """Switch to the "Dark" or the "Light" theme."""
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.locator(f'body[data-jp-theme-name="JupyterLab {name}"]').wait_for(
            state="attached"
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def run_all(self):
        """Run every cell, and from now on note what the kernel raises in answer to a widget."""
        self.page.evaluate(
            f"""() => {{
                window.kernelErrors = [];
                {PANEL}.sessionContext.iopubMessage.connect((_, {{parent_header, content}}) => {{
                    const bad = content.ename || content.name == "stderr";
                    if (bad && parent_header.msg_type == "comm_msg")
                        kernelErrors.push(JSON.stringify(content));
                }});
            }}"""
        )
        self.command("notebook:run-all-cells")

    def cells(self):
        return self.page.evaluate(f"{PANEL}.content.model.toJSON().cells")

    def errors(self):
        """What cells raised or wrote to stderr, and what any widget shows as a failure."""
        outputs = [output for cell in self.cells() for output in cell.get("outputs", [])]
        raised = [f"{o['ename']}: {o['evalue']}" for o in outputs if "ename" in o]
        written = [o["text"] for o in outputs if o.get("name") == "stderr"]
        shown = self.page.locator(".hopnet-failed + .hopnet-status").all_text_contents()
        return raised + written + shown + self.page.evaluate("window.kernelErrors ?? []")

    def cell(self, index):
        """Scroll to a cell, which JupyterLab may not have drawn before, and locate it."""
        self.page.evaluate(f"{PANEL}.content.scrollToItem({index}, 'start')")
        return self.page.locator(f'.jp-Cell[data-windowed-list-index="{index}"]:visible')

    def widgets(self):
        """Scroll to each of hopnet's widgets in turn, and yield its name and its locator."""
        for index, cell in enumerate(self.cells()):
            bundles = [output.get("data", {}) for output in cell.get("outputs", [])]
            for k, data in enumerate(
                d for d in bundles if "hopnet-still" in str(d.get("text/html"))
            ):
                widget = self.cell(index).locator(".hopnet-widget").nth(k)
                widget.locator(".hopnet-picture > svg").wait_for()
                widget.evaluate("node => node.scrollIntoView({block: 'center'})")
                yield re.match("<(.*) widget", "".join(data["text/plain"]))[1], widget
