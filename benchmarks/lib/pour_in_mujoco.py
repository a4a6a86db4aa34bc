"""Pours the loose spheres of an exported heap anew in Python's MuJoCo, and prints their angle.

Usage: pour_in_mujoco.py FILE SEED

It follows the method in the manual with none of Scree's code. Lengths are in grain sizes, and times in grain times.
"""

import sys

import mujoco
import numpy as np

model = mujoco.MjModel.from_xml_path(sys.argv[1])
data = mujoco.MjData(model)
random = np.random.default_rng(int(sys.argv[2]))
spheres = np.flatnonzero(model.geom_type == mujoco.mjtGeom.mjGEOM_SPHERE)
is_loose = model.body_dofnum[model.geom_bodyid[spheres]] > 0
size = 2 * np.cbrt(np.mean(model.geom_size[spheres, 0] ** 3))
radii = model.geom_size[spheres, 0] / size
grain_time = np.sqrt(size / -model.opt.gravity[2])
places = data.qpos.reshape(-1, 7)[:, :3]
speeds = data.qvel.reshape(-1, 6)
count = len(places)
waiting = np.column_stack([3 * (np.arange(count) % 40), 3 * (np.arange(count) // 40), np.full(count, 200)]) * size


def advance(grain_times: float, released: int) -> None:
    places[released:] = waiting[released:]
    speeds[released:] = 0
    mujoco.mj_step(model, data, nstep=round(grain_times * grain_time / model.opt.timestep))


def pour() -> None:
    """Four grains a grain time, each let go a grain over the crest, within two of the axis."""
    released = 0
    crest = 0.5
    while released < count:
        slow = np.linalg.norm(speeds[:released, :3], axis=1) < 0.3 * size / grain_time
        crest = max(crest - 0.025, *(places[:released][slow, 2] / size + 0.5), 0.5)
        for _ in range(20):
            reach, turn = 2 * np.sqrt(random.random()), 2 * np.pi * random.random()
            place = size * np.array([reach * np.cos(turn), reach * np.sin(turn), crest + 1.5])
            if released == 0 or np.linalg.norm(places[:released] - place, axis=1).min() > 1.2 * size:
                places[released] = place
                speeds[released] = [0, 0, -1.4 * size / grain_time, 0, 0, 0]
                released += 1
                break
        advance(0.25, released)
    advance(25, count)


def angle() -> float:
    """The line through the surface's rings between a fifth and four fifths of the height."""
    mujoco.mj_kinematics(model, data)
    centers = data.geom_xpos[spheres] / size
    distances = np.hypot(centers[:, 0], centers[:, 1])
    base_radius = distances[~is_loose].max()
    axis = centers[is_loose & (distances < base_radius), :2].mean(axis=0)
    rings = np.arange(0.25, base_radius, 0.5)
    turns = np.linspace(0, 2 * np.pi, 180, endpoint=False)
    lines = axis + rings[:, None, None] * np.stack([np.cos(turns), np.sin(turns)], axis=1)
    inside = radii**2 - ((lines[:, :, None, :] - centers[:, :2]) ** 2).sum(axis=3)
    tops = np.where(inside > 0, centers[:, 2] + np.sqrt(np.abs(inside)), 0)
    heights = tops.max(axis=2).mean(axis=1) - np.average(tops[:, :, ~is_loose].max(axis=2).mean(axis=1), weights=rings)
    peak = np.average(heights[:3], weights=rings[:3])
    flank = slice(np.sum(heights > 0.8 * peak), np.sum(heights > 0.2 * peak))
    return float(np.degrees(np.arctan(-np.polyfit(rings[flank], heights[flank], 1)[0])))


pour()
print(f"{angle():.1f}")
