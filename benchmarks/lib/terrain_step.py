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
ROUNDS = 20
# The tutorial's robot and gait are wanted, and not its plots.
for module in ("", ".axes", ".patches", ".pyplot"):
    sys.modules["matplotlib" + module] = mock.Mock()
TUTORIAL = runpy.run_path(str(scree.HOME / "examples/terrain/trot.py"))
GROUNDS: dict[str, dict[str, Any]] = {
    "level": {},
    "200 m of hills": {"heights": 0.002 * np.random.default_rng(1).random((1000, 1000)), "size": (200, 200)},
}


def microseconds(model: mujoco.MjModel, trotting: bool) -> float:
    data = mujoco.MjData(model)
    controls = np.zeros((STEPS // 10, model.nu))
    if trotting:
        controls = np.array([TUTORIAL["gait"](step * model.opt.timestep) for step in range(0, STEPS, 10)])
        data.qpos[2], data.qpos[model.jnt_qposadr[model.actuator_trnid[:, 0]]] = 0.315, controls[0]
    began = time.process_time()
    for control in controls:
        data.ctrl = control
        mujoco.mj_step(model, data, nstep=10)
    taken = time.process_time() - began
    assert data.qpos[2] > 0.2, "the robot fell"
    return 1e6 * taken / STEPS


def compare(name: str, make: Callable[[], mujoco.MjSpec], trotting: bool) -> None:
    specs = [make(), *(scree.mujoco.add_terrain(make(), "dune_sand", **options) for options in GROUNDS.values())]
    models = [spec.compile() for spec in specs]
    # The grounds take turns, since a shared core's speed changes from second to second.
    floor, *times = np.min([[microseconds(model, trotting) for model in models] for _ in range(ROUNDS)], axis=0)
    costs = {ground: taken / floor for ground, taken in zip(GROUNDS, times, strict=True)}
    ratios = ", ".join(f"{ground} {cost:.2f}" for ground, cost in costs.items())
    print(f"MuJoCo {mujoco.__version__}, {name}: {floor:.0f} us a step on a floor; times that on {ratios} (target 2.5)")


compare("a dog stands", lambda: mujoco.MjSpec.from_file(str(scree.HOME / "examples/terrain/dog.xml")), False)
compare("a Go2 trots", lambda: TUTORIAL["robot"](sys.argv[1]), True)
