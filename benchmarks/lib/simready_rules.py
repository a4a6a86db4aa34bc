"""Sets the lint results in a report.json against NVIDIA's validator, code by code and file by file.

It fails if the validator finds a rule broken that lint does not, unless docs/check/lint-rules.md says why.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import usd_validation_nvidia as nvidia
from pxr import Usd, UsdGeom, UsdPhysics, UsdShade
from simready import validate

# Lint reports these cases under another code.
ALIASES = {"RB.011": "RB.007", "RB.COL.004": "RB.COL.003", "VG.007": "VG.019"}


def code_of(requirement: Any) -> str:
    return re.sub(r"^[a-z.]+", "", requirement.code)


def has_schema(prim: Any, *names: str) -> bool:
    schemas = prim.GetMetadata("apiSchemas")
    return bool(schemas) and any(name in schemas.GetAddedOrExplicitItems() for name in names)


def is_meant(code: str, prim: Any) -> bool:
    """Whether lint means to accept what the validator has found at this prim."""
    if code == "PMT.001":
        material = UsdShade.MaterialBindingAPI(prim).ComputeBoundMaterial("physics")[0]
        collides = prim.IsA(UsdGeom.Gprim) and UsdPhysics.CollisionAPI(prim).GetCollisionEnabledAttr().Get()
        return not collides or (bool(material) and material.GetPrim().HasAPI(UsdPhysics.MaterialAPI))
    if code == "RB.011":
        return has_schema(prim, "NewtonMassAPI")
    if code in ("RB.COL.001", "RB.COL.002"):
        return has_schema(prim, "PhysxMeshMergeCollisionAPI")
    if code == "RB.013":
        return any(has_schema(below, "NewtonCollisionAPI", "MjcCollisionAPI") for below in Usd.PrimRange(prim))
    return False


def engine_for(codes: set[str]) -> Any:
    validate.initialize([], [], [])
    # Where SimReady restates a requirement of OpenUSD's, its own comes later.
    requirements = {code_of(each): each for each in nvidia.RequirementsRegistry()}
    engine = nvidia.ValidationEngine(init_rules=False, variants=False)
    for code in codes:
        engine.enable_requirement(requirements[code])
    return engine


def main(report: Path) -> None:
    results = json.loads(report.read_text(encoding="utf-8"))["results"]
    results = [result for result in results if result["status"] != "error"]
    codes = {check["name"] for check in results[0]["checks"] if re.search(r"\.\d+$", check["name"])}
    engine = engine_for(codes)
    tally: Counter[str] = Counter()
    for result in results:
        ours = {check["name"] for check in result["checks"] if check["cause"]}
        stage = Usd.Stage.Open(result["asset"])
        theirs = [(code_of(issue.requirement), issue) for issue in engine.validate(stage).issues() if issue.requirement]
        for code in {code for code, _ in theirs} & codes:
            issues = [issue for other, issue in theirs if other == code]
            if code in ours:
                tally["found by both"] += 1
            elif ALIASES.get(code) in ours:
                tally["found under another code"] += 1
            elif all(is_meant(code, stage.GetPrimAtPath(issue.at.path)) for issue in issues):
                tally["accepted on purpose"] += 1
            else:
                tally["missed"] += 1
                print(f"Missed in {result['asset']}: {code}, {issues[0].message}")
    print(f"{len(results)} files, {len(codes)} rules. Of the validator's findings: {dict(tally)}")
    sys.exit(1 if tally["missed"] or not tally["found by both"] else 0)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
