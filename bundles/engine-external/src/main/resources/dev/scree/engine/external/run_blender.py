"""Imports a USD file into Blender, and sets its rigid bodies up from what the file says of them."""

from __future__ import annotations

import importlib
import math
import os
from typing import Any

import protocol  # isort: split

import bpy
import numpy as np

import bmesh  # isort: skip - It comes with bpy.
from mathutils import Matrix, Quaternion, Vector

MOST_FRAMES = 100_000
ITERATIONS = 50
PLANE_REACH = 50  # How far the box that stands for a plane reaches, over the scene's size.
SHAPES = {"Sphere": "SPHERE", "Mesh": "MESH"}  # All others collide as their hull.

objects: dict[str, Any] = {}  # By prim path.


class PrimPaths(bpy.types.USDHook):  # type: ignore[misc]
    bl_idname = "scree_prim_paths"
    bl_label = "Prim paths"

    @staticmethod
    def on_import(context: Any) -> bool:
        for path, made in context.get_prim_map().items():
            objects.update({str(path): each for each in made if isinstance(each, bpy.types.Object)})
        return True


class Blender(protocol.World):
    ending = ".blend"

    def __init__(self, request: protocol.Json) -> None:
        super().__init__(request)
        objects.clear()
        bpy.ops.wm.read_homefile(use_empty=True, use_factory_startup=True)
        bpy.ops.wm.usd_import(
            filepath=request["file"],
            import_guide=True,
            import_visible_only=False,
            merge_parent_xform=False,
            support_scene_instancing=False,
            set_frame_range=False,
            property_import_mode="NONE",
        )
        self.scene = bpy.context.scene
        self.margin = request.get("margin")
        self.add_world(request["gravity"])
        bpy.context.view_layer.update()
        self.placed = {path: Matrix.Scale(request["scale"], 4) @ each.matrix_world for path, each in objects.items()}
        self.size = max(matrix.translation.length + max(matrix.to_scale()) for matrix in self.placed.values())
        for path, each in objects.items():
            each.parent, each.matrix_basis = None, self.placed[path]
        self.rigid: dict[str, tuple[Any, Any, int]] = {}  # An object, its body's frame within it, and its colliders.
        for body in request["rigid"]:
            self.add_body(body)
        self.carry_visuals()
        self.scene.frame_set(1)
        self.before = self.poses = self.read_poses()

    def add_world(self, gravity: list[float]) -> None:
        bpy.ops.rigidbody.world_add()
        world = self.scene.rigidbody_world
        world.collection = bpy.data.collections.new("RigidBodyWorld")
        world.time_scale = self.frame * self.scene.render.fps
        world.substeps_per_frame = math.ceil(self.frame / self.step - 1e-6)
        world.point_cache.frame_end = MOST_FRAMES
        if self.margin is not None:
            world.solver_iterations, world.use_split_impulse = ITERATIONS, True
        self.scene.gravity = gravity
        self.settings.update(substeps=world.substeps_per_frame, iterations=world.solver_iterations)

    def add_body(self, body: protocol.Json) -> None:
        """Blender takes an object's origin for its centre of mass, and its axes for the principal ones."""
        parts = [each for each in body["colliders"] if getattr(objects.get(each["path"]), "type", "") == "MESH"]
        if not parts or body["path"] not in objects:
            self.notes.append(f"Blender made no mesh of {body['colliders'][0]['path']}, so it collides with nothing.")
            return
        location, rotation, _ = self.placed[body["path"]].decompose()
        within = Matrix.LocRotScale(body.get("center"), Quaternion(body.get("axes", [1, 0, 0, 0])), None)
        center = Matrix.LocRotScale(location, rotation, None) @ within
        pieces = [self.add_piece(part, center, len(parts) == 1) for part in parts]
        whole = pieces[0]
        if len(pieces) > 1:
            whole = bpy.data.objects.new(body["path"].rpartition("/")[2], bpy.data.meshes.new("Compound"))
            self.scene.collection.objects.link(whole)
            self.enrol(whole, "COMPOUND").matrix_basis = center
            for piece in pieces:
                piece.parent, piece.matrix_basis = whole, center.inverted() @ piece.matrix_basis
        whole.name = body["path"].rpartition("/")[2] + ".body"
        rigid = whole.rigid_body
        rigid.type = "ACTIVE" if "mass" in body else "PASSIVE"
        rigid.friction, rigid.restitution = body["friction"], body["restitution"]
        if "mass" in body:
            rigid.mass = body["mass"]
            whole.hide_render = True
            if self.margin is not None:
                rigid.linear_damping, rigid.angular_damping = (-math.expm1(-rate) for rate in body["damping"])
            self.rigid[body["path"]] = (whole, within.inverted(), len(parts))

    def add_piece(self, part: protocol.Json, center: Any, alone: bool) -> Any:
        """Bakes a collider's transform into a mesh of its own, about the origin that its shape needs."""
        piece, placed = objects[part["path"]], self.placed[part["path"]]
        off_center = (placed.translation - center.translation).length > 1e-4 * max(placed.to_scale())
        shape = "CONVEX_HULL" if alone and off_center and part["shape"] == "Sphere" else SHAPES.get(part["shape"])
        origin = Matrix.Translation(placed.translation) if shape == "SPHERE" and not alone else center
        piece.data = piece.data.copy()
        if part["shape"] == "Plane":
            self.thicken(piece.data, placed, origin)
        else:
            piece.data.transform(origin.inverted() @ placed)
        piece.matrix_basis = origin
        return self.enrol(piece, shape or "CONVEX_HULL")

    def thicken(self, plane: Any, placed: Any, origin: Any) -> None:
        """Bodies fall through a sheet, so a plane becomes a wide box below it."""
        up = (placed.to_3x3().inverted().transposed() @ plane.polygons[0].normal).normalized()
        side = 2 * PLANE_REACH * self.size
        at = placed.translation - up * self.size / 2
        slab = Matrix.LocRotScale(at, Vector((0, 0, 1)).rotation_difference(up), (side, side, self.size))
        box = bmesh.new()
        bmesh.ops.create_cube(box, size=1, matrix=origin.inverted() @ slab)
        box.to_mesh(plane)

    def enrol(self, each: Any, shape: str) -> Any:
        self.scene.rigidbody_world.collection.objects.link(each)
        rigid = each.rigid_body
        rigid.collision_shape, rigid.mesh_source = shape, "BASE"
        if self.margin is not None:
            rigid.use_margin, rigid.collision_margin, rigid.use_deactivation = True, self.margin, False
        return each

    def carry_visuals(self) -> None:
        for path, each in objects.items():
            owner = path
            while owner and owner not in self.rigid:
                owner = owner.rpartition("/")[0]
            if owner and each.rigid_body is None:
                whole = self.rigid[owner][0]
                each.parent, each.matrix_basis = whole, whole.matrix_basis.inverted() @ self.placed[path]
                each.hide_viewport = True  # Blender would move each in every frame.

    def body(self, path: str) -> protocol.Json | None:
        found = self.rigid.get(path)
        return {"mass": found[0].rigid_body.mass, "colliders": found[2]} if found else None

    def read_poses(self) -> list[tuple[Any, Any, Any]]:
        """Of each body: its centre of mass, its origin and its rotation."""
        found = [self.rigid[path] for path in self.paths if path in self.rigid]
        return [
            (each.matrix_world.to_translation(), *(each.matrix_world @ frame).decompose()[:2])
            for each, frame, _ in found
        ]

    def advance(self, frames: int) -> None:
        for _ in range(frames):
            if self.scene.frame_current >= MOST_FRAMES:
                raise protocol.RefusedError(f"it runs at most {MOST_FRAMES} frames")
            self.scene.frame_set(self.scene.frame_current + 1)
            self.before, self.poses = self.poses, self.read_poses()

    def states(self) -> protocol.Array:
        rows = []
        for (was, _, turned), (center, origin, rotation) in zip(self.before, self.poses):
            turn = rotation @ turned.conjugated()
            spin = Vector(turn[1:]) * math.copysign(2 / self.frame, turn.w)
            velocity = (center - was) / self.frame + spin.cross(origin - center)
            rows.append([*origin, *rotation[1:], rotation.w, *velocity, *spin])
        return np.array(rows)

    def save(self, file: str) -> None:
        """The file plays at the pace of its own gravity, with the same step."""
        world = self.scene.rigidbody_world
        pace = world.time_scale, world.substeps_per_frame
        hidden = [each for each in objects.values() if each.hide_viewport]
        world.time_scale, world.substeps_per_frame = 1, math.ceil(1 / (self.scene.render.fps * self.step))
        for each in hidden:
            each.hide_viewport = False
        bpy.ops.wm.save_as_mainfile(filepath=file + self.ending, copy=True, compress=True)
        os.replace(file + self.ending, file)
        for each in hidden:
            each.hide_viewport = True
        world.time_scale, world.substeps_per_frame = pace
        self.scene.frame_set(1)


bpy.utils.expose_bundled_modules()
importlib.import_module("pxr.Sdf")  # The hook's paths need it.
bpy.utils.register_class(PrimPaths)
protocol.serve(Blender)
