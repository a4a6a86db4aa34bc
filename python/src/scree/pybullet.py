"""Scree's exports in your own PyBullet client."""

from __future__ import annotations

import os
import runpy
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import pybullet

from scree._call import InputError, PathLike
from scree._exports import Export, ExportLike

__all__ = ["Robot", "Scene", "add_robot", "load"]


@dataclass(frozen=True)
class _Joint:
    index: int
    travel: float  # What its position is multiplied by.
    most_effort: float  # Real.


@dataclass
class Robot:
    """A robot in an export's units, commanded and read in real ones."""

    id: int
    units: Export
    client: int
    _joints: dict[str, _Joint]
    _drives: dict[str, tuple[float, float, float]] = field(default_factory=dict)

    def drive(self, targets: Mapping[str, float], stiffness: float, damping: float) -> None:
        """Pulls joints to their targets, by name, in each Scene.step from now on, within their effort limits."""
        for name, target in targets.items():
            self._joint(name)
            self._drives[name] = (target, stiffness, damping)

    def joint_state(self, name: str) -> tuple[float, float]:
        """Position and velocity, in rad or m and real seconds."""
        joint = self._joint(name)
        position, velocity = pybullet.getJointState(self.id, joint.index, self.client)[:2]
        return position / joint.travel, velocity * self.units.time / joint.travel

    def _joint(self, name: str) -> _Joint:
        if name not in self._joints:
            raise InputError(f"The robot has no hinge or slide {name!r}. Use one of: {', '.join(self._joints)}.")
        return self._joints[name]

    def _exert(self) -> None:
        for name, (target, stiffness, damping) in self._drives.items():
            joint, (position, velocity) = self._joints[name], self.joint_state(name)
            effort = max(
                -joint.most_effort, min(joint.most_effort, stiffness * (target - position) - damping * velocity)
            )
            force = effort * self.units.torque / joint.travel
            pybullet.setJointMotorControl2(
                self.id, joint.index, pybullet.TORQUE_CONTROL, force=force, physicsClientId=self.client
            )


@dataclass
class Scene:
    """An export in a client."""

    bodies: dict[str, int]
    """PyBullet's ids, by prim path."""
    units: Export
    client: int
    _drive: Callable[[int], None]
    _robots: list[Robot] = field(default_factory=list)
    _steps_owed: float = 0

    def step(self, seconds: float | None = None) -> None:
        """Runs for a real time, however slow the export's clock is, or else for one step. Drives act in each step."""
        step = pybullet.getPhysicsEngineParameters(self.client)["fixedTimeStep"]
        self._steps_owed += 1 if seconds is None else seconds * self.units.time / step
        while self._steps_owed > 0.5:
            self._steps_owed -= 1
            self._drive(self.client)
            for robot in self._robots:
                robot._exert()
            pybullet.stepSimulation(self.client)


def load(export: ExportLike, client: int = 0) -> Scene:
    """Loads an export to "urdf" into a connected client, and sets its gravity and its step."""
    units = Export.of(export, "urdf")
    loader = runpy.run_path(str(units.file))
    return Scene(loader["load"](units.file.parent, client), units, client, loader["drive"])


def add_robot(scene: Scene, urdf: PathLike, *, position: Sequence[float] = (0, 0, 0), **options: Any) -> Robot:
    """Loads a robot in a scene's units, with its inertias, damping and friction scaled, and PyBullet's own motors off.

    The position is in the export's units, as is scree.surface_height. Other options go to pybullet.loadURDF.
    """
    units, client = scene.units, scene.client
    options["flags"] = options.get("flags", 0) | pybullet.URDF_USE_INERTIA_FROM_FILE
    body = pybullet.loadURDF(os.fspath(urdf), position, globalScaling=units.length, physicsClientId=client, **options)

    def change(link: int, **values: Any) -> None:
        pybullet.changeDynamics(body, link, physicsClientId=client, **values)

    change(-1, linearDamping=0, angularDamping=0, maxJointVelocity=100 * units.length / units.time)
    joints = {}
    for link in range(-1, pybullet.getNumJoints(body, client)):
        mass, _, inertia = pybullet.getDynamicsInfo(body, link, client)[:3]
        if mass > 0:
            # globalScaling leaves a file's masses and inertias as they are.
            change(link, mass=mass * units.mass)
            change(link, localInertiaDiagonal=[each * units.mass * units.length**2 for each in inertia])
        if link < 0:
            continue
        _, name, kind, _, _, _, damping, friction, _, _, effort = pybullet.getJointInfo(body, link, client)[:11]
        if kind in (pybullet.JOINT_REVOLUTE, pybullet.JOINT_PRISMATIC):
            travel = units.length if kind == pybullet.JOINT_PRISMATIC else 1
            change(link, jointDamping=damping * units.torque * units.time / travel**2)
            brake = friction * units.torque / travel
            pybullet.setJointMotorControl2(body, link, pybullet.VELOCITY_CONTROL, force=brake, physicsClientId=client)
            joints[name.decode()] = _Joint(link, travel, effort or float("inf"))
    scene._robots.append(Robot(body, units, client, joints))
    return scene._robots[-1]
