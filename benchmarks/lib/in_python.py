"""Runs an export in Python's own MuJoCo or PyBullet: in_python.py drift FILE SETTLED_FOLDER, or foot FILE SECONDS."""

import csv
import json
import runpy
import sys
from pathlib import Path

import mujoco
import numpy as np
import pybullet
from numpy.typing import NDArray

FOOT_KG = 3
FOOT_RADIUS_M = 0.02
FOOT_START_M = 0.052
Vector = NDArray[np.float64]


class InMujoco:
    def __init__(self, file: Path, foot: bool) -> None:
        spec = mujoco.MjSpec.from_file(str(file))
        if foot:
            body = spec.worldbody.add_body(name="foot", pos=[0, 0, FOOT_START_M])
            body.add_joint(type=mujoco.mjtJoint.mjJNT_SLIDE, axis=[0, 0, 1])
            # MuJoCo's usual soft contact, with the priority that quadrupeds give their feet.
            body.add_geom(size=[FOOT_RADIUS_M, 0, 0], mass=FOOT_KG, solref=[0.02, 1], priority=1)
        self.model = spec.compile()
        self.data = mujoco.MjData(self.model)

    def advance(self, seconds: float) -> None:
        mujoco.mj_step(self.model, self.data, nstep=round(seconds / self.model.opt.timestep))

    def center(self, path: str) -> Vector:
        mujoco.mj_kinematics(self.model, self.data)
        return np.array(self.data.body(path).xipos)


class InPyBullet:
    def __init__(self, file: Path, foot: bool) -> None:
        self.scene = json.loads(file.with_name("scene.json").read_text())
        self.scale = self.scene["lengthScale"]
        pybullet.connect(pybullet.DIRECT)
        self.ids = runpy.run_path(str(file))["load"]()
        if foot:
            ball = pybullet.createCollisionShape(pybullet.GEOM_SPHERE, radius=FOOT_RADIUS_M * self.scale)
            mass = FOOT_KG * self.scene["massScale"]
            self.ids["foot"] = pybullet.createMultiBody(mass, ball, basePosition=[0, 0, FOOT_START_M * self.scale])

    def advance(self, seconds: float) -> None:
        for _ in range(round(seconds * self.scene["timeScale"] / self.scene["step"])):
            pybullet.stepSimulation()

    def center(self, path: str) -> Vector:
        return np.array(pybullet.getBasePositionAndOrientation(self.ids[path])[0]) / float(self.scale)


def drift(world: InMujoco | InPyBullet, settled: Path) -> bool:
    with (settled / "instances.csv").open() as table:
        loose = [row for row in csv.DictReader(table) if row["frozen"] == "false"]
    thickness = {row["path"]: float(row["short_axis_m"]) for row in loose}
    start = {path: world.center(path) for path in thickness}
    farthest = 0.0
    for _ in range(20):
        world.advance(0.05)
        moves = (float(np.linalg.norm(world.center(path) - start[path])) / thickness[path] for path in thickness)
        farthest = max(farthest, *moves)
    print(f"{len(thickness)} loose grains; in 1 s, none moves more than {farthest:.3f} of its thickness (target: 0.1)")
    return farthest < 0.1


def foot(world: InMujoco | InPyBullet, seconds: float) -> bool:
    world.advance(seconds)
    height = float(world.center("foot")[2]) - FOOT_RADIUS_M
    print(f"after {seconds:g} s, a foot of {FOOT_KG} kg stands {1000 * height:.1f} mm over the floor (target: off it)")
    return height > 0.003


def main(case: str, export: Path, argument: str) -> bool:
    world = (InMujoco if export.suffix == ".xml" else InPyBullet)(export, case == "foot")
    return foot(world, float(argument)) if case == "foot" else drift(world, Path(argument))


sys.exit(not main(sys.argv[1], Path(sys.argv[2]), sys.argv[3]))
