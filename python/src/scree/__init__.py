"""Scree from Python: each command is a function that returns its JSON.

    pack = scree.generate("wheat", shapes=5, out="wheat")
    report = scree.check("wheat")

The modules scree.mujoco and scree.pybullet load exports into those simulators.
"""

import importlib
from typing import TYPE_CHECKING, Any

from scree._call import InputError, Result, command  # noqa: F401
from scree._commands import *  # noqa: F403
from scree._exports import Export, surface_height  # noqa: F401
from scree._launch import HOME  # noqa: F401
from scree._server import ScreeError, stop  # noqa: F401
from scree._terrains import Terrain  # noqa: F401

if TYPE_CHECKING:
    from scree import mujoco, pybullet  # noqa: F401
else:

    def __getattr__(name: str) -> Any:
        """A simulator is imported only when its helpers are used."""
        if name in ("mujoco", "pybullet"):
            return importlib.import_module(f"scree.{name}")
        raise AttributeError(f"module 'scree' has no attribute {name!r}")
