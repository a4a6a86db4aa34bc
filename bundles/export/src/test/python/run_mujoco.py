"""Loads a model as a user would, steps it, and prints its bodies as JSON: run_mujoco.py FILE SECONDS [KEYFRAME]."""

import json
import sys

import mujoco
import numpy as np


class World:
    def __init__(self, file, keyframe=None):
        self.model = mujoco.MjModel.from_xml_path(file)
        self.data = mujoco.MjData(self.model)
        self.step = self.model.opt.timestep
        if keyframe and self.model.nkey:
            mujoco.mj_resetDataKeyframe(self.model, self.data, self.model.key(keyframe).id)

    def advance(self, steps):
        if steps:
            mujoco.mj_step(self.model, self.data, nstep=steps)

    def bodies(self):
        # mj_step leaves the poses of the step's start.
        for stage in (mujoco.mj_kinematics, mujoco.mj_comPos, mujoco.mj_comVel):
            stage(self.model, self.data)
        return {self.model.body(index).name: self.state(index) for index in range(1, self.model.nbody)}

    def state(self, index):
        velocity = np.zeros(6)
        mujoco.mj_objectVelocity(self.model, self.data, mujoco.mjtObj.mjOBJ_BODY, index, velocity, 0)
        return {
            "mass": float(self.model.body_mass[index]),
            "inertia": self.model.body_inertia[index].tolist(),
            "center": self.data.xipos[index].tolist(),
            "rotation": np.roll(self.data.xquat[index], -1).tolist(),
            "spin": velocity[:3].tolist(),
            "velocity": velocity[3:].tolist(),
        }


if __name__ == "__main__":
    world = World(sys.argv[1], *sys.argv[3:])
    starts = world.bodies()
    world.advance(round(float(sys.argv[2]) / world.step))
    bodies = {name: state | {"start": starts[name]["center"]} for name, state in world.bodies().items()}
    warnings = int(world.data.warning.number.sum())
    json.dump({"warnings": warnings, "freedoms": int(world.model.nv), "bodies": bodies}, sys.stdout)
