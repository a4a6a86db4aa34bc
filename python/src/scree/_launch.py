"""The distribution that the wheel holds, and the `scree` on the PATH."""

import os
import sys
from pathlib import Path

HOME = Path(__file__).resolve().parent / "_home"
"""The folder of Scree's distribution, with its manual in docs/ and its examples in examples/."""

START = ["/bin/sh", str(HOME / "bin" / "scree")]


def environment() -> dict[str, str]:
    """The engines that run in Python look in this one first."""
    return {**os.environ, "PATH": os.pathsep.join([os.path.dirname(sys.executable), *os.get_exec_path()])}


def main() -> None:
    os.execve(START[0], [*START, *sys.argv[1:]], environment())
