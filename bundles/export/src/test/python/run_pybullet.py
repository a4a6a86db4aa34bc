"""Loads a folder of URDF files, steps them, and prints the bodies as JSON: run_pybullet.py FOLDER SECONDS bare|script.

bare gives loadURDF nothing but each file's name, and sets nothing but the Earth's gravity. script uses load.py.
"""

import json
import runpy
import sys
from pathlib import Path
from typing import Any

import pybullet


def state(body: int, link: int) -> dict[str, Any]:
    if link < 0:
        center, rotation = pybullet.getBasePositionAndOrientation(body)
        velocity, spin = pybullet.getBaseVelocity(body)
    else:
        center, rotation, *_, velocity, spin = pybullet.getLinkState(body, link, 1, 1)
    mass, _, inertia, *_ = pybullet.getDynamicsInfo(body, link)
    return {
        "mass": mass,
        "inertia": inertia,
        "center": center,
        "rotation": rotation,
        "velocity": velocity,
        "spin": spin,
    }


class World:
    def __init__(self, folder, how):
        if pybullet.isConnected():
            pybullet.disconnect()
        pybullet.connect(pybullet.DIRECT)
        self.drive = lambda: None
        if how == "bare":
            pybullet.setGravity(0, 0, -9.81)
            ids = [pybullet.loadURDF(str(file)) for file in sorted(folder.glob("*.urdf"))]
        else:
            loader = runpy.run_path(str(folder / "load.py"))
            ids = list(loader["load"]().values())
            self.drive = loader["drive"]
        self.step = pybullet.getPhysicsEngineParameters()["fixedTimeStep"]
        self.links = {pybullet.getBodyInfo(body)[0].decode(): (body, -1) for body in ids}
        for body in ids:
            for joint in range(pybullet.getNumJoints(body)):
                self.links[pybullet.getJointInfo(body, joint)[12].decode()] = (body, joint)

    def advance(self, steps):
        for _ in range(steps):
            self.drive()
            pybullet.stepSimulation()

    def bodies(self):
        return {name: state(*link) for name, link in self.links.items() if ".shape" not in name}


if __name__ == "__main__":
    world = World(Path(sys.argv[1]), sys.argv[3])
    starts = world.bodies()
    world.advance(round(float(sys.argv[2]) / world.step))
    bodies = {name: each | {"start": starts[name]["center"]} for name, each in world.bodies().items()}
    json.dump({"bodies": bodies}, sys.stdout)
