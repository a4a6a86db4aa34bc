"""The Warp kernel beside the plug-in, on a CPU. .ci/test-python runs it where MuJoCo Warp is installed."""

from pathlib import Path

import mujoco
import mujoco_warp
import numpy as np
import pytest

import scree
from scree.mujoco import Patch, add_terrain
from scree.mujoco.warp import Ground

SAND = scree.Terrain(stiffness=1e6, friction=0.5, density=1600)
SOFT = scree.Terrain(stiffness=4e5, friction=0.3, density=1200)


def dog(**ground):
    spec = mujoco.MjSpec.from_file(str(Path(scree.HOME, "examples/terrain/dog.xml")))
    # The sand bears it all, and Warp's collision kernels take minutes to compile.
    spec.option.disableflags |= mujoco.mjtDisableBit.mjDSBL_CONSTRAINT
    return add_terrain(spec, SAND, **ground).compile()


@pytest.mark.parametrize(
    "ground", [{}, {"slope": 5, "heights": [[0, 0.01, -0.02]] * 2, "size": (1, 1), "patches": [Patch(SOFT, x=(0, 9))]}]
)
def test_a_quadruped_lands_and_kicks_as_with_the_plug_in(ground):
    model, plain = dog(**ground), dog(**ground, plugin=False)
    data = mujoco.MjData(model)
    m, d = mujoco_warp.put_model(plain), mujoco_warp.make_data(plain, nworld=2)
    sand = Ground(plain, m, d)
    sand.soils.numpy()[1, :, 0] /= 2

    def run():
        for step in range(200):
            data.ctrl = 0.2 * np.sin(step / 20 + np.arange(model.nu))
            d.ctrl.numpy()[:] = data.ctrl
            mujoco.mj_step(model, data)
            mujoco_warp.step(m, d)
            if step == 100:
                mujoco_warp.forward(m, d)
        return d.qpos.numpy().copy()

    first = run()
    assert first[0] == pytest.approx(data.qpos, abs=2e-4)
    assert first[1, 2] < first[0, 2] - 0.005
    lift = data.sensordata.reshape(-1, 4)[:, 2].sum()
    assert sand.forces.numpy()[0, :, 2].sum() == pytest.approx(lift, rel=0.01)
    assert lift > 10
    mujoco_warp.reset_data(m, d)
    assert np.array_equal(run(), first)
