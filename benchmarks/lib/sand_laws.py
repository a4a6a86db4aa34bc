"""Runs experiments in `scree sand`, and prints each beside its published law. Usage: sand_laws.py SCREE [CASE...]"""

import json
import math
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Scene = dict[str, Any]

SCREE = sys.argv[1]
GRAVITY = 9.81
DENSITY = 2500
GRAIN = 0.004
# Nothing is fitted to the experiments.
SAND = {
    "diameter": [0.85 * GRAIN, 1.15 * GRAIN],
    "density": DENSITY,
    "youngs_modulus": 5e6,
    "restitution": 0.4,
    "friction": 0.5,
    "rolling_resistance": 0.1,
}
FLOOR = {"point": [0, 0, 0], "normal": [0, 0, 1], "friction": 1}
POURED_PACKING = 0.58
STREWN_PACKING = 0.3
MISSES: list[str] = []


def run(name: str, scene: Scene, start: str = "") -> tuple[Any, NDArray[np.float64]]:
    """Returns the series and the last grains. It starts from the last grains of the run `start`."""
    Path(f"{name}.json").write_text(json.dumps({"material": SAND, "fps": 50, **scene}))
    command = [SCREE, "sand", f"{name}.json", "--out", name, "--record", "csv"]
    command += ["--particles", f"{start}/final.csv"] if start else []
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    series = np.genfromtxt(f"{name}/series.csv", delimiter=",", names=True)
    return series, np.loadtxt(f"{name}/final.csv", delimiter=",", skiprows=1)


def strewn(length: float, width: float, depth: float, shape: str = "box") -> Scene:
    """A cloud of grains that falls into a random bed of about this depth."""
    volume = length * width * depth * (math.pi / 4 if shape == "cylinder" else 1)
    return {
        "min": [-length / 2, -width / 2, 0],
        "max": [length / 2, width / 2, depth * POURED_PACKING / STREWN_PACKING + GRAIN],
        "shape": shape,
        "count": round(POURED_PACKING * volume / (math.pi / 6 * GRAIN**3)),
    }


def tube(radius: float, height: float) -> Scene:
    return {"shape": "cylinder", "hollow": True, "radius": radius, "height": height, "position": [0, 0, height / 2]}


def pour_column(name: str, radius: float, depth: float, material: Scene = SAND) -> NDArray[np.float64]:
    fill = strewn(2 * radius - GRAIN, 2 * radius - GRAIN, depth / (1 - GRAIN / 2 / radius) ** 2, "cylinder")
    scene = {"material": material, "fill": fill, "plane": FLOOR, "tool": tube(radius, 1.1 * fill["max"][2])}
    return run(name, {"seconds": 0.45, **scene})[1]


def bulk_density(grains: NDArray[np.float64], radius: float, depth: float) -> float:
    """Within a cylinder that keeps clear of the floor and the surface."""
    inside = (np.hypot(grains[:, 0], grains[:, 1]) < radius) & (abs(grains[:, 2] - depth / 2) < depth / 4)
    return float(DENSITY * math.pi / 6 * np.sum(grains[inside, 3] ** 3) / (math.pi * radius**2 * depth / 2))


def require(holds: bool, claim: str) -> None:
    if not holds:
        MISSES.append(f"Not so: {claim}.")


def flows(rolling: float, width: int, orifices: tuple[int, ...]) -> tuple[float, float]:
    """Returns the largest miss of Beverloo's law, and the exponent."""
    radius, depth = width * GRAIN / 2, 0.75 * width * GRAIN
    material = {**SAND, "rolling_resistance": rolling}
    density = bulk_density(pour_column("bin", radius, depth, material), 0.8 * radius, depth)
    print(f"Hopper, {width} grains wide, at {density:.0f} kg/m3, rolling resistance {rolling}. Flow in kg/s:")
    measured, misses = [], []
    for orifice in orifices:
        ring = {"shape": "cone", "hollow": True, "radius": orifice * GRAIN / 2, "top_radius": radius, "height": 0}
        below = {"min": [-1, -1, -4 * GRAIN], "max": [1, 1, -4 * GRAIN]}
        scene = {"tool": tube(radius, 2 * depth), "tool_floor": {**ring, "position": [0, 0, 0]}, "sink": below}
        series, _ = run("hopper", {"seconds": 0.5, "material": material, **scene}, "bin")
        steady = series[series["seconds"] >= 0.15]
        measured.append(np.polyfit(steady["seconds"], steady["sink_mass_kg"], 1)[0])
        law = 0.58 * density * math.sqrt(GRAVITY) * ((orifice - 1.4) * GRAIN) ** 2.5
        misses.append(measured[-1] / law - 1)
        print(f"  orifice of {orifice:2} grains: {measured[-1]:.3f}, Beverloo {law:.3f} ({misses[-1]:+.0%})")
    exponent = np.polyfit(np.log(np.array(orifices) - 1.4), np.log(measured), 1)[0]
    print(f"  exponent {exponent:.2f}")
    return max(map(abs, misses)), exponent


def hopper() -> None:
    """The law's constants are those of round grains, so only those are held to it."""
    miss, exponent = flows(0, 36, (7, 9, 11, 14))
    require(miss <= 0.2, "the flow is within 20 % of Beverloo's law")
    require(abs(exponent - 2.5) <= 0.2, "the exponent is 2.5 within 0.2")
    flows(0.1, 36, (7, 14))


def small_hopper() -> None:
    require(flows(0, 22, (7, 8))[0] <= 0.2, "the flow is within 20 % of Beverloo's law")


def repose() -> float:
    """The slope of a poured heap's flank."""
    spout = {"min": [-0.012, -0.012, 0.035], "max": [0.012, 0.012, 0.047], "count": 5000, "rate": 2500}
    base = {"min": [-0.08, -0.08, -1.2 * GRAIN], "max": [0.08, 0.08, 0], "fixed": True}
    floor = {**FLOOR, "point": [0, 0, -1.2 * GRAIN]}
    _, grains = run("heap", {"seconds": 2.8, "emitter": spout, "fill": base, "plane": floor})
    across = np.hypot(grains[:, 0], grains[:, 1])
    rings = np.arange(0.02, 0.055, GRAIN)
    heights = [np.quantile(grains[abs(across - ring) < GRAIN / 2, 2], 0.95) / 0.95 for ring in rings]
    return float(-np.polyfit(rings, heights, 1)[0])


def ball() -> None:
    diameter, side, depth = 0.025, 0.15, 0.08
    slope = repose()
    box = {"min": [-side / 2, -side / 2, 0], "max": [side / 2, side / 2, depth]}
    _, grains = run("tray", {"seconds": 0.45, "fill": strewn(side, side, depth), "box": box})
    density, angle = bulk_density(grains, 0.4 * side, depth), math.degrees(math.atan(slope))
    print(f"Ball of 25 mm into a bed of {density:.0f} kg/m3 that heaps at {angle:.1f} degrees. Depth in mm:")
    for ball_density in (700, 2200):
        for drop in (0.05, 0.1, 0.2):
            clearance = 0.015
            tool = {
                "shape": "sphere",
                "radius": diameter / 2,
                "position": [0, 0, depth + clearance + diameter / 2],
                "velocity": [0, 0, -math.sqrt(2 * GRAVITY * (drop - clearance))],
                "mass": ball_density * math.pi / 6 * diameter**3,
                "free": "all",
            }
            series, _ = run("ball", {"seconds": 0.2, "box": box, "tool": tool}, "tray")
            above = -series["tool_depth_m"][0]
            sunk = series["tool_z_m"][0] - series["tool_z_m"][-1] - above
            fall = drop - clearance + above + sunk
            law = 0.14 / slope * math.sqrt(ball_density / density) * diameter ** (2 / 3) * fall ** (1 / 3)
            print(f"  {ball_density} kg/m3, {drop} m: {1e3 * sunk:.1f}, law {1e3 * law:.1f} ({sunk / law - 1:+.0%})")


def column() -> None:
    radius = 10 * GRAIN
    print("Column of 10 grains' radius. Growth of its radius, in radii:")
    for aspect in (0.7, 1.5, 3):
        grains = pour_column("column", radius, aspect * radius)
        measured = 2 * np.mean(grains[:, 2]) / radius
        _, grains = run("collapse", {"seconds": 0.6, "plane": FLOOR}, "column")
        # The deposit ends where its grains cover half the floor.
        edges = np.arange(0, 8 * radius, GRAIN)
        areas, _ = np.histogram(np.hypot(grains[:, 0], grains[:, 1]), edges, weights=grains[:, 3] ** 2 / 4)
        growth = edges[np.argmax(areas / np.diff(edges**2) < 0.5)] / radius - 1
        law = 1.24 * measured if measured < 1.7 else 1.6 * math.sqrt(measured)
        print(f"  {measured:.2f} radii high: {growth:.2f}, law {law:.2f} ({growth / law - 1:+.0%})")


def wheel() -> None:
    radius, length, width, depth, rim_speed = 0.0625, 0.45, 0.03, 0.07, 0.15
    box = {"min": [-length / 2, -width / 2, 0], "max": [length / 2, width / 2, depth], "periodic": "y"}
    run("strip", {"seconds": 0.45, "fill": strewn(length, width, depth), "box": box})
    print("Wheel of 125 mm under 24 N for each 60 mm of width. Drawbar pull for that width, and sinkage:")
    results = []
    for slip in (-0.2, 0, 0.23, 0.5):
        tool = {
            "shape": "cylinder",
            "radius": radius,
            "height": 2 * width,
            "axis": "y",
            "position": [-0.14, 0, depth + 1.5 * GRAIN + radius],
            "velocity": [rim_speed * (1 - slip), 0, 0],
            "spin": [0, rim_speed / radius, 0],
            "mass": 24 * width / 0.06 / GRAVITY,
            "free": "z",
        }
        series, _ = run("wheel", {"seconds": 0.22 / (rim_speed * (1 - slip)), "box": box, "tool": tool}, "strip")
        # The same stretch of sand for each, once the wheel has left the dent that it fell into.
        steady = series[series["tool_x_m"] >= 0]
        surface = series["tool_z_m"][0] + series["tool_depth_m"][0]
        results.append((np.mean(steady["tool_load_x_n"]) * 0.06 / width, surface - np.mean(steady["tool_z_m"])))
        print(f"  slip {slip:5}: {results[-1][0]:5.1f} N, {1e3 * results[-1][1]:.1f} mm")
    pulls, sinkages = np.transpose(results)
    require(bool(np.all(np.diff(pulls) > 0)), "the pull rises with slip")
    require(bool(np.all(np.diff(sinkages[1:]) > 0)), "the sinkage rises with forward slip")


CASES = {case.__name__: case for case in (hopper, small_hopper, ball, column, wheel)}
for chosen in sys.argv[2:] or ("hopper", "ball", "column", "wheel"):
    CASES[chosen]()
sys.exit("\n".join(MISSES) or None)
