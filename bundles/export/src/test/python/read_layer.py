"""Prints as JSON what OpenUSD makes of a stage: read_layer.py FILE."""

import json
import sys
from typing import Any

from pxr import Usd, UsdGeom, UsdPhysics

stage = Usd.Stage.Open(sys.argv[1])
layer = stage.GetRootLayer()
prims: dict[str, Any] = {}
for prim in stage.Traverse(Usd.TraverseInstanceProxies()):
    # The list itself, since GetAppliedSchemas leaves out those whose plug-in is not installed.
    schemas = prim.GetPrimTypeInfo().GetAppliedAPISchemas()
    entry: dict[str, Any] = {"type": prim.GetTypeName(), "schemas": list(schemas)}
    for attribute in prim.GetAuthoredAttributes():
        value = attribute.Get()
        if isinstance(value, (bool, int, float, str)):
            entry[attribute.GetName()] = {"type": str(attribute.GetTypeName()), "value": value}
    if prim.IsA(UsdGeom.Xformable):
        entry["origin"] = list(UsdGeom.Xformable(prim).ComputeLocalToWorldTransform(0).ExtractTranslation())
    prims[str(prim.GetPath())] = entry

json.dump(
    {
        "errors": [str(error) for error in stage.GetCompositionErrors()],
        "subLayers": list(layer.subLayerPaths),
        "defaultPrim": str(stage.GetDefaultPrim().GetPath()),
        "upAxis": UsdGeom.GetStageUpAxis(stage),
        "metersPerUnit": UsdGeom.GetStageMetersPerUnit(stage),
        "kilogramsPerUnit": UsdPhysics.GetStageKilogramsPerUnit(stage),
        "scree": layer.customLayerData["scree"],
        "prims": prims,
    },
    sys.stdout,
)
