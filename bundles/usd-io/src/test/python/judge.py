"""Holds Scree's `inspect --json` against OpenUSD's reading of the same files.

Usage: judge.py ORACLE_FOLDER (expected | oracle | inertia) USD_FILE REPORT [USD_FILE REPORT ...]

A report is Scree's JSON, or an empty file where Scree refused. Prints a line for each difference,
and last the number of files that both have read.
"""

import importlib
import json
import math
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

sys.dont_write_bytecode = True
sys.path.insert(0, sys.argv[1])
compare = importlib.import_module("compare")
oracle = importlib.import_module("oracle")
np, Gf, UsdPhysics = oracle.np, oracle.Gf, oracle.UsdPhysics

INERTIA_TOLERANCE = 2e-4  # OpenUSD sums and diagonalises in single precision.


def reference(mode: str, file: Path) -> Any:
    """OpenUSD's report, or None if it refuses the file."""
    if mode == "expected":
        return json.loads(file.with_suffix(".expected.json").read_text(encoding="utf-8"))
    try:
        return oracle.inspect(str(file))
    except (oracle.BrokenFile, oracle.Tf.ErrorException):
        return None


def polyhedron(points: Any, triangles: Any) -> tuple[float, Any, Any]:
    volume, centre = oracle.polyhedron(points, triangles)
    corners = (points - centre)[triangles]
    weights = np.linalg.det(corners) / 6
    weights *= np.sign(weights.sum())
    sums = corners.sum(axis=1)
    moments = (np.einsum("t,tci,tcj->ij", weights, corners, corners)
               + np.einsum("t,ti,tj->ij", weights, sums, sums)) / 20
    return volume, centre, np.trace(moments) * np.eye(3) - moments


def round_solid(shape: str, radius: float, half: float, axis: int) -> tuple[float, Any, Any]:
    """Integrates discs along the axis, so that it shares no formula with Scree."""
    reach = half + radius if shape in ("sphere", "capsule") else half
    slices = 20000
    z = (np.arange(slices) + 0.5) / slices * 2 * reach - reach
    if shape == "cone":
        squares = (radius * (half - z) / (2 * half)) ** 2
    else:
        squares = radius**2 - np.maximum(abs(z) - half, 0) ** 2
    discs = math.pi * squares * 2 * reach / slices
    middle = discs @ z / discs.sum()
    moments = np.full(3, discs @ (squares / 4 + (z - middle) ** 2))
    moments[axis] = discs @ squares / 2
    return discs.sum(), np.eye(3)[axis] * middle, np.diag(moments)


def local_solid(prim: Any, shape: str, desc: Any) -> tuple[float, Any, Any]:
    """Volume, centroid and inertia at density 1, in the collider's own scaled frame."""
    if shape == "cube":
        x, y, z = 2 * np.array(desc.halfExtents)
        return x * y * z, np.zeros(3), np.diag([y * y + z * z, x * x + z * z, x * x + y * y]) * x * y * z / 12
    if shape == "mesh":
        points = np.array(prim.GetAttribute("points").Get(), dtype=float) * np.array(desc.meshScale)
        triangles = np.array(prim.GetAttribute("faceVertexIndices").Get()).reshape(-1, 3)
        if desc.approximation == "convexHull" or not oracle.is_closed(points, triangles):
            triangles = oracle.hull_triangles(points)
        return polyhedron(points, triangles)
    if shape == "sphere":
        return round_solid(shape, desc.radius, 0, 2)
    return round_solid(shape, desc.radius, desc.halfHeight, "XYZ".index(prim.GetAttribute("axis").Get()))


def tensor(moments: Any, rotation: Any) -> Any:
    axes = np.array(Gf.Matrix3d(rotation))
    return axes.T @ np.diag(moments) @ axes


def inertia_differences(file: Path, report: Any) -> Iterator[str]:
    """Feeds ComputeMassProperties with the physics parser's shapes, as a simulator does."""
    stage = oracle.open_stage(str(file))
    parsed = UsdPhysics.LoadUsdPhysicsFromRange(stage, ["/"])
    shapes = {desc.primPath: (oracle.SHAPES[kind], desc)
              for kind, (_, descs) in parsed.items() if kind in oracle.SHAPES for desc in descs}

    def describe(prim: Any) -> Any:
        shape, desc = shapes[prim.GetPath()]
        volume, centre, inertia = local_solid(prim, shape, desc)
        info = UsdPhysics.RigidBodyAPI.MassInformation()
        info.volume, info.inertia = float(volume), Gf.Matrix3f(inertia.tolist())
        info.centerOfMass = Gf.Vec3f(centre.tolist())
        info.localPos, info.localRot = desc.localPos, desc.localRot
        return info

    for body in report["bodies"]:
        prim = stage.GetPrimAtPath(body["path"])
        mass, moments, _, axes = UsdPhysics.RigidBodyAPI(prim).ComputeMassProperties(describe)
        if mass <= 0:
            continue  # With no mass and no collider, OpenUSD returns placeholders.
        if not any(desc.rigidBody == prim.GetPath() for _, desc in shapes.values()) and len({*moments}) == 1:
            axes = Gf.Quatf(1)  # For its stand-in ball, OpenUSD leaves the axes uninitialised.
        to_world = Gf.Transform(oracle.to_world(prim)).GetRotation().GetQuat()
        unit = report["kilogramsPerUnit"] * report["metersPerUnit"] ** 2
        expected = tensor(np.array(moments) * unit, to_world * Gf.Quatd(axes))
        x, y, z, w = body["principalAxes"]
        actual = tensor(body["inertiaKgM2"], Gf.Quatd(w, x, y, z))
        if not abs(actual - expected).max() <= INERTIA_TOLERANCE * abs(expected).max():
            yield f"{body['path']}: expected the inertia {expected.tolist()}, got {actual.tolist()}"


def main(mode: str, names: list[str]) -> None:
    compared = 0
    for file, report_file in zip(map(Path, names[::2]), map(Path, names[1::2])):
        expected = reference(mode, file)
        actual = json.loads(report_file.read_text(encoding="utf-8") or "null")
        if expected is None or actual is None:
            if expected != actual:
                print(f"{file}: only {'OpenUSD' if expected is None else 'Scree'} refuses it")
            continue
        compared += 1
        differences = list(compare.differences(expected, actual, "$"))
        if mode == "inertia":
            differences += inertia_differences(file, actual)
        for difference in differences:
            print(f"{file}: {difference}")
    print(compared)


if __name__ == "__main__":
    main(sys.argv[2], sys.argv[3:])
