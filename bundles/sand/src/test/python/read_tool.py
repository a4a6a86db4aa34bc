"""Prints the grains that OpenUSD finds at the end of a recorded sand run, and how far its tool has turned."""

import sys

from pxr import Usd, UsdGeom

stage = Usd.Stage.Open(sys.argv[1])
grains = UsdGeom.PointInstancer.Get(stage, "/Sand/Grains")
end = stage.GetEndTimeCode()
turn = UsdGeom.Mesh.Get(stage, "/Sand/tool_0").ComputeLocalToWorldTransform(end).ExtractRotation()
count = len(grains.ComputeInstanceTransformsAtTime(end, end))
print(f"ids {list(grains.GetIdsAttr().Get(end))} of {count}, turned by {turn.angle:.1f}")
