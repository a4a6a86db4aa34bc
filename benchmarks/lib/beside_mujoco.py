"""Sets Scree's reading and running of MJCF files against Python's MuJoCo: beside_mujoco.py SCREE LIST FILE...

LIST gets the files that MuJoCo loads, and in which something can move.
"""

import json
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import mujoco
import numpy as np

TOLERANCE = 1e-5
STEPS = 100


def load(file: str) -> Any:
    try:
        model = mujoco.MjModel.from_xml_path(file)
    except ValueError:
        return None
    return model if model.nv > 0 else None


def scree(*arguments: str) -> Any:
    run = subprocess.run([sys.argv[1], *arguments, "--json"], capture_output=True, text=True, check=False)
    if run.returncode != 0:
        raise SystemExit(f"{arguments}: {run.stderr}")
    return json.loads(run.stdout)


def matrix(quaternion: list[float]) -> Any:
    flat = np.zeros(9)
    mujoco.mju_quat2Mat(flat, np.roll(quaternion, 1))
    return flat.reshape(3, 3)


def number(model: Any, path: str) -> int:
    """Scree calls a body without a name by its number."""
    named = int(mujoco.mj_name2id(model, mujoco.mjtObj.mjOBJ_BODY, path))
    return named if named >= 0 else int(path.removeprefix("body"))


def gaps(file: str, model: Any) -> dict[str, float]:
    data = mujoco.MjData(model)
    mujoco.mj_kinematics(model, data)
    found: dict[str, list[float]] = defaultdict(list)
    read = scree("inspect", file)
    for body in read["bodies"]:
        at = number(model, body["path"])
        axes, theirs = matrix(body["principalAxes"]), data.ximat[at].reshape(3, 3)
        tensors = axes @ np.diag(body["inertiaKgM2"]) @ axes.T - theirs @ np.diag(model.body_inertia[at]) @ theirs.T
        found["mass"] += [body["massKg"] - model.body_mass[at], *(data.xipos[at] - body["centerOfMassM"])]
        found["inertia"] += list(tensors.flat)
        found["pose"] += [*(data.xpos[at] - body["positionM"]), *(data.xmat[at] - matrix(body["rotation"]).flat)]
    for joint in read["joints"]:
        at = mujoco.mj_name2id(model, mujoco.mjtObj.mjOBJ_JOINT, joint["path"])
        if at >= 0:
            found["axis"] += [*(data.xaxis[at] - joint["axis"]), *(data.xanchor[at] - joint["positionM"])]
    mujoco.mj_step(model, data, nstep=STEPS)
    mujoco.mj_kinematics(model, data)
    run = scree("simulate", file, "--engine=mujoco", f"--seconds={STEPS * model.opt.timestep}")
    for body in run["bodies"]:
        found["motion"] += list(data.xipos[number(model, body["path"])] - body["endM"])
    return {kind: float(np.abs(values).max()) for kind, values in found.items()}


def main() -> None:
    models = {file: model for file in sys.argv[3:] if (model := load(file)) is not None}
    worst: dict[str, float] = defaultdict(float)
    with ThreadPoolExecutor(2) as pool:
        for file, found in zip(models, pool.map(gaps, models, models.values()), strict=True):
            if max(found.values()) > TOLERANCE:
                print("DIFFERS", file, found)
            for kind, gap in found.items():
                worst[kind] = max(worst[kind], gap)
    Path(sys.argv[2]).write_text("".join(f"{file}\n" for file in models))
    print(f"{len(models)} models; the largest differences:", *(f"{kind} {gap:.1e}" for kind, gap in worst.items()))
    sys.exit(1 if max(worst.values()) > TOLERANCE else 0)


main()
