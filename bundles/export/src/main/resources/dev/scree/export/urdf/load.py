"""Loads the URDF files beside this script into PyBullet, with what URDF cannot hold.

Import load() into your own program, or run this file to watch the scene.
Call drive() before each step: it applies the springs and dampers, whose targets aim() sets.
scene.json says by how much lengths, masses and time are scaled.
"""

import functools
import json
import math
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pybullet

FORMAT = 1
FOLDER = Path(__file__).resolve().parent
ENDLESS = 1e30
NEAR_TOP_SPEED = 0.99
BRAKING = 30.0  # The speed that a motor may take away in one step, to keep to a limit.


@dataclass
class Joint:
    """A hinge or a slide. PyBullet's own position is 0 where the scene starts, which is `values["start"]`."""

    body: int
    index: int
    values: dict[str, Any]
    torque: float = 0.0
    reach: float = 0.0


@dataclass
class Loaded:
    step: float
    joints: dict[str, Joint]
    damped: list[tuple[int, int, float, float]]


loaded: dict[int, Loaded] = {}  # by client


def load(folder: Path = FOLDER, client: int = 0) -> dict[str, int]:
    """Sets gravity and the step, loads every body, and returns PyBullet's ids by prim path."""
    scene = json.loads((Path(folder) / "scene.json").read_text(encoding="utf-8"))
    if scene["format"] > FORMAT:
        raise ValueError(f"{folder} has format {scene['format']}; use the load.py in that folder")
    pybullet.setGravity(*scene["gravity"], physicsClientId=client)
    pybullet.setTimeStep(scene["step"], physicsClientId=client)

    by_file: dict[str, int] = {}
    for model in scene["models"]:
        flags = pybullet.URDF_USE_INERTIA_FROM_FILE
        if model["jointed"]:
            flags |= pybullet.URDF_USE_SELF_COLLISION
        if scene["clipFaces"]:
            flags |= pybullet.URDF_INITIALIZE_SAT_FEATURES
        body = pybullet.loadURDF(str(Path(folder) / model["file"]), flags=flags, physicsClientId=client)
        by_file[model["file"]] = body
        _release(body, client)
        if "linearVelocity" in model:
            pybullet.resetBaseVelocity(body, model["linearVelocity"], model["angularVelocity"], physicsClientId=client)

    for file_a, link_a, file_b, link_b in scene["filteredPairs"]:
        a, b = by_file[file_a], by_file[file_b]
        pybullet.setCollisionFilterPair(a, b, _link(a, link_a, client), _link(b, link_b, client), 0, client)

    def find(link: dict[str, Any]) -> tuple[int, int]:
        return by_file[link["file"]], _link(by_file[link["file"]], link["link"], client)

    for kind, one, other in scene["constraints"]:
        held = pybullet.JOINT_POINT2POINT if kind == "ball" else pybullet.JOINT_FIXED
        frames = (one["position"], other["position"], one["rotation"], other["rotation"])
        made = pybullet.createConstraint(*find(one), *find(other), held, [0, 0, 0], *frames, client)
        pybullet.changeConstraint(made, maxForce=ENDLESS, physicsClientId=client)
    joints = {path: Joint(*find(values), values) for path, values in scene["joints"].items()}
    for joint in joints.values():
        _equip(joint, joints, client)
    damped = [(*find(link), link["linear"], link["angular"]) for link in scene["damped"]]
    loaded[client] = Loaded(scene["step"], joints, damped)
    return {model["path"]: by_file[model["file"]] for model in scene["models"]}


def aim(path: str, position: float, velocity: float = 0.0, client: int = 0) -> None:
    """Sets the targets of a joint's drive, in rad or m as the source file counts them."""
    loaded[client].joints[path].values.update(targetPosition=position, targetVelocity=velocity)


def drive(client: int = 0) -> None:
    """Applies drives, damping and speed limits for the next step. Without it, a drive is PyBullet's rigid servo."""
    scene = loaded[client]
    for joint in scene.joints.values():
        if not joint.values["plain"]:
            _serve(joint, scene.step, client)
    for body, link, linear, angular in scene.damped:
        _slow(body, link, math.expm1(-linear * scene.step), math.expm1(-angular * scene.step), client)


def _equip(joint: Joint, joints: dict[str, Joint], client: int) -> None:
    values = joint.values
    if not values["plain"]:
        # PyBullet's own damping is unstable once it is strong, and it clips speeds before the motors act.
        pybullet.changeDynamics(joint.body, joint.index, jointDamping=0, physicsClientId=client)
        pybullet.changeDynamics(joint.body, -1, maxJointVelocity=ENDLESS, physicsClientId=client)
    if values["friction"] > 0:
        # PyBullet takes a ratio of 0 for none given, and its 1 would brake twice.
        _gear(joint, joint, client, gearRatio=1e-12, maxForce=values["friction"])
    if "mimic" in values:
        path, ratio, offset = values["mimic"]
        lead = offset + ratio * joints[path].values["start"] - values["start"]
        _gear(joint, joints[path], client, gearRatio=-ratio, relativePositionTarget=lead, erp=1, maxForce=ENDLESS)
    if values["driveStiffness"] + values["driveDamping"] > 0:
        pybullet.setJointMotorControl2(
            joint.body,
            joint.index,
            pybullet.POSITION_CONTROL if values["driveStiffness"] > 0 else pybullet.VELOCITY_CONTROL,
            targetPosition=values["targetPosition"] - values["start"],
            targetVelocity=values["targetVelocity"],
            force=values.get("maxEffort", ENDLESS),
            physicsClientId=client,
        )


def _gear(one: Joint, other: Joint, client: int, **settings: float) -> None:
    sides = (one.body, one.index, other.body, other.index)
    gear = pybullet.createConstraint(*sides, pybullet.JOINT_GEAR, [1, 0, 0], [0] * 3, [0] * 3, physicsClientId=client)
    pybullet.changeConstraint(gear, physicsClientId=client, **settings)


def _serve(joint: Joint, step: float, client: int) -> None:
    """A torque and a motor, which may exert anything from the last effort to that which the law now asks for.

    A plain torque would be unstable once it is stiff, and a plain motor would not yield to a load.
    """
    values = joint.values
    position, speed, _, motor = pybullet.getJointState(joint.body, joint.index, client)
    last = joint.torque + (motor if joint.reach > 0 else 0)
    passive, most, top = values["damping"], values.get("maxEffort", math.inf), values.get("maxVelocity", math.inf)
    damping = values["driveDamping"] + step * values["driveStiffness"]
    error = values["targetPosition"] - values["start"] - position
    pull = values["driveStiffness"] * error + values["driveDamping"] * values["targetVelocity"]
    asked = _within(pull - damping * speed, most) - passive * speed
    balanced = (pull - last) / (damping + passive) if damping + passive > 0 else speed
    if passive > 0 and abs(pull - damping * balanced) > most:
        balanced = (_within(pull - damping * balanced, most) - last) / passive
    target, low, high = (speed + balanced) / 2, min(last, asked), max(last, asked)
    if abs(speed) >= NEAR_TOP_SPEED * top and (asked - last) * speed >= 0:
        brake = min(most, BRAKING * values["inertia"] / step)
        target = math.copysign(top, speed)
        low, high = (min(low, -brake), asked) if speed > 0 else (asked, max(high, brake))
    middle = last + _within((low + high) / 2 - last, values["inertia"] * abs(target - speed) / step)
    wide, bound = max(high - middle, middle - low), max(most, high, -low)
    joint.torque = (_within(middle + wide, bound) + _within(middle - wide, bound)) / 2
    joint.reach = _within(middle + wide, bound) - joint.torque
    control = functools.partial(pybullet.setJointMotorControl2, joint.body, joint.index, physicsClientId=client)
    control(pybullet.VELOCITY_CONTROL, targetVelocity=_within(target, top), force=joint.reach)
    control(pybullet.TORQUE_CONTROL, force=joint.torque)


def _within(value: float, bound: float) -> float:
    return max(-bound, min(bound, value))


def _slow(body: int, link: int, linear: float, angular: float, client: int) -> None:
    """Changes a link's velocities by these shares within the next step."""
    if link < 0:
        center, turn = pybullet.getBasePositionAndOrientation(body, client)
        velocity, spin = pybullet.getBaseVelocity(body, client)
    else:
        center, turn, *_, velocity, spin = pybullet.getLinkState(body, link, 1, physicsClientId=client)
    mass, _, moments = pybullet.getDynamicsInfo(body, link, client)[:3]
    step = loaded[client].step
    own_spin = pybullet.rotateVector([-turn[0], -turn[1], -turn[2], turn[3]], spin)
    torque = pybullet.rotateVector(turn, [angular * moments[axis] * own_spin[axis] / step for axis in range(3)])
    force = [linear * mass * each / step for each in velocity]
    pybullet.applyExternalForce(body, link, force, center, pybullet.WORLD_FRAME, client)
    pybullet.applyExternalTorque(body, link, torque, pybullet.WORLD_FRAME, client)


def _release(body: int, client: int) -> None:
    """Turns off the damping and the joint motors that PyBullet adds."""
    pybullet.changeDynamics(body, -1, linearDamping=0, angularDamping=0, physicsClientId=client)
    for joint in range(pybullet.getNumJoints(body, client)):
        kind = pybullet.getJointInfo(body, joint, client)[2]
        if kind == pybullet.JOINT_SPHERICAL:
            pybullet.setJointMotorControlMultiDof(
                body, joint, pybullet.POSITION_CONTROL, [0, 0, 0, 1], force=[0, 0, 0], physicsClientId=client
            )
        elif kind != pybullet.JOINT_FIXED:
            pybullet.setJointMotorControl2(body, joint, pybullet.VELOCITY_CONTROL, force=0, physicsClientId=client)


def _link(body: int, name: str, client: int) -> int:
    """The index of a link; the root's is -1."""
    joints = range(pybullet.getNumJoints(body, client))
    return next((joint for joint in joints if pybullet.getJointInfo(body, joint, client)[12].decode() == name), -1)


def _watch() -> None:
    client = pybullet.connect(pybullet.GUI)
    load(client=client)
    step = pybullet.getPhysicsEngineParameters(client)["fixedTimeStep"]
    while pybullet.isConnected(client):
        drive(client)
        pybullet.stepSimulation(client)
        time.sleep(step)


if __name__ == "__main__":
    _watch()
