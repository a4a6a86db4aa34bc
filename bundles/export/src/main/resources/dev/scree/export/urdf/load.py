"""Loads the URDF files beside this script into PyBullet, with what URDF cannot hold.

Import load() into your own program, or run this file to watch the scene.
scene.json says by how much lengths, masses and time are scaled.
"""

import json
import time
from pathlib import Path

import pybullet

FORMAT = 1
FOLDER = Path(__file__).resolve().parent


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
    return {model["path"]: by_file[model["file"]] for model in scene["models"]}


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
        pybullet.stepSimulation(client)
        time.sleep(step)


if __name__ == "__main__":
    _watch()
