"""Loads a model as a user would, steps it, and prints its bodies as JSON: run_mujoco.py FILE SECONDS [KEYFRAME]."""

import json
import sys

import mujoco
import numpy as np

model = mujoco.MjModel.from_xml_path(sys.argv[1])
data = mujoco.MjData(model)
if len(sys.argv) > 3:
    mujoco.mj_resetDataKeyframe(model, data, model.key(sys.argv[3]).id)
mujoco.mj_forward(model, data)
starts = data.xipos.copy()
mujoco.mj_step(model, data, nstep=round(float(sys.argv[2]) / model.opt.timestep))
mujoco.mj_forward(model, data)

bodies = {}
for index in range(1, model.nbody):
    body = model.body(index)
    velocity = np.zeros(6)
    mujoco.mj_objectVelocity(model, data, mujoco.mjtObj.mjOBJ_BODY, index, velocity, 0)
    bodies[body.name] = {
        "mass": float(body.mass[0]),
        "inertia": body.inertia.tolist(),
        "start": starts[index].tolist(),
        "center": data.xipos[index].tolist(),
        "rotation": np.roll(data.xquat[index], -1).tolist(),
        "spin": velocity[:3].tolist(),
        "velocity": velocity[3:].tolist(),
    }
json.dump({"warnings": int(data.warning.number.sum()), "bodies": bodies}, sys.stdout)
