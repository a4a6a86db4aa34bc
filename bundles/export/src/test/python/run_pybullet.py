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


folder = Path(sys.argv[1])
pybullet.connect(pybullet.DIRECT)
if sys.argv[3] == "bare":
    pybullet.setGravity(0, 0, -9.81)
    ids = [pybullet.loadURDF(str(file)) for file in sorted(folder.glob("*.urdf"))]
else:
    ids = list(runpy.run_path(str(folder / "load.py"))["load"]().values())

links = {pybullet.getBodyInfo(body)[0].decode(): (body, -1) for body in ids}
for body in ids:
    for joint in range(pybullet.getNumJoints(body)):
        links[pybullet.getJointInfo(body, joint)[12].decode()] = (body, joint)

starts = {name: state(*link)["center"] for name, link in links.items()}
for _ in range(round(float(sys.argv[2]) / pybullet.getPhysicsEngineParameters()["fixedTimeStep"])):
    pybullet.stepSimulation()
json.dump({"bodies": {name: state(*link) | {"start": starts[name]} for name, link in links.items()}}, sys.stdout)
