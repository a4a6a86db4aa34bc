<?xml version="1.0"?>
<!-- A rover with four wheels, a mast that tilts, and two frames that have no mass. -->
<robot name="rover">
  <material name="paint"><color rgba="0.8 0.35 0.05 1"/></material>
  <material name="rubber"><color rgba="0.08 0.08 0.08 1"/></material>

  <link name="base_footprint"/>
  <joint name="base_joint" type="fixed">
    <parent link="base_footprint"/><child link="chassis"/><origin xyz="0 0 0.1"/>
  </joint>
  <link name="chassis">
    <inertial><mass value="6"/><inertia ixx="0.032" iyy="0.078" izz="0.104" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://rover/meshes/chassis.obj" scale="0.001 0.001 0.001"/></geometry><material name="paint"/></visual>
    <collision><geometry><mesh filename="package://rover/meshes/chassis.obj" scale="0.001 0.001 0.001"/></geometry></collision>
  </link>

  <joint name="front_left_axle" type="continuous">
    <parent link="chassis"/><child link="front_left_wheel"/><origin xyz="0.14 0.16 -0.02"/><axis xyz="0 1 0"/>
    <limit effort="4" velocity="60"/><dynamics damping="0.02" friction="0.05"/>
  </joint>
  <link name="front_left_wheel">
    <inertial><mass value="0.6"/><inertia ixx="0.0011" iyy="0.0019" izz="0.0011" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin rpy="1.5707963 0 0"/><geometry><cylinder radius="0.08" length="0.05"/></geometry><material name="rubber"/></visual>
    <collision><origin rpy="1.5707963 0 0"/><geometry><cylinder radius="0.08" length="0.05"/></geometry></collision>
  </link>

  <joint name="front_right_axle" type="continuous">
    <parent link="chassis"/><child link="front_right_wheel"/><origin xyz="0.14 -0.16 -0.02"/><axis xyz="0 1 0"/>
    <limit effort="4" velocity="60"/><dynamics damping="0.02" friction="0.05"/>
  </joint>
  <link name="front_right_wheel">
    <inertial><mass value="0.6"/><inertia ixx="0.0011" iyy="0.0019" izz="0.0011" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin rpy="1.5707963 0 0"/><geometry><cylinder radius="0.08" length="0.05"/></geometry><material name="rubber"/></visual>
    <collision><origin rpy="1.5707963 0 0"/><geometry><cylinder radius="0.08" length="0.05"/></geometry></collision>
  </link>

  <joint name="rear_left_axle" type="continuous">
    <parent link="chassis"/><child link="rear_left_wheel"/><origin xyz="-0.14 0.16 -0.02"/><axis xyz="0 1 0"/>
    <limit effort="4" velocity="60"/><dynamics damping="0.02" friction="0.05"/>
  </joint>
  <link name="rear_left_wheel">
    <inertial><mass value="0.6"/><inertia ixx="0.0011" iyy="0.0019" izz="0.0011" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin rpy="1.5707963 0 0"/><geometry><cylinder radius="0.08" length="0.05"/></geometry><material name="rubber"/></visual>
    <collision><origin rpy="1.5707963 0 0"/><geometry><cylinder radius="0.08" length="0.05"/></geometry></collision>
  </link>

  <joint name="rear_right_axle" type="continuous">
    <parent link="chassis"/><child link="rear_right_wheel"/><origin xyz="-0.14 -0.16 -0.02"/><axis xyz="0 1 0"/>
    <limit effort="4" velocity="60"/><dynamics damping="0.02" friction="0.05"/>
  </joint>
  <link name="rear_right_wheel">
    <inertial><mass value="0.6"/><inertia ixx="0.0011" iyy="0.0019" izz="0.0011" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin rpy="1.5707963 0 0"/><geometry><cylinder radius="0.08" length="0.05"/></geometry><material name="rubber"/></visual>
    <collision><origin rpy="1.5707963 0 0"/><geometry><cylinder radius="0.08" length="0.05"/></geometry></collision>
  </link>

  <joint name="mast_tilt" type="revolute">
    <parent link="chassis"/><child link="mast"/><origin xyz="0.1 0 0.04"/><axis xyz="0 1 0"/>
    <limit lower="-0.5" upper="0.5" effort="2" velocity="6"/><dynamics damping="0.05" friction="0.2"/>
  </joint>
  <link name="mast">
    <inertial><origin xyz="0 0 0.1"/><mass value="0.3"/><inertia ixx="0.00102" iyy="0.00102" izz="4.5e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0 0 0.1"/><geometry><box size="0.03 0.03 0.2"/></geometry><material name="paint"/></visual>
    <collision><origin xyz="0 0 0.1"/><geometry><box size="0.03 0.03 0.2"/></geometry></collision>
  </link>
  <joint name="camera_joint" type="fixed">
    <parent link="mast"/><child link="camera"/><origin xyz="0.015 0 0.19"/>
  </joint>
  <link name="camera"/>
</robot>
