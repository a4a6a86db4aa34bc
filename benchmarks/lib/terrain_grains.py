"""Drives shapes through the terrain plug-in, beside measurements and grains. Usage: terrain_grains.py SOILS CASE..."""

import csv
import json
import sys
from pathlib import Path
from typing import Any

import mujoco
import numpy as np
import scree
from numpy.typing import NDArray

SOILS = Path(sys.argv[1])
STEP = 5e-4
MISSES: list[str] = []
Numbers = NDArray[np.float64]


def table(name: str) -> list[dict[str, str]]:
    with (SOILS / name).open() as rows:
        return list(csv.DictReader(rows))


def trace(record: str) -> Numbers:
    points = [(row["depth_m"], row["force_n"]) for row in table("points.csv") if row["record_id"] == record]
    return np.array(points, dtype=float)


def fitted(record: str) -> Any:
    np.savetxt("press.csv", trace(record), "%.6f", ",", header="depth_m,force_n", comments="")
    return scree.terrain(plate_test="press.csv", plate_diameter=0.1016, bulk_density=700, friction=0.5, out=record)


def driven(terrain: Any, geom: str, height: float, motion: list[float], seconds: float) -> Numbers:
    """The ground's force at each step on a geom that keeps a velocity and a spin."""
    body = f'<body name="tool" pos="0 0 {height}"><freejoint/><geom density="1e9" {geom}/></body>'
    spec = mujoco.MjSpec.from_string(f'<mujoco><option timestep="{STEP}"/><worldbody>{body}</worldbody></mujoco>')
    model = scree.mujoco.add_terrain(spec, terrain, depth=1).compile()
    model.opt.gravity = 0
    data = mujoco.MjData(model)
    forces = []
    while data.time < seconds:
        data.qvel = motion
        mujoco.mj_step(model, data)
        forces.append(data.sensordata[:3].copy())
    return np.array(forces)


def records() -> None:
    """Each soil is fitted to its first wide cylinder. Footpads are taken as flat."""
    tests = table("tests.csv")
    print("The law's force over the measured one, at a quarter, a half and one diameter:")
    for soil in dict.fromkeys(test["soil_id"] for test in tests):
        own = [test for test in tests if test["soil_id"] == soil]
        terrain = fitted(own[0]["record_id"])
        print(f"  {soil}: {terrain['stiffnessNM3'] / 1e6:.2f} N/cm3")
        for test in own:
            width, points = float(test["diameter_m"]), trace(test["record_id"])
            plate = f'type="cylinder" size="{width / 2} .2"'
            forces = driven(terrain, plate, 0.2, [0, 0, -0.05, 0, 0, 0], width / 0.05)
            shares = np.array([0.25, 0.5, 1])
            measured = np.interp(shares * width, points[:, 0], points[:, 1], left=np.nan, right=np.nan)
            misses = forces[np.rint(shares * (len(forces) - 1)).astype(int), 2] / measured - 1
            cells = ", ".join("-" if np.isnan(miss) else f"{miss:+.0%}" for miss in misses)
            print(f"    {test['record_id']}, {test['tool_shape']} of {1e3 * width:.1f} mm: {cells}")
            if test["record_id"] == "b68-lpt-093" and not max(map(abs, misses[1:])) <= 0.25:
                MISSES.append("The narrow cylinder in loose scoria is missed by over 25 %.")


def scoria() -> None:
    """The match of the angle scatters from seed to seed, so the mean of three counts."""
    measured = fitted("b68-lpt-095")["stiffnessNM3"]
    runs = [scree.terrain("volcanic_sand", repose=40, bulk_density=663, seed=seed, out="scoria") for seed in (1, 2, 3)]
    ratios = np.array([run["stiffnessNM3"] / measured for run in runs])
    ratio = ratios.mean()
    print(f"Grains at 40 degrees and 663 kg/m3 are {ratios.round(2)} times as stiff as loose scoria: {ratio:.2f}")
    if not 1 / 1.5 <= ratio <= 1.5:
        MISSES.append("The grains miss the scoria by over a factor of 1.5.")


def in_grains(name: str, scene: dict[str, Any], **options: Any) -> Any:
    Path(f"{name}.json").write_text(json.dumps(scene))
    scree.sand(f"{name}.json", out=name, record="csv", **options)
    return np.genfromtxt(f"{name}/series.csv", delimiter=",", names=True)


def shapes() -> None:
    """The spheres of dune_sand, at the size at which their plate was 60 mm wide."""
    sand = json.loads((scree.HOME / "terrain/presets/dune_sand.json").read_text())
    spheres = sand["spheres"]
    # These grains are an eighth of the plate, so the grains under its rim count again.
    rim_share = (9 / 8 / (1 + np.mean(spheres["diameter"]) / 0.06)) ** 2
    coarse = {**sand, "stiffnessNM3": rim_share * sand["stiffnessNM3"]}
    box = {"min": [0, 0, 0], "max": [0.36, 0.27, 0.33], "periodic": "xy"}
    bed = {"material": {**spheres, "diameter": [0.006375, 0.008625]}, "box": box, "fps": 100}
    cloud = {"min": box["min"], "max": box["max"], "count": 42000}
    marker = {"shape": "sphere", "radius": 0.001, "position": [0, 0, 0.34]}
    level = 0.339 + in_grains("bed", {**bed, "seconds": 0.45, "fill": cloud, "tool": marker})["tool_depth_m"][-1]
    plate = {"shape": "box", "size": [0.06, 0.06, 0.008], "rotation": [0, 45, 0]}
    rim = {"shape": "cylinder", "radius": 0.07, "height": 0.06, "axis": "y"}
    cases: dict[str, tuple[dict[str, Any], str, float, list[float], float]] = {
        "ball": ({"shape": "sphere", "radius": 0.03}, 'size=".03"', 0.04, [0, 0, -0.2, 0, 0, 0], 0.25),
        "plate": (plate, 'type="box" size=".03 .03 .004" euler="0 45 0"', 0.035, [0, 0, -0.2, 0, 0, 0], 0.35),
        "wheel": (rim, 'type="cylinder" size=".07 .03" euler="90 0 0"', 0.078, [0.2, 0, -0.04, 0, 3.6, 0], 0.9),
    }
    print("The mean force along x and z in N over the last half of each run, in grains and by the law:")
    for name, (shape, geom, height, motion, seconds) in cases.items():
        tool = {**shape, "position": [0.09, 0.135, level + height], "velocity": motion[:3], "spin": motion[3:]}
        series = in_grains(name, {**bed, "seconds": seconds, "tool": tool}, particles="bed/final.csv")
        late = series[series["seconds"] > seconds / 2 + 1e-6]
        found = np.array([late["tool_load_x_n"].mean(), late["tool_load_z_n"].mean()])
        forces = driven(coarse, geom, height, motion, seconds)
        law = forces[len(forces) // 2 :, ::2].mean(axis=0)
        miss = np.linalg.norm(law - found) / np.linalg.norm(found)
        print(f"  {name}: {found.round(1)} and {law.round(1)}, {miss:.0%} apart")


def widths() -> None:
    """A plate of 60 mm in the spheres of dune_sand at several sizes, in a bed that is five plates wide."""
    spheres = json.loads((scree.HOME / "terrain/presets/dune_sand.json").read_text())["spheres"]
    box = {"min": [0, 0, 0], "max": [0.3, 0.3, 0.36], "periodic": "xy", "friction": 2}
    marker = {"shape": "sphere", "radius": 0.001, "position": [0, 0, 0.4]}
    plate = {"shape": "cylinder", "radius": 0.03, "height": 0.12, "velocity": [0, 0, -0.27]}
    print("The stiffness in N/cm3 under a plate of so many grains, as it is and with the grains under its rim:")
    for grains in (4, 6, 8, 12):
        size = 0.06 / grains
        bed = {"material": {**spheres, "diameter": [0.85 * size, 1.15 * size]}, "box": box, "fps": 150}
        cloud = {"min": box["min"], "max": box["max"], "count": 76 * grains**3}
        poured = in_grains("bed", {**bed, "seconds": 0.45, "fill": cloud, "tool": marker})
        height = 0.399 + poured["tool_depth_m"][-1] + 0.06 + 1.6 * size
        slopes = []
        for x, y in ((0.06, 0.06), (0.24, 0.11), (0.13, 0.24)):
            scene = {**bed, "seconds": (0.045 + 1.6 * size) / 0.27, "tool": {**plate, "position": [x, y, height]}}
            series = in_grains("press", scene, particles="bed/final.csv")
            # A load is the mean since the frame before.
            depths = np.maximum(0, 0.27 * (series["seconds"] - 0.5 / 150) - 1.6 * size)
            slopes.append(depths @ series["tool_load_z_n"] / (depths @ depths))
        stiffness = np.mean(slopes) / (np.pi * 0.03**2) / 0.875e6
        print(f"  {grains}: {stiffness:.2f} and {stiffness / (1 + 1 / grains) ** 2:.2f}")


for chosen in sys.argv[2:]:
    {"records": records, "scoria": scoria, "shapes": shapes, "widths": widths}[chosen]()
sys.exit("\n".join(MISSES) or None)
