"""Usage: read_back.py PRESETS.csv FOLDER. Reads FOLDER/PRESET/PRESET.usdc with OpenUSD in each moisture variant.

Prints a line for each fault, then the number of table values that it compared.
"""
import csv
import sys
from pathlib import Path

from pxr import Usd, UsdPhysics, UsdShade, UsdValidation

STATES = ("dry", "damp", "wet", "saturated")
ATTRIBUTES = {
    "static_friction": "physics:staticFriction",
    "dynamic_friction": "physics:dynamicFriction",
    "restitution": "physics:restitution",
}
VALIDATORS = UsdValidation.ValidationContext(UsdValidation.ValidationRegistry().GetOrLoadAllValidators())


def check_state(stage: Usd.Stage, table: dict[str, str], grains: list[dict[str, str]], state: str) -> int:
    where = f"{table['preset']} {state}"
    expected = {name: float(cell) for key, name in ATTRIBUTES.items() if (cell := table.get(f"{key}_{state}"))}
    for grain in grains:
        body = stage.GetPrimAtPath(grain["path"])
        if body.GetVariantSets().HasVariantSet("moisture"):
            body.GetVariantSet("moisture").SetVariantSelection(state)
        mass = UsdPhysics.MassAPI(body).GetMassAttr().Get()
        if abs(mass / float(grain[f"mass_{state}_kg"]) - 1) > 1e-6:
            print(where, grain["path"], "has the mass", mass)
        (collider,) = (prim for prim in Usd.PrimRange(body) if prim.HasAPI(UsdPhysics.CollisionAPI))
        material = UsdShade.MaterialBindingAPI(collider).ComputeBoundMaterial("physics")[0].GetPrim()
        for name, value in expected.items():
            if abs(material.GetAttribute(name).Get() - value) > 1e-6:
                print(where, name, "is", material.GetAttribute(name).Get(), "and not", value)
    for error in VALIDATORS.Validate(stage):
        print(where, error.GetErrorAsString())
    return len(expected)


def main(presets: str, folder: str) -> None:
    compared = 0
    for table in csv.DictReader(Path(presets).read_text().splitlines()):
        pack = Path(folder, table["preset"])
        stage = Usd.Stage.Open(str(pack / f"{table['preset']}.usdc"))
        stage.SetEditTarget(stage.GetSessionLayer())
        grains = list(csv.DictReader((pack / "instances.csv").read_text().splitlines()))
        states = [state for state in STATES if table[f"static_friction_{state}"]]
        offered = stage.GetPrimAtPath(grains[0]["path"]).GetVariantSet("moisture").GetVariantNames()
        if sorted(offered or ["dry"]) != sorted(states):
            print(table["preset"], "has the variants", offered)
        compared += sum(check_state(stage, table, grains, state) for state in states)
    print(compared)


if __name__ == "__main__":
    main(*sys.argv[1:])
