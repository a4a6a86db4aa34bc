"""Builds Scree, puts its distribution into the wheel, and writes a function for each of its commands."""

import runpy
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The folders deploy/ and etc/ of a checkout hold its owner's files.
SHIPPED = ("bin", "lib", "bundles", "docs", "examples", "terrain", "README.md", "CHANGELOG.md", "LICENSE", "NOTICE")


class DistributionHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        checkout = Path(self.root).parent
        subprocess.run([checkout / "scree", "--version"], check=True)
        self.made = Path(tempfile.mkdtemp())
        built, home = checkout / "distribution/target/scree", self.made / "_home"
        home.mkdir()
        for name in SHIPPED:
            (shutil.copytree if (built / name).is_dir() else shutil.copy)(built / name, home / name)
        write_functions = runpy.run_path(str(Path(self.root, "wheel/functions.py")))["write_functions"]
        write_functions(home, self.made / "_commands.py")
        if version == "editable":
            shutil.rmtree(Path(self.root, "src/scree/_home"), ignore_errors=True)
            shutil.copytree(self.made, Path(self.root, "src/scree"), dirs_exist_ok=True)
        else:
            build_data["force_include"][str(self.made)] = "scree"
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.made)
