import contextlib
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

import scree
from scree import _server

BOX = scree.HOME / "examples/props/box.usda"


def server_id():
    scree.presets()
    return _server._server.process.pid


def family(pid):
    children = "".join(each.read_text() for each in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(member for child in children.split() for member in family(int(child)))]


def is_running(pid):
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    return False


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def once_at_work(action):
    """Acts from another thread, as soon as a command has claimed the folder "long"."""
    threading.Thread(target=lambda: (wait_until(Path("long").exists), action()), daemon=True).start()


def test_one_process_serves_all_calls_and_opens_no_port():
    pid = server_id()
    assert scree.check(BOX, suite="ground-drop", engine="physx").passed
    assert server_id() == pid
    tables = "".join(
        Path("/proc/net", name).read_text() for name in ("tcp", "tcp6") if Path("/proc/net", name).exists()
    )
    bound = {f"socket:[{row.split()[9]}]" for row in tables.splitlines()}
    for member in family(pid):
        with contextlib.suppress(FileNotFoundError):
            assert not bound & {os.readlink(each) for each in Path(f"/proc/{member}/fd").iterdir()}


def test_ctrl_c_stops_the_command_and_keeps_the_process():
    pid = server_id()
    once_at_work(lambda: os.kill(os.getpid(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        scree.generate("crushed_gravel", shapes=5000, out="long")
    assert server_id() == pid
    assert not list(Path("long").glob("*.usd*"))


def test_a_crash_costs_one_call():
    pid = server_id()
    once_at_work(lambda: os.kill(pid, signal.SIGKILL))
    with pytest.raises(scree.ScreeError, match="died during generate"):
        scree.generate("crushed_gravel", shapes=5000, out="long")
    assert server_id() != pid


def test_progress_is_shown_to_a_person(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "ipykernel", sys)
    shown = []
    once_at_work(lambda: (wait_until(lambda: " of 5000" in "".join(shown)), os.kill(os.getpid(), signal.SIGINT)))
    monkeypatch.setattr(sys.stderr, "write", shown.append)
    with pytest.raises(KeyboardInterrupt):
        scree.generate("crushed_gravel", shapes=5000, out="long")
    assert any(each.startswith("\r") and each.endswith(" of 5000") for each in shown)


def test_it_ends_with_a_python_that_is_killed():
    script = "import scree; scree.generate('crushed_gravel', shapes=5000, out='long')"
    with subprocess.Popen([sys.executable, "-c", script]) as python:
        wait_until(Path("long").exists)
        members = family(python.pid)
        python.kill()
    assert len(members) > 1
    wait_until(lambda: not any(map(is_running, members)))


def test_a_forked_child_has_a_process_of_its_own():
    pid = server_id()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply(server_id) != pid
    assert server_id() == pid


def test_a_missing_java_is_named(monkeypatch):
    monkeypatch.setenv("JAVA_HOME", "/nowhere")
    with pytest.raises(scree.ScreeError, match="JAVA_HOME is /nowhere"):
        scree.presets()
