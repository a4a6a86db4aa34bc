"""The terrain plug-in against closed forms. .ci/test-python runs it in the oldest and the newest MuJoCo too."""

import copy
import json
import math
from pathlib import Path

import mujoco
import numpy as np
import pytest
from mujoco import rollout

import scree
from scree.mujoco import Patch, add_terrain, set_terrain

# The plug-in must compile without a warning.
pytestmark = pytest.mark.filterwarnings("error::UserWarning")

SAND = scree.Terrain(stiffness=1e6, friction=0.5, density=1600)
STEPS = (0.0005, 0.002, 0.005)
LEVEL_ALPHA = 0.875
QUADRUPED = Path(scree.HOME, "examples/terrain/dog.xml")
CUBE = " ".join(f"{x * 0.03} {y * 0.03} {z * 0.05}" for x in (-1, 1) for y in (-1, 1) for z in (-1, 1))


def body(geom, step=0.002, joint="<freejoint/>", height=0.05, extra=""):
    return mujoco.MjSpec.from_string(f"""
        <mujoco><option timestep="{step}"/><asset><mesh name="cube" vertex="{CUBE}"/></asset>
          <worldbody>{extra}<body name="foot" pos="0 0 {height}">{joint}<geom mass="3" {geom}/></body></worldbody>
        </mujoco>""")


def start(spec):
    model = spec.compile()
    return model, mujoco.MjData(model)


def load_slowly(model, data, newtons, seconds=6):
    """Lets the weight come on gradually too."""
    steps = round(seconds / model.opt.timestep)
    for step in range(steps + steps // 6):
        share = min(1, step / steps)
        data.body("foot").xfrc_applied[2] = 3 * 9.81 * (1 - share) - share * newtons
        mujoco.mj_step(model, data)
    return data.sensor("terrain/foot").data


def drive(model, data, position, velocity):
    """One step with the body held to a path. Returns the ground's force."""
    data.qpos[:3], data.qpos[3:], data.qvel[:3], data.qvel[3:] = position, model.qpos0[3:], velocity, 0
    mujoco.mj_step(model, data)
    return data.sensor("terrain/foot").data[:3].copy()


@pytest.mark.parametrize("step", STEPS)
@pytest.mark.parametrize(
    ("geom", "area"),
    [
        ('type="box" size=".03 .03 .05"', 0.0036),
        ('type="cylinder" size=".03 .05"', math.pi * 0.0009),
        ('type="mesh" mesh="cube"', 0.0036),
    ],
)
def test_a_slowly_loaded_plate_sinks_as_the_closed_form_says(geom, area, step):
    model, data = start(add_terrain(body(geom, step, '<joint type="slide"/>'), SAND))
    *force, sinkage = load_slowly(model, data, 50)
    assert force[2] == pytest.approx(50 + 3 * 9.81, rel=1e-3)
    assert sinkage == pytest.approx(force[2] / (LEVEL_ALPHA * 1e6 * area), rel=0.05)


def test_a_plate_that_is_pulled_out_lifts_the_sand_on_it():
    model, data = start(add_terrain(body('type="box" size=".05 .05 .0001"'), SAND))
    for step in range(500):
        force = drive(model, data, [0, 0, -0.11 + step * 2e-5], [0, 0, 0.01])
    assert force[2] == pytest.approx(-0.080 * 1e6 * 0.1 * 0.01, rel=0.03)


def test_speed_adds_the_sands_inertia():
    def force_at(speed):
        model, data = start(add_terrain(body('type="box" size=".03 .03 .05"', 1e-4), SAND))
        return [drive(model, data, [0, 0, 0], [0, 0, -speed]) for _ in range(500)][-1][2]

    assert force_at(2) - force_at(0.1) == pytest.approx(1600 * 0.0036 * (4 - 0.01), rel=0.02)


@pytest.mark.parametrize("geom", ['size=".03"', 'type="capsule" size=".02 .03"', 'type="box" size=".03 .02 .01"'])
def test_no_cycle_takes_energy_out_of_the_ground(geom):
    random = np.random.default_rng(1)
    model, data = start(add_terrain(body(geom), SAND))
    for _ in range(40):
        model.qpos0[3:] = (turn := random.normal(size=4)) / np.linalg.norm(turn)
        mujoco.mj_resetData(model, data)
        axes = 10 ** random.uniform(-6, -2) * random.normal(size=(2, 3))
        steps, middle = random.integers(20, 200), [0, 0, random.uniform(-0.06, 0.02)]
        angles = 2 * np.pi * np.arange(4 * steps + 1) / steps
        path = middle + np.stack([np.cos(angles), np.sin(angles)], axis=1) @ axes
        moves = np.diff(path, axis=0)
        taken = np.cumsum([drive(model, data, path[at + 1], move / 0.002) @ move for at, move in enumerate(moves)])
        assert taken.max() <= 0
        assert taken[-1] <= taken[-1 - steps]


@pytest.mark.parametrize("step", STEPS)
@pytest.mark.parametrize("slope", [0, 10])
def test_a_standing_quadruped_stays_where_it_is(slope, step):
    spec = mujoco.MjSpec.from_file(str(QUADRUPED))
    spec.option.timestep = step
    spec.body("trunk").quat = [math.cos(math.radians(slope) / 2), 0, -math.sin(math.radians(slope) / 2), 0]
    model, data = start(add_terrain(spec, SAND, slope=slope))
    mujoco.mj_step(model, data, nstep=round(4 / step))
    before = data.xpos.copy()
    mujoco.mj_step(model, data, nstep=round(10 / step))
    assert np.linalg.norm(data.xpos - before, axis=1).max() < 1e-4
    forces = data.sensordata.reshape(-1, 4)[:, :3].sum(axis=0)
    assert forces == pytest.approx([0, 0, 9.81 * model.body_mass.sum()], abs=0.01)


def test_resets_copies_and_threaded_rollouts_are_exact():
    model, data = start(add_terrain(mujoco.MjSpec.from_file(str(QUADRUPED)), SAND))
    controls = np.random.default_rng(1).uniform(-0.3, 0.3, (1, 300, model.nu))

    def run(data, first, last):
        for control in controls[0, first:last]:
            data.ctrl = control
            mujoco.mj_step(model, data)
        return data.qpos.copy()

    run(data, 0, 150)
    full = mujoco.mjtState.mjSTATE_FULLPHYSICS
    state = np.zeros(mujoco.mj_stateSize(model, full))
    mujoco.mj_getState(model, data, state, full)
    twin = copy.copy(data)
    end = run(data, 150, 300)
    assert data.plugin_state.any()
    assert np.array_equal(run(twin, 150, 300), end)
    workers = [mujoco.MjData(model) for _ in range(2)]
    states, _ = rollout.rollout(model, workers, np.tile(state, (4, 1)), controls[:, 150:])
    assert np.array_equal(states[:, -1, 1 : 1 + model.nq], [end] * 4)
    mujoco.mj_resetData(model, data)
    assert np.array_equal(run(data, 0, 300), end)


def test_patches_heightfields_and_new_numbers_change_the_sinkage():
    def sinkage(model, x):
        data = mujoco.MjData(model)
        model.body("foot").pos = [x, 0, 0.05 + 0.02 * x]
        return load_slowly(model, data, 50, 3)[3]

    soft = scree.Terrain(stiffness=5e5, friction=0.5, density=1600)
    spec = body('type="box" size=".03 .03 .05"', joint='<joint type="slide"/>')
    model = add_terrain(spec, SAND, heights=[[-0.1, 0.1]] * 2, patches=[Patch(soft, x=(1, 2))]).compile()
    usual = (50 + 3 * 9.81) / (LEVEL_ALPHA * 1e6 * 0.0036)
    assert [sinkage(model, x) for x in (-3, 1.5)] == pytest.approx([usual, 2 * usual], rel=0.06)
    set_terrain(model, soft)
    set_terrain(model, SAND, patch=0)
    assert [sinkage(model, x) for x in (-3, 1.5)] == pytest.approx([2 * usual, usual], rel=0.06)


@pytest.mark.parametrize(
    "floor",
    [
        '<geom type="plane" size="1 1 1"/>',
        '<geom type="box" size="2 2 .1" pos="1 0 -.1"/>',
        '<body><geom type="plane" size="1 1 1"/></body>',
    ],
)
def test_a_floor_becomes_the_firm_base_and_the_robot_stays_as_it_is(floor):
    spec = body('size=".01"', extra=floor)
    before = spec.compile()
    model, data = start(add_terrain(spec, SAND, ["foot"], depth=0.02))
    mujoco.mj_step(model, data, nstep=1000)
    assert data.sensor("terrain/foot").data[3] == pytest.approx(0.02, abs=0.001)
    assert (model.nq, model.body("foot").mass, model.opt.timestep) == (7, before.body("foot").mass, 0.002)


def test_a_urdf_keeps_its_fused_links_and_feels_the_ground_through_them():
    link = """<link name="{}"><collision><geometry><box size=".06 .06 .1"/></geometry></collision><inertial>
        <mass value="1.5"/><inertia ixx=".01" iyy=".01" izz=".01" ixy="0" ixz="0" iyz="0"/></inertial></link>"""
    spec = mujoco.MjSpec.from_string(f"""<robot name="leg"><link name="hip"/>{link.format("foot")}{link.format("sole")}
        <joint name="lift" type="prismatic"><parent link="hip"/><child link="foot"/><origin xyz="0 0 .15"/>
          <axis xyz="0 0 1"/><limit lower="-1" upper="1"/></joint>
        <joint name="ankle" type="fixed"><parent link="foot"/><child link="sole"/><origin xyz="0 0 -.1"/></joint>
        </robot>""")
    model, data = start(add_terrain(spec, SAND))
    # MuJoCo 3.3 fuses nothing in a model that has a sensor.
    assert model.body("foot").geomnum == (1 if mujoco.__version__.startswith("3.3.") else 2)
    assert load_slowly(model, data, 50, 3)[3] == pytest.approx((50 + 3 * 9.81) / (LEVEL_ALPHA * 3600), rel=0.05)


def test_the_model_can_be_saved_as_xml():
    spec = add_terrain(body('size=".03"'), SAND, ["foot"], patches=[Patch(SAND, x=(1, 2))])
    ends = []
    for model in (spec.compile(), mujoco.MjModel.from_xml_string(spec.to_xml())):
        mujoco.mj_step(model, data := mujoco.MjData(model), nstep=300)
        ends.append(data.sensor("terrain/foot").data)
    assert ends[0][3] > 0.02
    assert ends[1] == pytest.approx(ends[0])


def test_sand_is_as_strong_as_the_models_gravity_makes_it():
    spec = body('size=".01"')
    spec.option.gravity = [0, 0, -1.62]
    assert add_terrain(spec, SAND).compile().numeric("terrain/soils").data[0] == pytest.approx(1e6 * 1.62 / 9.81)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"terrain": "dune_snad"}, "Did you mean dune_sand"),
        ({"terrain": "railway_ballast"}, "too large for a foot"),
        ({"terrain": "new.json"}, "only format 1"),
        ({"terrain": "soft.json"}, "soft.json: A terrain's stiffness cannot be -1"),
        ({"terrain": "dune_sand", "bodies": ["hoof"]}, "Use some of: foot"),
        ({"terrain": "dune_sand", "heights": [0, 1]}, "two rows"),
    ],
)
def test_wrong_input_is_refused_before_the_model_changes(arguments, message):
    document = {"format": 1, "stiffnessNM3": -1, "friction": 0.5, "bulkDensityKgM3": 1500, "gravityMps2": 9.81}
    Path("soft.json").write_text(json.dumps(document))
    Path("new.json").write_text(json.dumps({**document, "format": 2}))
    spec = body('size=".01"')
    before = spec.to_xml()
    with pytest.raises(scree.InputError, match=message):
        add_terrain(spec, **arguments)
    assert spec.to_xml() == before


def test_without_a_compiler_it_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("CXX", "absent-compiler")
    monkeypatch.setenv("SCREE_CACHE", str(tmp_path))
    with pytest.raises(scree.ScreeError, match="apt install g"):
        scree.mujoco._plugin.library.__wrapped__()
