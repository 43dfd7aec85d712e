"""Starting a fresh, confined Python for each notebook, and watching it from outside."""

import json
import os
import shutil
import site
import socket
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Any

import psutil
from click import ClickException

from ..saving import replace
from . import bubblewrap
from .limits import DIED, MEMORY, OUT_OF_MEMORY, OUT_OF_TIME, THREADS, WRITABLE

REPLY_LIMIT = 32 * 2**20  # bytes
START_LIMIT = 300  # seconds
TICK = 0.25  # seconds between looks at a kernel


class Stopped(Exception):
    """The kernel is of no more use. The argument says why."""


class Kernel:
    def __init__(self, process: psutil.Process, requests: IO[bytes], replies: IO[bytes]) -> None:
        self.process, self.requests, self.replies = process, requests, replies
        self.cleanup = ExitStack()
        self._watched = time.monotonic()
        self._empty, self._largest, self._computed = 0, 0, 0.0
        self.spent = 0.0  # seconds of computing, and of sleep while it had work to do

    def start(self, student: str, files: Path, has_tests: bool) -> None:
        self.ask({"student": student, "files": str(files), "has_tests": has_tests}, START_LIMIT)
        self._watch(0)
        self._empty, self.spent = self._largest, 0.0

    def ask(self, request: dict[str, Any], seconds: float) -> dict[str, Any]:
        """The reply is JSON, and no more to be trusted than the code that has run so far."""
        lines: list[bytes] = []

        def talk() -> None:
            with suppress(OSError, ValueError):
                self.requests.write(json.dumps(request).encode() + b"\n")
                self.requests.flush()
                lines.append(self.replies.readline(REPLY_LIMIT))

        allowed = self.spent + seconds
        thread = threading.Thread(target=talk, daemon=True)
        thread.start()
        while thread.is_alive():
            thread.join(TICK)
            if thread.is_alive() or time.monotonic() - self._watched > TICK:
                self._watch(TICK * thread.is_alive())
            if self.spent > allowed:
                raise Stopped(OUT_OF_TIME)
        with suppress(IndexError, ValueError, RecursionError):
            if isinstance(reply := json.loads(lines[0]), dict):
                return reply
        raise Stopped(DIED)

    def is_crowded(self) -> bool:
        """Whether the code so far holds on to half the memory that it may have."""
        self._watch(0)
        return self._largest - self._empty > MEMORY / 2

    def close(self) -> None:
        for process in self._family():
            with suppress(psutil.Error):
                process.kill()
        with suppress(OSError):
            self.cleanup.close()

    def _family(self) -> list[psutil.Process]:
        try:
            return [self.process, *_descendants(self.process)]
        except psutil.Error:
            return []

    def _watch(self, waited: float) -> None:
        """The limits that the kernel sets itself hold for each process, and not for their sum.

        Sleep is counted in looks, and not by the clock, which runs on while we are suspended.
        """
        before, used, threads, computed = self._watched, 0, 0, 0.0
        self._watched, self._largest = time.monotonic(), 0
        for process in self._family():
            with suppress(psutil.Error), process.oneshot():
                self._largest = max(self._largest, process.memory_info().vms)
                used += process.memory_info().rss
                threads += process.num_threads()
                computed += sum(process.cpu_times()[:4])
                if sys.platform == "linux" and process.status() == psutil.STATUS_RUNNING:
                    waited = 0  # for a core at most
        # No more than the cores can have done: Wine reports our own time as that of any process.
        most = (self._watched - before) * (os.cpu_count() or 1)
        self.spent += max(min(computed - self._computed, most), waited)
        self._computed = computed
        if used > MEMORY or threads > THREADS:
            raise Stopped(OUT_OF_MEMORY)


def _descendants(process: psutil.Process) -> list[psutil.Process]:
    """psutil reads about every process of the machine. Linux has a list, which is far quicker."""
    lists = list(Path(f"/proc/{process.pid}/task").glob("*/children"))
    if not lists:
        return process.children(recursive=True)
    found = []
    for file in lists:
        with suppress(OSError):
            for pid in file.read_text().split():
                with suppress(psutil.Error):
                    found += [child := psutil.Process(int(pid)), *_descendants(child)]
    return found


class Sandbox(ExitStack):
    """A source of kernels. Each starts with a copy of the folder `files`, and nothing else."""

    def __init__(self, private: Iterable[Path], confined: bool = True) -> None:
        super().__init__()
        if confined and not (sys.platform == "linux" and shutil.which("bwrap")):
            raise _refusal("bubblewrap (bwrap) was not found")
        self.mode = "forks" if confined else "unconfined"
        self.closed = False
        self._kernels: set[Kernel] = set()
        self._shared = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self._log = self.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        self._inside = Path(bubblewrap.SHARED) if confined else self._shared
        self._bwrap = bubblewrap.command(self._shared, private) if confined else []
        self.files = self._shared / "files"
        self.files.mkdir()
        _copy_font_cache(self._shared / "fonts")
        if confined:  # it warms up while the caller goes on
            self._control, theirs = socket.socketpair()
            with theirs:
                server = self._spawn(WRITABLE[0], theirs, subprocess.DEVNULL)
            self.callback(server.wait)
            self.callback(server.kill)
            self.enter_context(self._control)
        self.callback(self.stop)

    def provide(self, files: Mapping[Path, Path]) -> None:
        """Make copies of these, under their keys, all that later kernels start with."""
        shutil.rmtree(self.files)
        self.files.mkdir()
        for name, file in files.items():
            replace(self.files / name, file.read_bytes())

    def check(self) -> None:
        """Refuse unless a kernel starts. Where forks cannot be isolated, each starts afresh."""
        try:
            self.release(self.kernel("check"))
        except ClickException as error:
            if self.mode == "unconfined":
                raise
            if self.mode == "confined":
                raise _refusal(error.message) from None
            self.mode = "confined"
            self.check()

    def kernel(self, student: str, has_tests: bool = False) -> Kernel:
        kernel, cause = None, "grading was stopped"
        try:
            if not self.closed:
                self._kernels.add(kernel := self._fork() if self.mode == "forks" else self._fresh())
                kernel.start(student, self._inside / "files", has_tests)
                if self.closed:  # in the meantime
                    raise Stopped(DIED)
                return kernel
        except (Stopped, OSError, psutil.Error) as error:
            cause = repr(error)
            if kernel:
                self.release(kernel)
        self._log.seek(0)
        said = self._log.read().decode(errors="replace").strip().rpartition("\n")[2]
        raise ClickException(f"Python did not start for grading ({said or cause})")

    def release(self, kernel: Kernel) -> None:
        self._kernels.discard(kernel)
        kernel.close()

    def stop(self) -> None:
        self.closed = True
        for kernel in list(self._kernels):
            self.release(kernel)

    def _fork(self) -> Kernel:
        ours, theirs = socket.socketpair()
        with ours:
            ours.setsockopt(socket.SOL_SOCKET, socket.SO_PASSCRED, 1)
            with theirs:
                socket.send_fds(self._control, [b"!"], [theirs.fileno()])
            ours.settimeout(START_LIMIT)
            greeting, attached, _, _ = ours.recvmsg(1, socket.CMSG_SPACE(12))
            ours.settimeout(None)
            if not greeting:
                raise Stopped(DIED)
            process = psutil.Process(struct.unpack("3i", attached[0][2])[0])
            kernel = Kernel(process, ours.makefile("wb"), ours.makefile("rb"))
        kernel.cleanup.enter_context(kernel.requests)
        kernel.cleanup.enter_context(kernel.replies)
        return kernel

    def _fresh(self) -> Kernel:
        with ExitStack() as cleanup:
            scratch = WRITABLE[0]
            if self.mode == "unconfined":
                folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
                scratch = cleanup.enter_context(folder)
            child = self._spawn(scratch, subprocess.PIPE, subprocess.PIPE)
            assert child.stdin and child.stdout
            kernel = Kernel(psutil.Process(child.pid), child.stdin, child.stdout)
            cleanup.callback(child.wait)
            kernel.cleanup = cleanup.pop_all()
        return kernel

    def _spawn(self, scratch: str, stdin: Any, stdout: Any) -> subprocess.Popen[bytes]:
        environment = {
            **({} if self._bwrap else os.environ),
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.defpath]),
            "PYTHONPATH": str(bubblewrap.PACKAGE.parent),
            "PYTHONUSERBASE": site.getuserbase(),
            "HOME": scratch,
            "TMPDIR": scratch,
            "IPYTHONDIR": scratch,
            "MPLCONFIGDIR": os.path.join(scratch, "matplotlib"),
            "LANG": "C.UTF-8",
            "OPENBLAS_NUM_THREADS": "1",
            "OMP_NUM_THREADS": "1",
        }
        # The server keeps one capability, within the sandbox, to make each fork's namespaces.
        rights = ["--cap-add", "CAP_SYS_ADMIN"] if self.mode == "forks" else []
        worker = ["-m", f"{__package__}.worker", self.mode, str(self._inside / "fonts")]
        return subprocess.Popen(
            [*self._bwrap, *rights, sys.executable, *worker],
            stdin=stdin,
            stdout=stdout,
            stderr=self._log,
            env=environment,
            cwd=None if self._bwrap else scratch,
            start_new_session=True,
        )


def _copy_font_cache(folder: Path) -> None:
    """Spares matplotlib a search for fonts each time that it is imported in the sandbox."""
    import matplotlib

    folder.mkdir()
    for file in Path(matplotlib.get_cachedir()).glob("fontlist-*.json"):
        shutil.copy(file, folder)


def _refusal(reason: str) -> ClickException:
    return ClickException(
        f"Nothing was graded, because students' code cannot be confined here: {reason}.\n"
        + bubblewrap.HOW_TO_GET_IT
    )
