"""Restates a robot in an export's units. Time stays real in MJCF, so a torque has the factor of an inertia."""

from __future__ import annotations

from typing import Any

import mujoco
import numpy as np

from scree._call import InputError
from scree._exports import Export

SLIDE, FREE = mujoco.mjtJoint.mjJNT_SLIDE, mujoco.mjtJoint.mjJNT_FREE
WIDTH = np.array([0, 0, 1, 0, 0])  # The power of length in each number of a solimp.


def scaled(original: mujoco.MjSpec, units: Export) -> mujoco.MjSpec:
    robot = original.copy()
    if units.length == units.mass == 1:
        return robot
    robot.compiler.fusestatic = False
    real = robot.copy().compile()
    _refuse_what_has_no_rule(real)
    _scale_shapes(robot, units.length)
    robot.compile()  # It gives each element its id.
    _scale_bodies(robot, real, units)
    _scale_joints(robot, units)
    _scale_tendons(robot, real, units)
    _scale_actuators(robot, real, units)
    _scale_equalities(robot, real, units.length)
    for key in robot.keys:
        key.qpos = real.key_qpos[key.id] * _per_position(real, units.length)
        key.qvel = real.key_qvel[key.id] * _per_velocity(real, units.length)
        key.mpos = real.key_mpos[key.id] * units.length
    return robot


def _refuse_what_has_no_rule(real: mujoco.MjModel) -> None:
    plain_gains = (mujoco.mjtGain.mjGAIN_FIXED.value, mujoco.mjtGain.mjGAIN_AFFINE.value)
    found = {
        "a flex": real.nflex,
        "a plug-in": real.nplugin,
        "a muscle or a motor model": not np.isin(real.actuator_gaintype, plain_gains).all(),
        "a slider-crank": mujoco.mjtTrn.mjTRN_SLIDERCRANK.value in real.actuator_trntype,
        "an equality of tendons": mujoco.mjtEq.mjEQ_TENDON.value in real.eq_type,
    }
    for what, present in found.items():
        if present:
            raise InputError(f"The robot has {what}, which cannot be scaled. Export with scale=1, or leave that out.")


def _times(element: Any, factor: Any, *names: str) -> None:
    for name in names:
        setattr(element, name, getattr(element, name) * factor)


def _scaled_frame(frame: Any, length: float) -> Any:
    """A new one, since MuJoCo ignores changes to a frame that has been compiled."""
    made = frame.parent.add_frame(pos=frame.pos * length, quat=frame.quat)
    made.alt = frame.alt
    if frame.frame is not None:
        made.set_frame(_scaled_frame(frame.frame, length))
    return made


def _scale_shapes(robot: mujoco.MjSpec, length: float) -> None:
    for each in (*robot.bodies[1:], *robot.joints, *robot.geoms, *robot.sites, *robot.cameras, *robot.lights):
        if each.frame is not None:
            each.set_frame(_scaled_frame(each.frame, length))
    for each in (*robot.cameras, *robot.lights):
        _times(each, length, "pos")
    for each in (*robot.geoms, *robot.sites):
        _times(each, length, "pos", "size", "fromto")
    for each in (*robot.geoms, *robot.pairs):
        _times(each, length, "margin", "gap")
        _times(each, length**WIDTH, "solimp")
        # What follows the sliding coefficients is a length.
        sliding = 1 if len(each.friction) == 3 else 2
        each.friction[sliding:] *= length
    for each in robot.meshes:
        _times(each, length, "scale")
    for each in robot.hfields:
        _times(each, length, "size")


def _scale_bodies(robot: mujoco.MjSpec, real: mujoco.MjModel, units: Export) -> None:
    """Masses come from the compiled robot, however its file arrives at them."""
    robot.compiler.inertiafromgeom = mujoco.mjtInertiaFromGeom.mjINERTIAFROMGEOM_FALSE.value
    robot.compiler.boundmass = robot.compiler.boundinertia = 0
    for body in robot.bodies[1:]:
        _times(body, units.length, "pos")
        body.explicitinertial = True
        body.mass = real.body_mass[body.id] * units.mass
        body.ipos, body.iquat = real.body_ipos[body.id] * units.length, real.body_iquat[body.id]
        body.inertia = real.body_inertia[body.id] * units.torque
        body.fullinertia[0] = np.nan
        body.ialt.type = mujoco.mjtOrientation.mjORIENTATION_QUAT


def _scale_losses(each: Any, travel: float, units: Export) -> None:
    """For a joint or a tendon whose coordinate is multiplied by `travel`."""
    effort = units.torque / travel
    for name in ("stiffness", "damping"):
        # Newer releases hold the coefficients of a polynomial.
        value = getattr(each, name)
        _times(each, effort / travel ** (np.arange(1, len(value) + 1) if np.ndim(value) else 1), name)
    _times(each, effort / travel, "armature")
    _times(each, effort, "frictionloss", "actfrcrange")
    _times(each, travel, "range", "margin")
    _times(each, travel**WIDTH, "solimp_limit")


def _scale_joints(robot: mujoco.MjSpec, units: Export) -> None:
    for joint in robot.joints:
        travel = units.length if joint.type in (SLIDE, FREE) else 1
        _times(joint, units.length, "pos")
        _times(joint, travel, "ref", "springref")
        _scale_losses(joint, travel, units)


def _tendon_travel(real: mujoco.MjModel, tendon: int, length: float) -> float:
    wraps = slice(real.tendon_adr[tendon], real.tendon_adr[tendon] + real.tendon_num[tendon])
    if real.wrap_type[wraps][0] != mujoco.mjtWrap.mjWRAP_JOINT.value:
        return length
    slides = real.jnt_type[real.wrap_objid[wraps]] == SLIDE.value
    if slides.any() != slides.all():
        raise InputError(f"The tendon {real.tendon(tendon).name} ties slides to hinges. Export with scale=1.")
    return length if slides.all() else 1


def _scale_tendons(robot: mujoco.MjSpec, real: mujoco.MjModel, units: Export) -> None:
    for tendon in robot.tendons:
        travel = _tendon_travel(real, tendon.id, units.length)
        _scale_losses(tendon, travel, units)
        _times(tendon, units.length, "width")
        tendon.springlength = real.tendon_lengthspring[tendon.id] * travel


def _scale_actuators(robot: mujoco.MjSpec, real: mujoco.MjModel, units: Export) -> None:
    """Gears undo the scale of lengths, so that controls and actuator lengths stay real."""
    kinds = mujoco.mjtTrn
    for actuator in robot.actuators:
        index, target = actuator.id, real.actuator_trnid[actuator.id, 0]
        strength = units.torque
        if actuator.trntype == kinds.mjTRN_BODY:
            strength = units.force
        elif actuator.trntype == kinds.mjTRN_TENDON:
            actuator.gear[0] /= _tendon_travel(real, target, units.length)
        elif actuator.trntype == kinds.mjTRN_SITE or real.jnt_type[target] in (SLIDE.value, FREE.value):
            actuator.gear[:3] /= units.length
        actuator.inheritrange = 0
        actuator.ctrlrange, actuator.actrange = real.actuator_ctrlrange[index], real.actuator_actrange[index]
        actuator.gainprm = real.actuator_gainprm[index] * strength
        actuator.biasprm = real.actuator_biasprm[index] * strength
        _times(actuator, strength, "forcerange", *(name for name in ("damping", "armature") if hasattr(actuator, name)))


def _scale_equalities(robot: mujoco.MjSpec, real: mujoco.MjModel, length: float) -> None:
    for each in robot.equalities:
        if each.type == mujoco.mjtEq.mjEQ_JOINT:
            sides = (real.eq_obj1id[each.id], real.eq_obj2id[each.id])
            follower, leader = (length if side >= 0 and real.jnt_type[side] == SLIDE.value else 1 for side in sides)
            each.data[:5] *= follower / float(leader) ** np.arange(5)
            _times(each, follower**WIDTH, "solimp")
        else:
            each.data[:6] *= length
            each.data[10] *= length  # A weld's torquescale.
            _times(each, length**WIDTH, "solimp")


def _per_position(real: mujoco.MjModel, length: float) -> Any:
    return _lengths_among(real.nq, real.jnt_qposadr, real, length)


def _per_velocity(real: mujoco.MjModel, length: float) -> Any:
    return _lengths_among(real.nv, real.jnt_dofadr, real, length)


def _lengths_among(count: int, starts: Any, real: mujoco.MjModel, length: float) -> Any:
    factors = np.ones(count)
    for start, kind in zip(starts, real.jnt_type, strict=True):
        factors[start : start + {SLIDE.value: 1, FREE.value: 3}.get(kind, 0)] = length
    return factors
