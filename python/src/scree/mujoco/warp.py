"""Granular ground for MuJoCo Warp: the plug-in's law as a Warp kernel.

spec = scree.mujoco.add_terrain(spec, "dune_sand", plugin=False)
model = spec.compile()
m, d = mujoco_warp.put_model(model), mujoco_warp.make_data(model, nworld=4096)
ground = scree.mujoco.warp.Ground(model, m, d)
"""

import ctypes
from typing import Any

import mujoco
import numpy as np
import warp as wp

from scree._call import InputError
from scree.mujoco import _plugin
from scree.mujoco._terrain import PATCH_WIDTH, SOILS, SURFACE
from scree.mujoco._warp_kernel import Facets, Landscape, Memory, press

FACET_WIDTH = 8


class Ground:
    """Makes itself the passive callback of a Warp model whose spec had add_terrain(..., plugin=False).

    soils: for each world, the rows of the numeric "terrain/soils". Write to it to vary the ground.
    forces: for each world and body, the ground's force in the last step.
    sinkages: the same for the depth of the body's deepest facet.

    A world forgets its ground when its time goes back, as in a reset.
    """

    def __init__(self, model: mujoco.MjModel, m: Any, d: Any) -> None:
        if mujoco.mj_name2id(model, mujoco.mjtObj.mjOBJ_NUMERIC, SOILS) < 0:
            raise InputError("The model has no terrain. Call add_terrain(spec, terrain, plugin=False) first.")
        rows = _facet_rows(model)
        self._facets = _facets(model, rows)
        self._landscape = _landscape(model)
        soils = model.numeric(SOILS).data.reshape(1, -1, PATCH_WIDTH)
        self.soils = wp.array(np.repeat(soils, d.nworld, axis=0), dtype=float)
        self.forces = wp.zeros((d.nworld, model.nbody), dtype=wp.vec3)
        self.sinkages = wp.zeros((d.nworld, model.nbody), dtype=float)
        self._memory = memory = Memory()
        memory.strains = wp.zeros((2, d.nworld, len(rows)), dtype=wp.vec3)
        memory.headings = wp.zeros((2, d.nworld, len(rows)), dtype=wp.vec3)
        memory.buried = wp.zeros((2, d.nworld, model.ngeom), dtype=int)
        memory.sides = wp.zeros((d.nworld, model.nbody), dtype=int)
        memory.times = wp.zeros((d.nworld, model.nbody), dtype=float)
        m.callback.passive = self

    def __call__(self, m: Any, d: Any) -> None:
        """Adds the ground's forces to qfrc_passive."""
        motion = [d.xpos, d.xquat, d.xipos, d.subtree_com, d.cvel, d.cdof, d.time, m.opt.timestep]
        wp.launch(
            press,
            dim=(d.nworld, len(self._facets.bodies)),
            inputs=[self._facets, self._landscape, self._memory, self.soils, *motion],
            outputs=[self.forces, self.sinkages, d.qfrc_passive],
        )


def _facet_rows(model: mujoco.MjModel) -> np.typing.NDArray[np.float64]:
    """The plug-in cuts the geoms, so that both have the same facets."""
    cut = _plugin.library().scree_terrain_facets
    address = ctypes.c_void_p(model._address)
    rows = np.zeros((cut(address, None, 0), FACET_WIDTH))
    cut(address, rows.ctypes.data_as(ctypes.c_void_p), len(rows))
    return rows


def _facets(model: mujoco.MjModel, rows: np.typing.NDArray[np.float64]) -> Any:
    geoms = rows[:, 0].astype(int)
    facets = Facets()
    for row, geom in zip(rows, geoms, strict=True):
        for vector in (row[1:4], row[4:7]):
            mujoco.mju_rotVecQuat(vector, vector.copy(), model.geom_quat[geom])
    facets.centers = wp.array(rows[:, 1:4] + model.geom_pos[geoms], dtype=wp.vec3)
    facets.normals, facets.middles = wp.array(rows[:, 4:7], dtype=wp.vec3), wp.array(model.geom_pos, dtype=wp.vec3)
    facets.areas = wp.array(rows[:, 7], dtype=float)
    facets.starts = wp.array(np.searchsorted(geoms, np.arange(model.ngeom + 1)), dtype=int)
    facets.radii = wp.array(model.geom_rbound, dtype=float)
    facets.bodies = wp.array(np.unique(model.geom_bodyid[geoms]), dtype=int)
    last_dofs = (model.body_dofadr + model.body_dofnum - 1)[model.body_weldid]
    links = [model.body_geomadr, model.body_geomadr + model.body_geomnum, model.body_rootid, last_dofs]
    facets.links = wp.array(np.transpose(links), dtype=wp.vec4i)
    facets.dof_parents = wp.array(model.dof_parentid, dtype=int)
    facets.lightness = wp.array(model.body_invweight0, dtype=wp.vec2)
    return facets


def _landscape(model: mujoco.MjModel) -> Any:
    landscape = Landscape()
    geom = model.geom(SURFACE).id
    data = mujoco.MjData(model)
    mujoco.mj_kinematics(model, data)
    landscape.origin, landscape.axes = wp.vec3(*data.geom_xpos[geom]), wp.mat33(*data.geom_xmat[geom])
    heights, landscape.half = np.zeros((2, 2)), wp.vec2(1, 1)
    if model.geom_type[geom] == mujoco.mjtGeom.mjGEOM_HFIELD:
        field = model.hfield(model.geom_dataid[geom])
        heights, landscape.half = field.data * field.size[2], wp.vec2(*field.size[:2])
    landscape.heights = wp.array(heights, dtype=float)
    return landscape
