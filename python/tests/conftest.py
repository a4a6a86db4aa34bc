"""These tests run against the installed wheel. .ci/test-python builds and installs it."""

import os
import signal
from pathlib import Path

import pytest

# A job that a shell starts in the background ignores Ctrl-C, which some tests send.
signal.signal(signal.SIGINT, signal.default_int_handler)

ENVIRONMENTS = {"blender": "blender", "ovphysx": "ovphysx", "newton": "newest"}


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def pythons():
    """The settings that name each engine's Python."""
    peers = Path(os.environ.get("SCREE_PEERS", Path.home() / ".cache/scree/peers"))
    return {f"{engine}.python": peers / "envs" / name / "bin/python" for engine, name in ENVIRONMENTS.items()}
