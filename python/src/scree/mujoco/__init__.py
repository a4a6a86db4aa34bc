"""Scree's exports and terrains in your own mujoco.MjSpec."""

from __future__ import annotations

import os
from collections.abc import Sequence

import mujoco

from scree._call import PathLike
from scree._exports import Export, ExportLike
from scree.mujoco._scaling import scaled
from scree.mujoco._terrain import Patch, add_terrain, set_terrain

__all__ = ["Patch", "add_robot", "add_terrain", "load", "set_terrain"]

# Those on which an export's contacts depend.
OPTIONS = ("gravity", "integrator", "cone", "impratio", "solver", "iterations", "noslip_iterations", "tolerance")


def load(
    spec: mujoco.MjSpec, export: ExportLike, *, position: Sequence[float] = (0, 0, 0), prefix: str = "scree"
) -> mujoco.MjSpec:
    """Adds an export to "mjcf" to a model, with its gravity and solver options, and returns that model.

    The step becomes the shorter of the two. Bodies are named by the prefix and their prim paths. The position is in the
    export's units. If those are scaled, add your robot with add_robot.
    """
    added = mujoco.MjSpec.from_file(str(Export.of(export, "mjcf").file))
    for name in OPTIONS:
        setattr(spec.option, name, getattr(added.option, name))
    spec.option.timestep = min(spec.option.timestep, added.option.timestep)
    spec.option.enableflags |= added.option.enableflags
    spec.option.disableflags |= added.option.disableflags
    spec.memory = max(spec.memory, added.memory)
    _attach(spec, added, position, prefix)
    return spec


def add_robot(
    spec: mujoco.MjSpec,
    robot: mujoco.MjSpec | PathLike,
    export: ExportLike,
    *,
    position: Sequence[float] = (0, 0, 0),
    prefix: str = "robot/",
) -> mujoco.MjSpec:
    """Adds a copy of a robot in an export's units to a model, and returns that model.

    The robot's sizes, masses, springs and gains are scaled, so that it moves as the real one does, enlarged.
    Controls stay in real units, and names get the prefix.
    The position is in the export's units, as is scree.surface_height.
    """
    original = mujoco.MjSpec.from_file(os.fspath(robot)) if isinstance(robot, str | os.PathLike) else robot
    spec.option.timestep = min(spec.option.timestep, original.option.timestep)
    _attach(spec, scaled(original, Export.of(export, "mjcf")), position, prefix)
    return spec


def _attach(spec: mujoco.MjSpec, added: mujoco.MjSpec, position: Sequence[float], prefix: str) -> None:
    # MuJoCo warns of options that differ, and keeps the parent's.
    added.option, added.memory = spec.option, spec.memory
    spec.attach(added, frame=spec.worldbody.add_frame(pos=list(position)), prefix=prefix)
