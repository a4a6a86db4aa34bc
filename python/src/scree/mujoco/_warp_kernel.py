"""The law of the plug-in's resistive_law.h and foot.h, with a thread for each body of each world."""

# Warp reads annotations as they run, and they are calls.
# mypy: disable-error-code="valid-type, misc, untyped-decorator"

import re

import warp as wp

from scree.mujoco._plugin import SOURCES

Terms = wp.types.vector(20, float)
_TABLE = re.findall(r"-?\d*\.\d+", (SOURCES / "resistive_law.h").read_text().split("kFit[3][20] =")[1].split(";")[0])
FIT = wp.constant(wp.types.matrix((3, 20), float)(*map(float, _TABLE)))
UPRIGHT = wp.constant(0.1)
ALIGNING = wp.constant(20.0)
LEAST_YIELD = wp.constant(1e-4)
SOFTENING = wp.constant(3.0)


@wp.struct
class Facets:
    # Places and directions are in the frames of their bodies.
    centers: wp.array(dtype=wp.vec3)
    normals: wp.array(dtype=wp.vec3)
    areas: wp.array(dtype=float)
    # By geom: its first facet, its centre and its bounding radius.
    starts: wp.array(dtype=int)
    middles: wp.array(dtype=wp.vec3)
    radii: wp.array(dtype=float)
    # The bodies that have facets.
    bodies: wp.array(dtype=int)
    # By body: its first geom and the one after its last, its root, and its last degree of freedom.
    links: wp.array(dtype=wp.vec4i)
    lightness: wp.array(dtype=wp.vec2)
    dof_parents: wp.array(dtype=int)


@wp.struct
class Landscape:
    origin: wp.vec3
    axes: wp.mat33
    half: wp.vec2
    heights: wp.array2d(dtype=float)


@wp.struct
class Memory:
    """A pass reads one side and writes the other. They swap as time moves on, so a second pass changes nothing."""

    strains: wp.array3d(dtype=wp.vec3)
    headings: wp.array3d(dtype=wp.vec3)
    buried: wp.array3d(dtype=int)
    sides: wp.array2d(dtype=int)
    times: wp.array2d(dtype=float)


@wp.func
def capped(vector: wp.vec3, limit: float) -> wp.vec3:
    return vector * wp.min(1.0, limit / wp.max(wp.length(vector), 1e-30))


@wp.func
def axes_of(turn: wp.quat) -> wp.mat33:
    """MuJoCo has the real part first."""
    return wp.quat_to_matrix(wp.quat(turn[1], turn[2], turn[3], turn[0]))


@wp.func
def fitted(normal: wp.vec3, motion: wp.vec3) -> wp.vec3:
    a, b, c = -motion[2], -normal[2], wp.dot(normal, motion)
    # fmt: off
    weights = FIT * Terms(
        1.0, a, b, c, a * a, b * b, c * c, a * b, b * c, c * a,
        a * a * a, b * b * b, c * c * c, a * b * b, b * a * a, b * c * c, c * b * b, c * a * a, a * c * c, a * b * c,
    )
    # fmt: on
    return weights[0] * normal + weights[1] * motion - wp.vec3(0.0, 0.0, weights[2])


@wp.func
def resist(
    strain: wp.vec3, heading: wp.vec3, normal: wp.vec3, way: wp.vec3, capacity: float, friction: float, give: float
) -> wp.mat33:
    """Returns the force, the new strain and the new heading as rows."""
    ahead = capped(heading + way / give, 1.0)
    stiffness = capacity / give
    trial = wp.sqrt(stiffness) * strain + stiffness * way
    motion = ahead + way / give
    motion -= wp.min(0.0, wp.dot(motion, normal)) * normal
    motion = wp.where(wp.length_sq(motion) > 1e-24, wp.normalize(motion), normal)
    down = wp.clamp(0.5 - normal[2] / (2.0 * UPRIGHT), 0.0, 1.0)
    stress = -capacity * (down * fitted(normal, motion) + (1.0 - down) * fitted(-normal, motion))
    most_pressure = wp.dot(stress, normal)
    if wp.dot(trial, normal) <= 0.0 or most_pressure <= 0.0:
        return wp.matrix_from_rows(wp.vec3(), wp.vec3(), ahead)

    shearing = stress - most_pressure * normal
    pressure = wp.min(wp.dot(trial, normal), most_pressure)
    most_shear = pressure * wp.min(friction, wp.length(shearing) / most_pressure)
    shear, sliding = trial - wp.dot(trial, normal) * normal, way - wp.dot(way, normal) * normal
    excess = wp.length(shear) - most_shear
    if excess > 0.0 and wp.dot(shearing, sliding) > 0.0:
        shear += ALIGNING * excess * wp.normalize(shearing)
    shear = capped(shear, most_shear)
    damped = wp.clamp(pressure + stiffness * wp.dot(way, normal), 0.0, most_pressure) * normal
    damped += wp.where(excess > 0.0, shear, capped(shear + stiffness * sliding, most_shear))
    return wp.matrix_from_rows(-damped, (pressure * normal + shear) / wp.sqrt(stiffness), ahead)


@wp.func
def depth_at(landscape: Landscape, point: wp.vec3) -> float:
    local = wp.transpose(landscape.axes) * (point - landscape.origin)
    lines, columns = landscape.heights.shape[0], landscape.heights.shape[1]
    x = wp.clamp(local[0] / landscape.half[0] + 1.0, 0.0, 2.0) / 2.0 * float(columns - 1)
    y = wp.clamp(local[1] / landscape.half[1] + 1.0, 0.0, 2.0) / 2.0 * float(lines - 1)
    column, line = wp.clamp(int(x), 0, columns - 2), wp.clamp(int(y), 0, lines - 2)
    near = wp.lerp(landscape.heights[line, column], landscape.heights[line, column + 1], x - float(column))
    far = wp.lerp(landscape.heights[line + 1, column], landscape.heights[line + 1, column + 1], x - float(column))
    return float((wp.lerp(near, far, y - float(line)) - local[2]) / landscape.axes[2, 2])


@wp.func
def soil_at(soils: wp.array2d(dtype=float), point: wp.vec3) -> wp.vec3:
    found = int(0)  # noqa: UP018, RUF046
    for row in range(soils.shape[0]):
        across = point[0] >= soils[row, 3] and point[0] < soils[row, 4]
        if across and point[1] >= soils[row, 5] and point[1] < soils[row, 6]:
            found = row
    return wp.vec3(soils[found, 0], soils[found, 1], soils[found, 2])


@wp.kernel(enable_backward=False)
def press(
    facets: Facets,
    landscape: Landscape,
    memory: Memory,
    soils: wp.array3d(dtype=float),
    xpos: wp.array2d(dtype=wp.vec3),
    xquat: wp.array2d(dtype=wp.quat),
    xipos: wp.array2d(dtype=wp.vec3),
    subtree_com: wp.array2d(dtype=wp.vec3),
    cvel: wp.array2d(dtype=wp.spatial_vector),
    cdof: wp.array2d(dtype=wp.spatial_vector),
    time: wp.array(dtype=float),
    timestep: wp.array(dtype=float),
    forces: wp.array2d(dtype=wp.vec3),
    sinkages: wp.array2d(dtype=float),
    qfrc_passive: wp.array2d(dtype=float),
) -> None:
    world, foot = wp.tid()
    body = facets.bodies[foot]
    link = facets.links[body]
    seconds = timestep[world % timestep.shape[0]]
    position, rotation = xpos[world, body], axes_of(xquat[world, body])
    spin, anchor = wp.spatial_top(cvel[world, body]), subtree_com[world, link[2]]
    velocity = wp.spatial_bottom(cvel[world, body]) + wp.cross(spin, xipos[world, body] - anchor)
    side = wp.where(time[world] > memory.times[world, body], 1 - memory.sides[world, body], memory.sides[world, body])
    restarted = time[world] < memory.times[world, body]
    memory.sides[world, body] = side
    memory.times[world, body] = time[world]

    # The capacity, the drag, the capacity's second moment and the sinkage; and the capacity's moment.
    sums, middle = wp.vec4(), wp.vec3()
    force, torque = wp.vec3(), wp.vec3()
    # The yield length and the easing of the drag, which the first turn finds for the second.
    limits = wp.vec2()
    for turn in range(2):
        for geom in range(link[0], link[1]):
            center = position + rotation * facets.middles[geom]
            near = depth_at(landscape, center) > -3.0 * facets.radii[geom]
            if restarted:
                memory.buried[side, world, geom] = 0
            memory.buried[1 - side, world, geom] = wp.where(near, 1, 0)
            if not near:
                continue
            soil = soil_at(soils[world], center)
            kept = float(memory.buried[side, world, geom])
            for facet in range(facets.starts[geom], facets.starts[geom + 1]):
                place = position + rotation * facets.centers[facet]
                depth = depth_at(landscape, place)
                area = facets.areas[facet]
                result = wp.mat33()
                if depth > 0.0 and soil[0] > 0.0:
                    arm, normal = place - xipos[world, body], rotation * facets.normals[facet]
                    way = seconds * (velocity + wp.cross(spin, arm))
                    capacity = soil[0] * depth * area
                    drag = soil[2] * wp.min(area, depth * wp.sqrt(area)) * wp.max(0.0, wp.dot(way, normal))
                    if turn == 0:
                        sums += wp.vec4(capacity, drag, capacity * wp.length_sq(arm), wp.max(0.0, depth - sums[3]))
                        middle += capacity * arm
                    else:
                        strain = kept * memory.strains[side, world, facet]
                        heading = kept * memory.headings[side, world, facet]
                        result = resist(strain, heading, normal, way, capacity, soil[1], limits[0])
                        push = result[0] - limits[1] * drag * wp.dot(way, normal) * normal
                        force += push
                        torque += wp.cross(arm, push)
                if turn == 1:
                    memory.strains[1 - side, world, facet] = result[1]
                    memory.headings[1 - side, world, facet] = result[2]
        total = wp.max(sums[0], 1e-15)
        turning = facets.lightness[body][1]
        offset = wp.length_sq(middle / total)
        lightness = wp.max(facets.lightness[body][0] + turning * offset, turning * (sums[2] / total - offset) / 1.5)
        give = wp.max(LEAST_YIELD, SOFTENING * seconds * seconds * total * lightness)
        limits = wp.vec2(give, 1.0 / (seconds * seconds * (1.0 + 2.0 * sums[1] * lightness)))

    forces[world, body] = force
    sinkages[world, body] = sums[3]
    wrench = wp.spatial_vector(torque + wp.cross(xipos[world, body] - anchor, force), force)
    dof = link[3]
    while dof >= 0:
        wp.atomic_add(qfrc_passive, world, dof, wp.dot(cdof[world, dof], wrench))
        dof = facets.dof_parents[dof]
