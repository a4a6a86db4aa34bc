"""Checks a sample of a view's pixels against OpenUSD's triangles. Usage: labels.py BED VIEW"""

import csv
import json
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pxr import Usd, UsdGeom

BED, VIEW = map(Path, sys.argv[1:])
SAMPLES = 300
Numbers = NDArray[np.float64]

camera = json.loads((VIEW / "camera.json").read_text())
depths, ids = np.load(VIEW / "depth.npy"), np.load(VIEW / "ids.npy")
with (BED / "instances.csv").open() as table:
    truth = {row["path"]: row for row in csv.DictReader(table)}
stage = Usd.Stage.Open(str(next(BED.glob("*.usdc"))))
pose = np.array(camera["cameraToWorld"])
paths = list(truth)
centres = np.array([[float(truth[path][f"{axis}_m"]) for axis in "xyz"] for path in paths]) - pose[:3, 3]
reaches = np.array([float(truth[path]["long_axis_m"]) for path in paths])


def depth_of(path: str, ray: Numbers) -> float:
    """Where a ray from the camera first meets a grain's visible mesh."""
    prims = Usd.PrimRange(stage.GetPrimAtPath(path), Usd.TraverseInstanceProxies())
    meshes = [UsdGeom.Mesh(prim) for prim in prims if prim.IsA(UsdGeom.Mesh)]
    mesh = next(each for each in meshes if each.ComputePurpose() != UsdGeom.Tokens.guide)
    place = np.array(mesh.ComputeLocalToWorldTransform(0))
    points = np.array(mesh.GetPointsAttr().Get(), dtype=float) @ place[:3, :3] + place[3, :3] - pose[:3, 3]
    a, b, c = points[np.array(mesh.GetFaceVertexIndicesAttr().Get()).reshape(-1, 3).T]
    sides = np.array([np.cross(b, c) @ ray, np.cross(c, a) @ ray, np.cross(a, b) @ ray])
    inside = (sides >= 0).all(axis=0) | (sides <= 0).all(axis=0)
    normals = np.cross(b - a, c - a)[inside]
    return float(((normals * a[inside]).sum(axis=1) / (normals @ ray)).min(initial=np.inf))


grain_ids = [int(number) for number, path in camera["ids"].items() if path in truth]
assert len(grain_ids) == len(truth), "a grain has no id"
pixels = np.argwhere(np.isin(ids, grain_ids))
worst = 0.0
for row, column in np.random.default_rng(1).choice(pixels, SAMPLES):
    direction = pose[:3, :3] @ np.linalg.solve(camera["intrinsics"], [column, row, 1])
    near = np.linalg.norm(np.cross(centres, direction), axis=1) < reaches * np.linalg.norm(direction)
    depth, seen = min((depth_of(paths[index], direction), paths[index]) for index in np.flatnonzero(near))
    assert camera["ids"][str(ids[row, column])] == seen, f"the pixel {column}, {row} has another grain's id"
    worst = max(worst, abs(depths[row, column] / depth - 1))
print(f"{len(truth)} grains, {len(np.intersect1d(ids, grain_ids))} in sight; {SAMPLES} rays meet the same grains,")
print(f"at depths within {worst:.1e} of the distance (target: 1e-4)")
assert worst < 1e-4
