"""Terrain on other people's files: a real quadruped, and NASA's plate tests."""

import csv
import math
import os
import re
import subprocess
import sys
from pathlib import Path

import mujoco
import numpy as np
import pytest

import scree

PEERS = Path(os.environ.get("SCREE_PEERS", Path.home() / ".cache/scree/peers"))
SOILS = Path(os.environ.get("SCREE_SHARED", "absent"), "soils")


def test_the_tutorials_quadruped_trots_over_each_ground():
    urdf = PEERS / "envs/robots/share/example-robot-data/robots/go2_description/urdf/go2.urdf"
    said = subprocess.check_output([sys.executable, scree.HOME / "examples/terrain/trot.py", urdf], text=True)
    ways, heights, depths = np.array(re.findall(r": (\S+) m on, trunk at (\S+) m, feet (\S+) mm", said), dtype=float).T
    assert len(ways) == 3
    assert (ways > 0.5).all() and (ways[1:] < ways[0]).all()
    assert (heights > 0.2).all() and (depths[1:] > 10).all()
    assert Path("trot.png").exists() and Path("force.png").exists()


def record(name):
    with (SOILS / "points.csv").open() as table:
        return np.array([(row[1], row[2]) for row in csv.reader(table) if row[0] == name], dtype=float).T


@pytest.mark.skipif(not SOILS.exists(), reason="the reference files are not here")
@pytest.mark.parametrize("depth", [0.0254, 0.0508])
def test_fitted_to_nasas_wide_cylinder_it_predicts_the_narrow_one(depth):
    np.savetxt("wide.csv", record("b68-lpt-095").T, "%.6f", ",", header="depth_m,force_n", comments="")
    scoria = scree.terrain(plate_test="wide.csv", plate_diameter=0.1016, bulk_density=663)
    spec = mujoco.MjSpec.from_string("""<mujoco><worldbody><body name="plate" pos="0 0 .2">
        <joint type="slide"/><geom type="cylinder" size=".0254 .2"/></body></worldbody></mujoco>""")
    model = scree.mujoco.add_terrain(spec, scoria).compile()
    data = mujoco.MjData(model)
    for step in range(math.ceil(depth / 2e-5)):
        data.qpos, data.qvel = -2e-5 * step, -0.01
        mujoco.mj_step(model, data)
    assert data.sensor("terrain/plate").data[2] == pytest.approx(np.interp(depth, *record("b68-lpt-093")), rel=0.25)
