"""A Unitree Go2 trots over a rigid floor, dune sand and regolith. Usage: trot.py GO2.urdf [FOLDER]

It writes trot.png, with the robot at the end of each run, and force.png, with a foot's force against its sinkage.
"""

from __future__ import annotations

import math
import sys
from pathlib import Path

import matplotlib.pyplot as plt
import mujoco
import numpy as np
import scree
from matplotlib.axes import Axes
from matplotlib.patches import Circle
from numpy.typing import NDArray

GROUNDS = ("rigid floor", "dune_sand", "lunar_regolith")
LEGS = {"FL": 0.0, "FR": 0.5, "RL": 0.5, "RR": 0.0}  # Each leg's phase.
LINK, STANCE, STRIDE, LIFT, TRAIL = 0.213, 0.29, 0.18, 0.08, 0.07  # In m.
PERIOD, SECONDS = 0.5, 4.0


def robot(urdf: str) -> mujoco.MjSpec:
    """The URDF on a floor, with a free trunk and a servo in each joint."""
    spec = mujoco.MjSpec.from_file(urdf)
    for mesh in spec.meshes:  # MuJoCo does not follow package:// paths.
        mesh.file = str(next(Path(urdf).resolve().parents[1].rglob(Path(mesh.file).name)))
    spec.strippath = False
    spec.option.integrator = mujoco.mjtIntegrator.mjINT_IMPLICITFAST
    spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0, 0, 1])
    for leg in LEGS:
        for part in ("hip", "thigh", "calf"):
            spec.joint(f"{leg}_{part}_joint").armature = 0.01
            servo = spec.add_actuator(target=f"{leg}_{part}_joint", trntype=mujoco.mjtTrn.mjTRN_JOINT)
            servo.biastype, servo.gainprm[0], servo.biasprm[1:3] = mujoco.mjtBias.mjBIAS_AFFINE, 100, (-100, -2)
    spec.worldbody.first_body().add_freejoint()
    return spec


def gait(seconds: float) -> list[float]:
    """The joints' angles. Each foot goes back along the ground, and forward through the air."""
    angles = []
    for phase in LEGS.values():
        turn, effort = 2 * math.pi * (seconds / PERIOD + phase), min(1, seconds)
        forward = -effort * STRIDE / 2 * math.cos(turn) - TRAIL
        down = STANCE - effort * LIFT * max(0, math.sin(turn))
        bend = math.acos(math.hypot(forward, down) / (2 * LINK))
        angles += [0, bend - math.atan2(forward, down), -2 * bend]
    return angles


def trot(urdf: str, ground: str) -> tuple[mujoco.MjModel, mujoco.MjData, NDArray[np.float64]]:
    """Returns the robot at the end, and the sensor of a front foot at each step."""
    spec = robot(urdf)
    if ground != "rigid floor":
        scree.mujoco.add_terrain(spec, ground)
    model = spec.compile()
    data = mujoco.MjData(model)
    data.qpos[2] = STANCE + 0.025
    data.qpos[model.jnt_qposadr[model.actuator_trnid[:, 0]]] = gait(0)
    readings = []
    while data.time < SECONDS:
        data.ctrl = gait(data.time)
        mujoco.mj_step(model, data)
        if ground != "rigid floor":
            readings.append(data.sensor("terrain/FL_calf").data.copy())
    return model, data, np.array(readings)


def draw(axes: Axes, model: mujoco.MjModel, data: mujoco.MjData, ground: str) -> None:
    """From the side: a line along each leg, and the feet at their size."""
    axes.axhspan(-0.08, 0, color="silver" if ground == "rigid floor" else "burlywood")
    hips = np.array([data.body(f"{leg}_thigh").xpos for leg in LEGS])
    axes.plot(hips[:, 0], hips[:, 2], color="dimgray", linewidth=16, solid_capstyle="round")
    for leg, hip in zip(LEGS, hips, strict=True):
        calf, color = data.body(f"{leg}_calf"), "tab:blue" if leg[1] == "R" else "lightsteelblue"
        foot = calf.xpos + calf.xmat.reshape(3, 3) @ [0, 0, -LINK]
        axes.plot(*np.transpose([hip, calf.xpos, foot])[::2], color=color, linewidth=4)
        axes.add_patch(Circle((foot[0], foot[2]), 0.022, color=color))
    axes.set(title=ground, aspect="equal", xlabel="m", xlim=data.qpos[0] + [-0.4, 0.4], ylim=(-0.08, 0.42))


def main(urdf: str, folder: str = ".") -> None:
    picture, views = plt.subplots(1, len(GROUNDS), figsize=(12, 3), layout="constrained")
    plot, curves = plt.subplots(layout="constrained")
    for ground, view in zip(GROUNDS, views, strict=True):
        model, data, readings = trot(urdf, ground)
        draw(view, model, data, ground)
        deepest = 0.0
        if len(readings):
            strides = readings[len(readings) // 2 :]
            curves.plot(1e3 * strides[:, 3], strides[:, 2], label=ground, linewidth=1)
            deepest = 1e3 * strides[:, 3].max()
        print(f"{ground}: {data.qpos[0]:.2f} m on, trunk at {data.qpos[2]:.2f} m, feet {deepest:.0f} mm deep")
    curves.set(xlabel="sinkage, mm", ylabel="upward force, N", title="A front foot, over four strides")
    curves.legend()
    picture.savefig(Path(folder, "trot.png"))
    plot.savefig(Path(folder, "force.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
