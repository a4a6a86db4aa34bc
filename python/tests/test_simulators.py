from pathlib import Path

import mujoco
import numpy as np
import pybullet
import pytest

import scree

ARM = """<mujoco>
  <option timestep="0.001"/>
  <default><geom contype="0" conaffinity="0"/></default>
  <worldbody>
    <site name="hook" pos="0.1 0 0.4"/>
    <frame pos="0 0 0.1" euler="0 0 30"><frame pos="0.05 0 0"><body name="lift" pos="0 0 0.1">
      <joint name="lift" type="slide" range="-0.05 0.08" damping="3" armature="0.2" frictionloss="0.5" stiffness="20"/>
      <geom type="box" size="0.02 0.02 0.03"/>
      <body name="arm" pos="0.02 0 0">
        <joint name="elbow" axis="0 1 0" range="-40 40" damping="0.02" armature="0.001" stiffness="0.1" springref="10"/>
        <geom type="capsule" fromto="0 0 0 0.2 0 0" size="0.01" mass="0.2"/>
        <site name="tip" pos="0.2 0 0"/>
        <body name="finger" pos="0.2 0 0">
          <joint name="finger" type="slide" axis="0 1 0"/>
          <inertial pos="0 0.01 0" mass="0.05" fullinertia="2e-5 2e-5 2e-5 1e-6 0 0"/>
        </body>
      </body>
    </body></frame></frame>
  </worldbody>
  <tendon><spatial name="cord" stiffness="5" damping="0.1"><site site="hook"/><site site="tip"/></spatial></tendon>
  <equality><joint joint1="finger" joint2="elbow" polycoef="0.01 0.02 0 0 0"/></equality>
  <actuator>
    <position joint="lift" kp="200" dampratio="0.7" inheritrange="1"/>
    <position joint="elbow" kp="2" kv="0.05" forcerange="-0.4 0.4"/>
    <motor tendon="cord" gear="2"/>
    <motor site="tip" gear="0 0 1 0 0.1 0"/>
  </actuator>
</mujoco>"""

LINK = '<link name="{}"><inertial><origin xyz="0.1 0 0"/><mass value="0.5"/><inertia ixx="0.001" iyy="0.002" izz="0.002" ixy="0" ixz="0" iyz="0"/></inertial></link>'  # noqa: E501
CRANE = f"""<robot name="crane">{LINK.format("base")}{LINK.format("cart")}{LINK.format("boom")}
  <joint name="lift" type="prismatic"><parent link="base"/><child link="cart"/><axis xyz="0 0 1"/>
    <limit lower="-0.1" upper="0.04" effort="40" velocity="5"/><dynamics damping="4" friction="1"/></joint>
  <joint name="swing" type="revolute"><parent link="cart"/><child link="boom"/>
    <origin xyz="0.1 0 0"/><axis xyz="0 1 0"/>
    <limit lower="-3" upper="3" effort="0.8" velocity="50"/><dynamics damping="0.02"/></joint>
</robot>"""


@pytest.fixture(scope="module")
def bed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bed")
    scree.settle("dune_sand", tray="0.001x0.001", depth=0.0004, shapes=4, settings="tuned", out=folder)
    return folder


@pytest.fixture
def client():
    connected = pybullet.connect(pybullet.DIRECT)
    yield connected
    pybullet.disconnect(connected)


def export_at(scale, to):
    return scree.export(scree.HOME / "examples/props/ball.usda", to=to, scale=scale, step=0.001, out=f"{to}-{scale}")


def test_a_bed_in_mujoco_has_its_surface_where_scree_says(bed):
    export = scree.export(bed, to="mjcf")
    spec = scree.mujoco.load(mujoco.MjSpec(), Path(export["folder"]), prefix="bed")
    model = spec.compile()
    data = mujoco.MjData(model)
    mujoco.mj_forward(model, data)
    units = scree.Export.of(export)
    assert units.length >= 50
    assert model.opt.gravity[2] == pytest.approx(-9.81 * units.length)
    assert model.opt.timestep == pytest.approx(export["settings"]["step"])
    places = np.linspace(-0.0002, 0.0002, 15) * units.length
    down, hit = np.array([0.0, 0, -1]), np.zeros(1, np.int32)
    heights = [
        1 - mujoco.mj_ray(model, data, np.array([x, y, 1]), down, None, 1, -1, hit) for x in places for y in places
    ]
    assert scree.surface_height(export) == pytest.approx(np.mean(heights), rel=0.3)


# MuJoCo's softness for a slide that follows a hinge adds up values of different units.
@pytest.mark.parametrize(("leader", "tolerance"), [("lift", 1e-6), ("elbow", 1e-3)])
def test_a_scaled_robot_moves_in_mujoco_as_the_real_one(leader, tolerance):
    robot = mujoco.MjSpec.from_string(ARM.replace('joint2="elbow"', f'joint2="{leader}"'))

    def path_of(model, length, prefix=""):
        data = mujoco.MjData(model)
        data.ctrl = [0.06, -0.5, 0.1, 0.2]
        places = []
        for _ in range(10):
            mujoco.mj_step(model, data, nstep=50)
            places.append(data.body(prefix + "finger").xipos / length)
        return np.array(places)

    real = path_of(robot.compile(), 1)
    export = dict(export_at(50, "mjcf"), massScale=1000)
    spec = mujoco.MjSpec()
    spec.option.gravity = [0, 0, -9.81 * 50]
    scaled = path_of(scree.mujoco.add_robot(spec, robot, export).compile(), 50, "robot/")
    assert np.ptp(real[:, 2]) > 0.05
    assert scaled == pytest.approx(real, abs=tolerance)
    assert path_of(robot.compile(), 1) == pytest.approx(real, abs=0)


def test_a_robot_that_cannot_be_scaled_is_refused():
    robot = mujoco.MjSpec.from_string(ARM.replace('<motor tendon="cord"', '<muscle lengthrange="0.1 1" tendon="cord"'))
    with pytest.raises(scree.InputError, match="muscle"):
        scree.mujoco.add_robot(mujoco.MjSpec(), robot, export_at(50, "mjcf"))


def test_a_scaled_robot_moves_in_pybullet_as_the_real_one(client):
    Path("crane.urdf").write_text(CRANE)

    def path_at(scale):
        pybullet.resetSimulation(physicsClientId=client)
        scene = scree.pybullet.load(export_at(scale, "urdf"), client)
        robot = scree.pybullet.add_robot(scene, "crane.urdf", position=(scale, 0, scale), useFixedBase=True)
        robot.drive({"lift": 0.1}, stiffness=300, damping=10)
        robot.drive({"swing": -0.5}, stiffness=2, damping=0.05)
        states = []
        for _ in range(8):
            scene.step(0.05)
            states.append([robot.joint_state("lift")[0], *robot.joint_state("swing")])
        with pytest.raises(scree.InputError, match="lift, swing"):
            robot.joint_state("elbow")
        return np.array(states)

    real = path_at(1)
    assert real[-1, 0] == pytest.approx(0.04, abs=0.001)
    assert path_at(25) == pytest.approx(real, rel=0.01, abs=1e-4)


def test_a_bed_rests_in_pybullet(bed, client):
    export = scree.export(bed, to="urdf")
    scene = scree.pybullet.load(export, client)
    scene.step(0.01)
    tops = [
        pybullet.getBasePositionAndOrientation(body, client)[0][2]
        for path, body in scene.bodies.items()
        if "grain" in path
    ]
    assert 0 < min(tops) < max(tops) < 2 * scree.surface_height(export)


def test_the_wrong_export_is_refused():
    export = export_at(1, "urdf")
    with pytest.raises(scree.InputError, match='to="mjcf"'):
        scree.mujoco.load(mujoco.MjSpec(), export)
    with pytest.raises(scree.InputError, match="no bed"):
        scree.surface_height(export)
    with pytest.raises(scree.InputError, match="0 exports"):
        scree.Export.of(".")
