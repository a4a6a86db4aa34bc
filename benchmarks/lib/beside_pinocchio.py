"""Sets Scree's reading of URDF files against Pinocchio's: beside_pinocchio.py SCREE LIST FILE...

LIST gets the files that have a moving joint and all their meshes.
"""

import json
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import pinocchio

TOLERANCE = 1e-5


def turn(quaternion: list[float]) -> Any:
    return pinocchio.Quaternion(np.array(quaternion)).matrix()


def load(file: str) -> Any:
    """None for a file that is no moving robot with all its meshes."""
    try:
        model = pinocchio.buildModelFromUrdf(file, pinocchio.JointModelFreeFlyer())
        for kind in (pinocchio.COLLISION, pinocchio.VISUAL):
            pinocchio.buildGeomFromUrdf(model, file, kind, package_dirs=[f"{sys.prefix}/share"])
    except (ValueError, RuntimeError):
        return None
    return model if model.njoints > 2 else None


def gaps(model: Any, read: dict[str, Any]) -> dict[str, float]:
    """The largest differences. Pinocchio fuses what is welded, so masses are compared for each moving joint."""
    data = model.createData()
    pinocchio.framesForwardKinematics(model, data, pinocchio.neutral(model))
    pinocchio.computeJointJacobians(model, data)
    found: dict[str, list[float]] = defaultdict(list)
    fused: dict[int, Any] = defaultdict(pinocchio.Inertia.Zero)
    for body in read["bodies"]:
        frame = model.getFrameId(body["path"], pinocchio.BODY)
        pose = data.oMf[frame]
        found["pose"] += [*(pose.translation - body["positionM"]), *(pose.rotation - turn(body["rotation"])).flat]
        axes = turn(body["principalAxes"])
        tensor = axes @ np.diag(body["inertiaKgM2"]) @ axes.T
        own = pinocchio.Inertia(body["massKg"], np.array(body["centerOfMassM"]), (tensor + tensor.T) / 2)
        fused[model.frames[frame].parentJoint] += own
    for index in range(1, model.njoints):
        theirs = data.oMi[index].act(model.inertias[index])
        # Where a moving link states no mass, Scree takes that of its colliders, and says so.
        if theirs.mass > 0 and index in fused:
            found["mass"] += [theirs.mass - fused[index].mass, *(theirs.lever - fused[index].lever)]
            found["inertia"] += list((theirs.inertia - fused[index].inertia).flat)
    moving = [joint for joint in read["joints"] if joint["type"] != "fixed"]
    found["joints"].append(len(moving) - (model.njoints - 2))
    for joint in moving:
        index = model.getJointId(joint["path"])
        column = data.J.reshape(6, -1)[:, model.idx_vs[index]]
        found["axis"] += list((column[3:] if joint["type"] == "revolute" else column[:3]) - joint["axis"])
        found["pose"] += list(data.oMi[index].translation - joint["positionM"])
    return {kind: float(np.abs(values).max()) for kind, values in found.items()}


def inspect(file: str) -> Any:
    run = subprocess.run([sys.argv[1], "inspect", file, "--json"], capture_output=True, text=True, check=False)
    return json.loads(run.stdout) if run.returncode == 0 else run.stderr


def main() -> None:
    models = {file: model for file in sys.argv[3:] if (model := load(file)) is not None}
    worst: dict[str, float] = defaultdict(float)
    with ThreadPoolExecutor(2) as pool:
        for (file, model), read in zip(models.items(), pool.map(inspect, models), strict=True):
            found = {"refused": 1.0} if isinstance(read, str) else gaps(model, read)
            if max(found.values()) > TOLERANCE:
                print("DIFFERS", file, read if isinstance(read, str) else found)
            for kind, gap in found.items():
                worst[kind] = max(worst[kind], gap)
    Path(sys.argv[2]).write_text("".join(f"{file}\n" for file in models))
    print(f"{len(models)} robots; the largest differences:", *(f"{kind} {gap:.1e}" for kind, gap in worst.items()))
    sys.exit(1 if max(worst.values()) > TOLERANCE else 0)


main()
