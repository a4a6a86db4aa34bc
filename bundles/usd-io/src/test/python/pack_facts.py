"""Prints what OpenUSD itself makes of a grain pack, as JSON.

Usage: pack_facts.py PACK

The pack is looked at as written, and then with each moisture variant selected on every grain.
"""

import importlib
import json
import sys
from typing import Any

Gf, Usd, UsdGeom, UsdPhysics, UsdSemantics, UsdShade, UsdValidation = (
    importlib.import_module(f"pxr.{name}")
    for name in ("Gf", "Usd", "UsdGeom", "UsdPhysics", "UsdSemantics", "UsdShade", "UsdValidation")
)


def unit_collider(_: Any) -> Any:
    """What ComputeMassProperties asks an engine for when it takes the authored inertia as zero."""
    info = UsdPhysics.RigidBodyAPI.MassInformation()
    info.volume, info.inertia = 1.0, Gf.Matrix3f(1e-6)
    info.centerOfMass, info.localPos, info.localRot = Gf.Vec3f(0), Gf.Vec3f(0), Gf.Quatf(1)
    return info


def grain_facts(grain: Any) -> dict[str, Any]:
    asked: list[Any] = []

    def describe(collider: Any) -> Any:
        asked.append(collider)
        return unit_collider(collider)

    mass, inertia, centre, axes = UsdPhysics.RigidBodyAPI(grain).ComputeMassProperties(describe)
    collider, mesh = grain.GetChild("Collider"), grain.GetPrimAtPath("Render/Mesh")
    physics = UsdPhysics.MaterialAPI(UsdShade.MaterialBindingAPI(collider).ComputeBoundMaterial("physics")[0])
    shader = UsdShade.MaterialBindingAPI(mesh).ComputeBoundMaterial()[0].ComputeSurfaceSource()[0]
    return {
        "mass": mass,
        "inertia": list(inertia),
        "inertiaFromCollider": bool(asked),
        "centre": list(centre),
        "axes": [*axes.GetImaginary(), axes.GetReal()],
        "staticFriction": physics.GetStaticFrictionAttr().Get(),
        "dynamicFriction": physics.GetDynamicFrictionAttr().Get(),
        "restitution": physics.GetRestitutionAttr().Get(),
        "roughness": shader.GetInput("roughness").Get(),
        "color": list(UsdGeom.PrimvarsAPI(mesh).FindPrimvarWithInheritance("displayColor").Get()[0]),
        "purposes": [UsdGeom.Imageable(prim).ComputePurpose() for prim in (mesh, collider)],
        "labels": list(UsdSemantics.LabelsAPI(grain, "class").GetLabelsAttr().Get()),
        "moisture": grain.GetAttribute("scree:moisture").Get(),
        "mineral": grain.GetAttribute("scree:mineral").Get(),
    }


def stage_facts(stage: Any, variant: str) -> dict[str, Any]:
    grains = stage.GetPrimAtPath("/World/Grains").GetChildren()
    if variant:
        for grain in grains:
            grain.GetVariantSet("moisture").SetVariantSelection(variant)
    validators = UsdValidation.ValidationRegistry().GetOrLoadAllValidators()
    return {
        "variant": variant,
        "complaints": [error.GetMessage() for error in UsdValidation.ValidationContext(validators).Validate(stage)],
        "prototypes": len(stage.GetPrototypes()),
        "grains": [grain_facts(grain) for grain in grains],
    }


def main() -> None:
    stage = Usd.Stage.Open(sys.argv[1])
    stage.SetEditTarget(stage.GetSessionLayer())
    variants = stage.GetPrimAtPath("/World/Grains").GetChildren()[0].GetVariantSet("moisture").GetVariantNames()
    print(json.dumps([stage_facts(stage, variant) for variant in ["", *variants]]))


if __name__ == "__main__":
    main()
