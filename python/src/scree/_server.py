"""The one Java process that serves all calls, over its standard streams."""

from __future__ import annotations

import atexit
import contextlib
import json
import os
import queue
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from typing import IO, Any

from scree import _launch

MARK = b"\x1e"
GRACE_SECONDS = 3  # For a stopped command to remove its half-written files.
READ_AT_START = re.compile(r"(SCREE|JAVA|ROS|AMENT)_.*|PATH|TMPDIR")


class ScreeError(RuntimeError):
    """Scree could not do what was asked. The message says why, and what to do."""


class Server:
    def __init__(self) -> None:
        self.environment = _relevant_environment()
        # In a session of its own it is spared Ctrl-C. Its folder is one that is never removed.
        self.process = subprocess.Popen(
            [*_launch.START, "--serve"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
            cwd="/",
            env=self._absolute(_launch.environment()),
            start_new_session=True,
        )
        self.replies: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
        threading.Thread(target=self._listen, args=(self.process.stdout,), daemon=True).start()

    @staticmethod
    def _absolute(environment: dict[str, str]) -> dict[str, str]:
        folders = {"SCREE_DEPLOY", "SCREE_ETC", "SCREE_CACHE", "TMPDIR", "JAVA_HOME"}
        return {name: os.path.abspath(text) if name in folders and text else text for name, text in environment.items()}

    def _listen(self, output: IO[bytes]) -> None:
        with output, open(output.fileno(), "rb", closefd=False) as lines:
            for line in lines:
                stray, marked, reply = line.partition(MARK)
                if stray:
                    self.replies.put({"err": stray.decode(errors="replace")})
                if marked and reply.endswith(b"\n"):
                    self.replies.put(json.loads(reply))
        self.replies.put({"status": None})

    def is_fit(self) -> bool:
        return self.process.poll() is None and self.environment == _relevant_environment()

    def run(self, arguments: list[str], tell: Callable[[str], None]) -> tuple[int | None, str]:
        """The exit status, which is None if the process died, and the standard output."""
        interactive = sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)
        answer = []
        try:
            self._send(json.dumps({"arguments": arguments, "folder": os.getcwd(), "interactive": interactive}))
            while "status" not in (reply := self.replies.get()):
                answer.append(reply.get("out", ""))
                tell(reply.get("err", ""))
        except BaseException:
            self._stop_command()
            raise
        if reply["status"] is None:
            self.close()
        return reply["status"], "".join(answer)

    def _send(self, line: str) -> None:
        assert self.process.stdin
        with contextlib.suppress(BrokenPipeError), open(self.process.stdin.fileno(), "wb", closefd=False) as pipe:
            pipe.write(line.encode() + b"\n")

    def _stop_command(self) -> None:
        stopped = False
        try:
            self._send("stop")
            deadline = time.monotonic() + GRACE_SECONDS
            with contextlib.suppress(queue.Empty):
                while not stopped:
                    stopped = "status" in self.replies.get(timeout=max(0, deadline - time.monotonic()))
        finally:
            if not stopped:
                self.close()

    def close(self) -> None:
        """The end of its input ends it, which also holds when Python is killed."""
        assert self.process.stdin
        self.process.stdin.close()
        try:
            self.process.wait(GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()


_server: Server | None = None
_lock = threading.RLock()


def run(arguments: list[str], tell: Callable[[str], None]) -> tuple[int | None, str]:
    global _server
    with _lock:
        if _server is None or not _server.is_fit():
            stop()
            _server = Server()
        return _server.run(arguments, tell)


def stop() -> None:
    """Ends Scree's process and frees its memory. The next call starts a new one."""
    global _server
    server, _server = _server, None
    if server is not None:
        server.close()


def _relevant_environment() -> dict[str, str]:
    return {name: text for name, text in os.environ.items() if READ_AT_START.fullmatch(name)}


def _leave_to_parent() -> None:
    global _server, _lock
    if _server is not None and _server.process.stdin:
        _server.process.stdin.close()
        _inherited.append(_server)
    _server, _lock = None, threading.RLock()


_inherited: list[Server] = []  # Kept, so that a forked child never tries to reap its parent's process.
atexit.register(stop)
os.register_at_fork(after_in_child=_leave_to_parent)
