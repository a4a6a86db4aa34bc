"""Adds a user's own bodies to an export, and prints what became of them as JSON: add_robot.py CASE FILE."""

import json
import sys
from pathlib import Path

import mujoco


def frictions(file):
    """Of a quadruped's foot that is large enough to touch everything, by the name of what it touches."""
    spec = mujoco.MjSpec.from_file(file)
    body = spec.worldbody.add_body()
    body.add_freejoint()
    body.add_geom(name="foot", size=[1, 0, 0], priority=1, friction=[1.2, 0.005, 1e-4])
    model = spec.compile()
    data = mujoco.MjData(model)
    mujoco.mj_kinematics(model, data)
    mujoco.mj_collision(model, data)
    pairs = (({model.geom(geom).name for geom in each.geom}, each.friction[0]) for each in data.contact)
    return {(names - {"foot"}).pop(): friction for names, friction in pairs if "foot" in names}


def included(file):
    """The range in rad of a hinge that a robot gives in degrees."""
    robot = Path(file).with_name("robot.xml")
    robot.write_text(
        f'<mujoco><include file="{Path(file).name}"/><worldbody><body pos="0 0 9">'
        '<joint name="hip" range="-45 45"/><geom size="0.1"/></body></worldbody></mujoco>'
    )
    return mujoco.MjModel.from_xml_path(str(robot)).joint("hip").range[1]


json.dump({"value": globals()[sys.argv[1]](sys.argv[2])}, sys.stdout)
