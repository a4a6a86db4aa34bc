"""Prints what OpenUSD composes for the first grain of an OmniPhysics layer, as JSON.

Usage: layer_facts.py LAYER

Schemas are read from the metadata, since OpenUSD hides those that it has no plug-in for.
"""

import importlib
import json
import sys
from typing import Any

Usd, UsdGeom, UsdShade = (importlib.import_module(f"pxr.{name}") for name in ("Usd", "UsdGeom", "UsdShade"))


def flat(value: Any) -> list[Any]:
    if isinstance(value, (str, bool, int, float)):
        return [value]
    return [part for item in value for part in flat(item)]


def prim_facts(prim: Any) -> dict[str, Any]:
    schemas = prim.GetMetadata("apiSchemas")
    return {
        "type": prim.GetTypeName(),
        "active": prim.IsActive(),
        "instanceProxy": prim.IsInstanceProxy(),
        "schemas": list(schemas.GetAddedOrExplicitItems()) if schemas else [],
        "attributes": {
            attribute.GetName(): {"type": str(attribute.GetTypeName()), "values": flat(attribute.Get())}
            for attribute in prim.GetAuthoredAttributes()
            if attribute.HasValue() and not str(attribute.GetTypeName()).startswith("quat")
        },
    }


def main() -> None:
    stage = Usd.Stage.Open(sys.argv[1])
    grain = stage.GetPrimAtPath("/World/Grains").GetChildren()[0]
    solid = grain.GetChild("Tetrahedra")
    facts = {
        "subLayers": list(stage.GetRootLayer().subLayerPaths),
        "stage": [stage.GetDefaultPrim().GetName(), UsdGeom.GetStageUpAxis(stage)],
        "metersPerUnit": UsdGeom.GetStageMetersPerUnit(stage),
        "body": prim_facts(grain),
        "solid": prim_facts(solid),
        "render": prim_facts(grain.GetPrimAtPath("Render/Mesh")),
        "hull": prim_facts(grain.GetChild("Collider")),
        "material": prim_facts(UsdShade.MaterialBindingAPI(solid).ComputeBoundMaterial("physics")[0].GetPrim()),
        "inverted": list(UsdGeom.TetMesh.FindInvertedElements(UsdGeom.TetMesh(solid), Usd.TimeCode.Default())),
        "faces": flat(UsdGeom.TetMesh.ComputeSurfaceFaces(UsdGeom.TetMesh(solid), Usd.TimeCode.Default())),
    }
    print(json.dumps(facts))


if __name__ == "__main__":
    main()
