<!-- A quadruped of 14 kg that stands on its servos, with its feet at z = 0. -->
<mujoco model="dog">
  <option integrator="implicitfast"/>
  <default>
    <joint axis="0 1 0" armature="0.01" damping="4"/>
    <position kp="150" forcerange="-35 35"/>
  </default>
  <worldbody>
    <geom name="floor" type="plane" size="0 0 1"/>
    <body name="trunk" pos="0 0 0.325">
      <freejoint/>
      <geom type="box" size="0.16 0.08 0.05" mass="7"/>
      <body name="fl_thigh" pos="0.19 0.12 0">
        <joint name="fl_roll" axis="1 0 0"/>
        <joint name="fl_hip"/>
        <geom type="capsule" fromto="0 0 0 -0.14 0 -0.15" size="0.02" mass="1.5"/>
        <body name="fl_shin" pos="-0.14 0 -0.15">
          <joint name="fl_knee"/>
          <geom type="capsule" fromto="0 0 0 0.14 0 -0.15" size="0.01" mass="0.2"/>
          <geom pos="0.14 0 -0.15" size="0.025" mass="0.05"/>
        </body>
      </body>
      <body name="fr_thigh" pos="0.19 -0.12 0">
        <joint name="fr_roll" axis="1 0 0"/>
        <joint name="fr_hip"/>
        <geom type="capsule" fromto="0 0 0 -0.14 0 -0.15" size="0.02" mass="1.5"/>
        <body name="fr_shin" pos="-0.14 0 -0.15">
          <joint name="fr_knee"/>
          <geom type="capsule" fromto="0 0 0 0.14 0 -0.15" size="0.01" mass="0.2"/>
          <geom pos="0.14 0 -0.15" size="0.025" mass="0.05"/>
        </body>
      </body>
      <body name="rl_thigh" pos="-0.19 0.12 0">
        <joint name="rl_roll" axis="1 0 0"/>
        <joint name="rl_hip"/>
        <geom type="capsule" fromto="0 0 0 -0.14 0 -0.15" size="0.02" mass="1.5"/>
        <body name="rl_shin" pos="-0.14 0 -0.15">
          <joint name="rl_knee"/>
          <geom type="capsule" fromto="0 0 0 0.14 0 -0.15" size="0.01" mass="0.2"/>
          <geom pos="0.14 0 -0.15" size="0.025" mass="0.05"/>
        </body>
      </body>
      <body name="rr_thigh" pos="-0.19 -0.12 0">
        <joint name="rr_roll" axis="1 0 0"/>
        <joint name="rr_hip"/>
        <geom type="capsule" fromto="0 0 0 -0.14 0 -0.15" size="0.02" mass="1.5"/>
        <body name="rr_shin" pos="-0.14 0 -0.15">
          <joint name="rr_knee"/>
          <geom type="capsule" fromto="0 0 0 0.14 0 -0.15" size="0.01" mass="0.2"/>
          <geom pos="0.14 0 -0.15" size="0.025" mass="0.05"/>
        </body>
      </body>
    </body>
  </worldbody>
  <actuator>
    <position joint="fl_roll"/>
    <position joint="fl_hip"/>
    <position joint="fl_knee"/>
    <position joint="fr_roll"/>
    <position joint="fr_hip"/>
    <position joint="fr_knee"/>
    <position joint="rl_roll"/>
    <position joint="rl_hip"/>
    <position joint="rl_knee"/>
    <position joint="rr_roll"/>
    <position joint="rr_hip"/>
    <position joint="rr_knee"/>
  </actuator>
</mujoco>
