<!-- A finger on a loose palm. A servo turns its knuckle, and a tendon with a spring curls its two outer joints. -->
<mujoco model="finger">
  <option timestep="0.001" integrator="implicitfast"/>
  <default>
    <joint axis="0 1 0" range="-80 10" damping="0.01" armature="0.0001"/>
    <geom type="capsule" size="0.012" friction="0.8" solref="0.004 1" rgba="0.2 0.45 0.7 1"/>
  </default>
  <worldbody>
    <geom name="floor" type="plane" size="1 1 0.1"/>
    <body name="palm" pos="0 0 0.05">
      <freejoint/>
      <geom type="box" size="0.07 0.06 0.015" mass="0.6"/>
      <body name="proximal" pos="0.07 0 0.005">
        <joint name="knuckle"/>
        <geom fromto="0 0 0 0.05 0 0"/>
        <body name="middle" pos="0.05 0 0">
          <joint name="middle_joint"/>
          <geom fromto="0 0 0 0.04 0 0"/>
          <body name="distal" pos="0.04 0 0">
            <joint name="tip_joint"/>
            <geom fromto="0 0 0 0.03 0 0"/>
          </body>
        </body>
      </body>
    </body>
  </worldbody>
  <tendon>
    <fixed name="flexor" stiffness="0.1" springlength="-1.2">
      <joint joint="middle_joint" coef="1"/>
      <joint joint="tip_joint" coef="0.7"/>
    </fixed>
  </tendon>
  <actuator>
    <position name="knuckle" joint="knuckle" kp="3" kv="0.05" forcerange="-1 1"/>
  </actuator>
</mujoco>
