"""Granular ground under a model."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import mujoco
import numpy as np
from numpy.typing import ArrayLike

from scree._call import InputError
from scree._terrains import Terrain, TerrainLike
from scree.mujoco import _plugin

SOILS = "terrain/soils"
SURFACE = "terrain/surface"
PATCH_WIDTH = 7
# No geom answers to this contact bit. With none at all, the surface would be discarded from a URDF as a visual.
UNANSWERED = 1 << 30
# A box that is narrower is a step or an obstacle.
FLOOR_HALF_WIDTH = 1
SAND = (0.76, 0.62, 0.42, 1)


@dataclass(frozen=True)
class Patch:
    """A rectangle of other ground, from the least to the greatest x and y."""

    terrain: TerrainLike
    x: tuple[float, float] = (-math.inf, math.inf)
    y: tuple[float, float] = (-math.inf, math.inf)


def add_terrain(
    spec: mujoco.MjSpec,
    terrain: TerrainLike,
    bodies: Sequence[str] | None = None,
    *,
    depth: float = 0.3,
    slope: float = 0,
    heights: ArrayLike | None = None,
    size: tuple[float, float] = (10, 10),
    patches: Sequence[Patch] = (),
    plugin: bool = True,
) -> mujoco.MjSpec:
    """Puts granular ground, with its surface at z = 0, under a model, and returns that model.

    terrain: a preset's name, or the path of a terrain.json.
    bodies: those that feel the ground. All that can move do, unless it is given.
    depth: of the firm base below the surface, in m. A floor that the model has at the surface is lowered to there.
    slope: in degrees, rising along x.
    heights: rows along y of heights in m, spread over `size` around the origin.
    patches: later ones lie over earlier ones.
    plugin: False leaves the plug-in and its sensors out, for MuJoCo Warp.

    Each named body gets the sensor "terrain/NAME": the ground's force on it along x, y and z, and its sinkage.
    """
    if any(numeric.name == SOILS for numeric in spec.numerics):
        raise InputError("The model has a terrain already. Give add_terrain patches, or use set_terrain.")
    if not (0 < depth < math.inf and abs(slope) < 60):
        raise InputError(f"The depth is {depth} m and the slope {slope}. Use a depth above 0, and under 60 degrees.")
    soils = [_row(Patch(terrain), spec.option.gravity), *(_row(patch, spec.option.gravity) for patch in patches)]
    feet = _feet(spec, bodies)
    field = None if heights is None else _checked(heights, size)
    _plugin.library()

    fixtures = _fixtures(spec.worldbody)
    ground = spec.worldbody.add_body(name="terrain", quat=_tilt(slope))
    lowest = _add_surface(spec, ground, field, size, depth)
    _lower_floors(fixtures, ground, lowest, depth)
    numbers = np.ravel(soils).tolist()
    spec.add_numeric(name=SOILS, size=len(numbers)).data = numbers
    if bodies is not None:
        kinds = [int(mujoco.mjtObj.mjOBJ_BODY)] * len(feet)
        spec.add_tuple(name="terrain/bodies", objtype=kinds, objname=feet, objprm=[0] * len(feet))
    if plugin:
        spec.activate_plugin(_plugin.NAME)
        spec.add_plugin(name="terrain", plugin_name=_plugin.NAME, active=True)
        users = [ground.plugin]
        for name in feet:
            sensor = spec.add_sensor(name=f"terrain/{name}", type=mujoco.mjtSensor.mjSENS_PLUGIN)
            sensor.objtype, sensor.objname = mujoco.mjtObj.mjOBJ_BODY, name
            users.append(sensor.plugin)
        for user in users:
            user.name, user.plugin_name, user.active = "terrain", _plugin.NAME, True
    return spec


def set_terrain(model: mujoco.MjModel, terrain: TerrainLike, patch: int | None = None) -> None:
    """Changes the ground of a compiled model, or one of its patches, as between two episodes."""
    if mujoco.mj_name2id(model, mujoco.mjtObj.mjOBJ_NUMERIC, SOILS) < 0:
        raise InputError("The model has no terrain. Call add_terrain on its spec before you compile it.")
    soils = model.numeric(SOILS).data.reshape(-1, PATCH_WIDTH)
    if patch is not None and not 0 <= patch < len(soils) - 1:
        raise InputError(f"There is no patch {patch}: the model has {len(soils) - 1}, counted from 0.")
    soils[0 if patch is None else patch + 1, :3] = _row(Patch(terrain), model.opt.gravity)[:3]


def _row(patch: Patch, gravity: ArrayLike) -> list[float]:
    """Sand's strength comes from its weight, so it follows the model's gravity, if there is any."""
    soil = Terrain.of(patch.terrain)
    weight = float(np.linalg.norm(gravity)) / soil.gravity or 1
    if not (patch.x[0] < patch.x[1] and patch.y[0] < patch.y[1]):
        raise InputError(f"The patch over {patch.x} and {patch.y} is empty. Give the least x and y first.")
    return [weight * soil.stiffness, soil.friction, soil.density, *np.clip([*patch.x, *patch.y], -1e9, 1e9)]


def _feet(spec: mujoco.MjSpec, bodies: Sequence[str] | None) -> list[str]:
    solid = [body.name for body in spec.bodies[1:] if body.name and body.geoms]
    fuses = spec.compiler.fusestatic
    named = [bodies] if isinstance(bodies, str) else bodies
    for name in [] if named is None else named or ["at all"]:
        if name not in solid:
            raise InputError(f"bodies names no body {name} with a geom. Use some of: {', '.join(solid)}.")
    if named is not None:
        return list(dict.fromkeys(named))
    # A sensor would keep the compiler from fusing its body with the parent.
    return [body.name for body in spec.bodies[1:] if body.name and (body.joints if fuses else body.geoms)]


def _checked(heights: ArrayLike, size: tuple[float, float]) -> np.typing.NDArray[np.float64]:
    field = np.asarray(heights, dtype=float)
    if field.ndim != 2 or min(field.shape) < 2 or not np.isfinite(field).all() or not min(size) > 0:
        raise InputError("heights must be finite, with at least two rows and two columns, over a size above 0.")
    return field


def _tilt(slope: float) -> list[float]:
    return [math.cos(math.radians(slope) / 2), 0, -math.sin(math.radians(slope) / 2), 0]


def _add_surface(
    spec: mujoco.MjSpec,
    ground: mujoco.MjsBody,
    field: np.typing.NDArray[np.float64] | None,
    size: tuple[float, float],
    depth: float,
) -> float:
    """Adds the surface and the base under it, and returns the base's lowest height."""

    def add(name: str, height: float, bits: int, **looks: object) -> None:
        # MuJoCo 3.3 refuses a body with several geoms and no mass.
        ground.add_body(pos=[0, 0, height]).add_geom(name=name, contype=bits, conaffinity=bits, density=0, **looks)

    low = 0 if field is None else float(field.min())
    flat = {"type": mujoco.mjtGeom.mjGEOM_PLANE, "size": [0, 0, 1]}
    shape = flat
    if field is not None:
        rise = float(field.max()) - low or 1e-9
        extent = [size[0] / 2, size[1] / 2, rise, 1]
        hills = spec.add_hfield(name="terrain", nrow=len(field), ncol=len(field[0]), size=extent)
        hills.userdata = ((field - low) / rise).ravel().tolist()
        shape = {"type": mujoco.mjtGeom.mjGEOM_HFIELD, "hfieldname": "terrain"}
        add("terrain/hills", low - depth, -1, group=3, **shape)
    add("terrain/base", low - depth, -1, group=3, **flat)
    add(SURFACE, low, UNANSWERED, rgba=SAND, **shape)
    return low - depth


def _fixtures(body: mujoco.MjsBody) -> list[mujoco.MjsGeom]:
    """The geoms of the world, and of the bodies that are fixed at its origin."""
    fixed = [child for child in body.bodies if not (child.joints or child.mocap or np.any(child.pos))]
    return [*body.geoms, *(geom for child in fixed for geom in _fixtures(child))]


def _lower_floors(floors: list[mujoco.MjsGeom], ground: mujoco.MjsBody, base: float, depth: float) -> None:
    """They are kept, since contact pairs may name them."""
    below = np.zeros(3)
    mujoco.mju_rotVecQuat(below, [0, 0, base - 0.001], ground.quat)
    for geom in floors:
        plane = geom.type == mujoco.mjtGeom.mjGEOM_PLANE
        slab = geom.type == mujoco.mjtGeom.mjGEOM_BOX and min(geom.size[:2]) >= FLOOR_HALF_WIDTH
        level = not np.any(geom.quat[1:3]) and not np.any(geom.alt.euler[:2])
        thickness = 0 if plane else geom.size[2]
        if (plane or slab) and level and -depth < geom.pos[2] + thickness <= 1e-6:
            if plane or ground.quat[0] < 1:
                geom.quat, geom.alt.type = ground.quat, mujoco.mjtOrientation.mjORIENTATION_QUAT
            geom.pos = below + ([0, 0, 0] if plane else [*geom.pos[:2], -thickness])
