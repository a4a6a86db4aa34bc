"""Prints what OpenUSD finds in a recorded sand run."""

import sys

from pxr import Usd, UsdGeom

stage = Usd.Stage.Open(sys.argv[1])
grains = UsdGeom.PointInstancer.Get(stage, "/Sand/Grains")
end: float = stage.GetEndTimeCode()
at_start = grains.ComputeInstanceTransformsAtTime(0, 0)
at_end = grains.ComputeInstanceTransformsAtTime(end, end)
x, y, z = at_end[0].ExtractTranslation()
sphere = UsdGeom.Mesh.Get(stage, "/Sand/sphere_1").ComputeLocalToWorldTransform(end)
print(
    f"{UsdGeom.GetStageUpAxis(stage)} {stage.GetTimeCodesPerSecond():.0f} frames {len(at_start)}..{len(at_end)}",
    f"first {x:.4f} {y:.3f} {z:.4f} radius {at_end[0][0][0]:.4f} sphere {sphere.ExtractTranslation()[0]:.4f}",
)
