"""Times two quadrupeds on a floor and on terrains. Usage: terrain_step.py GO2.urdf"""

import runpy
import sys
import time
from collections.abc import Callable
from typing import Any
from unittest import mock

import mujoco
import numpy as np
import scree

STEPS = 2000
# The tutorial's robot and gait are wanted, and not its plots.
for module in ("", ".axes", ".patches", ".pyplot"):
    sys.modules["matplotlib" + module] = mock.Mock()
TUTORIAL = runpy.run_path(str(scree.HOME / "examples/terrain/trot.py"))
GROUNDS: dict[str, dict[str, Any]] = {
    "level": {},
    "200 m of hills": {"heights": 0.002 * np.random.default_rng(1).random((1000, 1000)), "size": (200, 200)},
}


def microseconds(spec: mujoco.MjSpec, trotting: bool) -> float:
    model = spec.compile()
    data = mujoco.MjData(model)
    controls = np.zeros((STEPS, model.nu))
    if trotting:
        controls = np.array([TUTORIAL["gait"](step * model.opt.timestep) for step in range(STEPS)])
    best = np.inf
    for _ in range(5):
        mujoco.mj_resetData(model, data)
        if trotting:
            data.qpos[2], data.qpos[model.jnt_qposadr[model.actuator_trnid[:, 0]]] = 0.315, controls[0]
        began = time.process_time()
        for control in controls[::10]:
            data.ctrl = control
            mujoco.mj_step(model, data, nstep=10)
        best = min(best, time.process_time() - began)
        assert data.qpos[2] > 0.2, "the robot fell"
    return float(1e6 * best / STEPS)


def compare(name: str, make: Callable[[], mujoco.MjSpec], trotting: bool) -> None:
    floor = microseconds(make(), trotting)
    costs = {
        ground: microseconds(scree.mujoco.add_terrain(make(), "dune_sand", **options), trotting) / floor
        for ground, options in GROUNDS.items()
    }
    ratios = ", ".join(f"{ground} {cost:.2f}" for ground, cost in costs.items())
    print(f"MuJoCo {mujoco.__version__}, {name}: {floor:.0f} us a step on a floor; times that on {ratios} (target 2.5)")


compare("a dog stands", lambda: mujoco.MjSpec.from_file(str(scree.HOME / "examples/terrain/dog.xml")), False)
compare("a Go2 trots", lambda: TUTORIAL["robot"](sys.argv[1]), True)
