"""Builds the terrain plug-in against the MuJoCo that is imported, since a binary fits one version."""

from __future__ import annotations

import ctypes
import functools
import hashlib
import os
import platform
import shutil
import subprocess
import tempfile
import warnings
from pathlib import Path

import mujoco

from scree._launch import HOME
from scree._server import ScreeError

NAME = "scree.terrain"
SOURCES = HOME / "terrain/plugin"
FLAGS = ("-std=c++17", "-O3", "-fno-math-errno", "-ffp-contract=off", "-fPIC", "-fvisibility=hidden", "-shared")
WARNINGS = ("-Wall", "-Wextra")


@functools.cache
def library() -> ctypes.CDLL:
    """Loads the plug-in into MuJoCo, after building it if the cache lacks it."""
    digest = hashlib.sha256(repr((mujoco.__version__, platform.platform(), FLAGS)).encode())
    for source in sorted(SOURCES.iterdir()):
        digest.update(source.read_bytes())
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "scree"
    built = Path(os.environ.get("SCREE_CACHE") or home, "terrain", f"plugin-{digest.hexdigest()[:16]}.so")
    if not built.exists():
        _build(built)
    loaded = ctypes.CDLL(str(built))
    loaded.scree_terrain_register()
    return loaded


def _build(built: Path) -> None:
    compiler = os.environ.get("CXX") or "c++"
    if not shutil.which(compiler):
        raise ScreeError(
            f"The terrain plug-in is compiled on first use, but {compiler} was not found. "
            "Install a C++17 compiler (Debian: apt install g++), or name one in CXX."
        )
    package = Path(mujoco.__file__).parent
    # The library's own name is recorded, so the plug-in binds to the copy that Python has loaded.
    process = Path("/proc/self/maps").read_text().splitlines()
    binary = next(Path(line[line.index("/") :]) for line in process if "/libmujoco.so" in line)
    headers = [f"-isystem{folder}/include" for folder in (package, binary.parent.parent)]
    try:
        built.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=built.parent) as folder:
            draft = Path(folder, built.name)
            files = [str(SOURCES / "plugin.cpp"), str(binary), "-o", str(draft)]
            done = subprocess.run([compiler, *FLAGS, *WARNINGS, *headers, *files], capture_output=True, text=True)
            if done.returncode:
                raise ScreeError(f"The terrain plug-in did not compile for MuJoCo {mujoco.__version__}:\n{done.stderr}")
            if done.stderr:
                warnings.warn(done.stderr, stacklevel=2)
            draft.replace(built)
    except OSError as failure:
        raise ScreeError(f"The terrain plug-in cannot be cached ({failure}). Set SCREE_CACHE to a folder.") from None
