"""Blender, Omniverse PhysX and Newton: as engines, and as oracles for Scree's reading and its layers."""

import math
import subprocess
from pathlib import Path

import pytest

import scree

EXAMPLES = scree.HOME / "examples"
ORACLES = Path(__file__).parent / "oracles"
WITH_PHYSICS = ["physx", "ovphysx", "newton"]


@pytest.fixture
def run(pythons):
    def simulate(file, engine, **options):
        answer = scree.simulate(ORACLES / file, engine=engine, seconds=1, set=pythons, threads=1, **options)
        assert answer.passed, answer
        answer["ends"] = {each["path"].rpartition("/")[2]: each["endM"] for each in answer["bodies"]}
        return answer

    return simulate


@pytest.fixture
def check(pythons):
    def only_result(file, engine, suite, **settings):
        (result,) = scree.check(file, engine=engine, suite=suite, set=pythons | settings, threads=1)["results"]
        return result

    return only_result


def failed(result):
    return [each["name"] for each in result["checks"] if each["status"] == "fail"]


@pytest.mark.parametrize("engine", ["blender", "ovphysx", "newton"])
def test_a_pile_passes_and_can_fail(check, engine):
    scree.generate("crushed_gravel", shapes=4, copies=3, out="pack")
    result = check("pack", engine, "pile")
    assert (result["status"], len(result["checks"])) == ("pass", 7), result
    assert result["engineVersion"] and result["settings"]["contactModel"] == "stock"
    assert not any("Scree's reading" in each or "otherwise" in each for each in result["notes"])
    assert failed(check("pack", engine, "pile", **{"pile.peakOverlap": 1e-9, "pile.restSpeed": 1e-12}))


@pytest.mark.parametrize("engine", ["blender", "ovphysx", "newton"])
def test_a_prop_in_centimetres_with_y_up_falls_as_far_as_it_should(check, engine):
    result = check(EXAMPLES / "props/carton_y_up_cm.usda", engine, "ground-drop")
    assert result["status"] == "pass", result
    assert result["metrics"]["ground_drop_touch_time"] == pytest.approx(
        math.sqrt(2 * result["metrics"]["ground_drop_effective_fall"] / 9.81), abs=0.01
    )
    assert not any("Scree's reading" in each or "otherwise" in each for each in result["notes"])


def test_the_saved_blend_file_plays_by_itself(check, pythons):
    scree.generate("wheat", shapes=2, copies=2, out="pack")
    assert check("pack", "blender", "pile")["status"] == "pass"
    script = """import bpy, sys
bpy.ops.wm.open_mainfile(filepath=sys.argv[1])
grains = [each for each in bpy.data.objects if each.rigid_body and each.rigid_body.type == "ACTIVE"]
start = max(each.matrix_world.translation.z for each in grains)
for frame in range(1, 100):
    bpy.context.scene.frame_set(frame)
heights = [each.matrix_world.translation.z for each in grains]
print("seen", len(grains), all(each.children for each in grains), 0 < min(heights) and max(heights) < start / 2)
"""
    (blend,) = Path("output").rglob("*.blend")
    said = subprocess.run([pythons["blender.python"], "-c", script, blend], capture_output=True, text=True)
    assert "seen 4 True True" in said.stdout, said


@pytest.mark.parametrize("engine", ["ovphysx", "newton"])
def test_a_hinge_gets_its_verdict(check, engine):
    result = check(EXAMPLES / "props/hinged_pair.usda", engine, "joints")
    verdicts = {each["name"]: each["status"] for each in result["checks"]}
    assert (result["status"], verdicts["range"], verdicts["neighbours"]) == ("pass", "pass", "skip"), result


@pytest.mark.parametrize("engine", WITH_PHYSICS)
def test_the_layers_keep_screes_reading_of_velocities(run, engine):
    ends = run("velocities.usda", engine, settings="stock")["ends"]
    assert ends["Plain"] == pytest.approx([0, 1, 0], abs=1e-3)
    assert ends["Local"] == pytest.approx([0, 1, 1], abs=1e-3)
    assert ends["World"] == pytest.approx([1, 0, 2], abs=1e-3)


@pytest.mark.parametrize(("engine", "body", "end"), [("ovphysx", "Plain", [1, 0, 0]), ("newton", "World", [0, 1, 2])])
def test_without_its_layer_an_importer_differs_as_scree_warns(run, engine, body, end):
    answer = run("velocities.usda", engine, as_authored=True)
    assert answer["ends"][body] == pytest.approx(end, abs=1e-3)
    assert any(each.startswith(f"/W/{body}: {engine} reads a start velocity otherwise") for each in answer["notes"])


def test_an_importers_own_complaint_is_passed_on(run):
    notes = run("drives.usda", "ovphysx", as_authored=True)["notes"]
    assert any(each.startswith("ovphysx says") and "/W/Aimed" in each for each in notes)


@pytest.mark.parametrize("engine", WITH_PHYSICS)
def test_a_belt_stays_and_carries_its_load(run, engine):
    ends = run("conveyor.usda", engine, settings="stock")["ends"]
    assert ends["Belt"] == pytest.approx([0, 0, -2], abs=1e-4)
    assert ends["Box"][0] == pytest.approx(0.5 - 0.5**2 / (2 * 0.5 * 9.81), abs=0.005)


@pytest.mark.parametrize("engine", WITH_PHYSICS)
def test_merged_meshes_are_one_hull(run, engine):
    ends = run("merged.usda", engine, settings="stock")["ends"]
    assert (ends["OverGap"][2], ends["OverThird"][2]) == pytest.approx((0.6, 0.1), abs=0.002)


def lagging(speed, inertia, damping):
    """The way in 1 s of what tends to a speed from rest."""
    return speed * (1 - inertia / damping * -math.expm1(-damping / inertia))


@pytest.mark.parametrize("engine", WITH_PHYSICS)
def test_drives_losses_and_mimics_follow_their_closed_forms(run, engine):
    at = {each["path"][3:]: each["position"] for each in run("drives.usda", engine, settings="stock")["joints"]}
    gain, pinion = math.degrees(0.01), math.degrees(0.0001)
    expected = {
        "Weak": 0.02 / 0.02 / 2,
        "Geared": 0.02 / 0.08 / 2,
        "Sagging": -20 / 400,
        "Damped": lagging(-20 / 100, 2, 100),
        "Stopped": -0.1,
        "Governed": math.radians(45),
        "Follower": 2 * at["Aimed"] - math.radians(10),
        "NewtonFollower": math.radians(10) - at["Aimed"],
        "Rack": pinion * at["Spun"],
        "NewtonRack": 5 * pinion * at["Braked"],
    }
    assert {name: at[name] for name in expected} == pytest.approx(expected, rel=0.01)
    assert at["Accelerated"] == pytest.approx(-10 / 400, rel=0.03)
    assert at["Aimed"] == pytest.approx(math.radians(30), rel=0.06)
    # Each rack's weight holds its pinion back. The tendon of the built-in PhysX passes that load less exactly.
    share = 0.25 if engine == "physx" else 0.01
    for name, ratio, damping in (("Spun", pinion, gain), ("Braked", 5 * pinion, 2 * gain)):
        free, held = (lagging(torque / damping, 0.02, damping) for torque in (gain * math.pi / 2, 20 * ratio))
        assert free - at[name] == pytest.approx(held, rel=share)


def wrapper(pythons, before):
    """A Python that has Blender, and does something else first when it is to run the script."""
    Path("python").write_text(f'#!/bin/sh\n[ "$1" = -c ] || {{ {before}; }}\nexec {pythons["blender.python"]} "$@"\n')
    Path("python").chmod(0o755)
    return {"blender.python": "./python"}


def test_a_program_that_crashes_is_an_error_with_its_last_words(check, pythons):
    settings = wrapper(pythons, "echo out of luck >&2; sleep 0.2; exit 7")
    result = check(EXAMPLES / "props/box.usda", "blender", "ground-drop", **settings)
    assert result["status"] == "error"
    assert "status 7" in result["reason"] and "out of luck" in result["reason"]


def test_a_program_that_hangs_is_given_up(pythons):
    settings = wrapper(pythons, "exec sleep 600")
    report = scree.check(
        EXAMPLES / "props/box.usda", engine="blender", suite="ground-drop", set=settings, stall_seconds=3
    )
    assert not report.passed
    assert "hang" in str(report["results"][0]["checks"]) + report["results"][0]["reason"]


def test_what_an_engine_lacks_is_an_error_by_name(check):
    result = check(EXAMPLES / "props/hinged_pair.usda", "blender", "ground-drop")
    assert (result["status"], "/Pair/Hinge" in result["reason"]) == ("error", True)


def test_a_missing_program_is_an_error_that_says_how_to_get_it(check, pythons):
    result = check(
        EXAMPLES / "props/box.usda", "blender", "ground-drop", **{"blender.python": pythons["newton.python"]}
    )
    assert result["status"] == "error"
    assert "lacks bpy" in result["reason"] and "pip install bpy" in result["reason"]
