package dev.scree.sand.run;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandGauge;
import dev.scree.api.sand.SandObstacle;
import dev.scree.api.sand.SandTool;
import dev.scree.api.scene.Color;
import dev.scree.particles.PeriodicBox;
import dev.scree.sand.scene.GrainMaterial;
import dev.scree.sand.scene.Prop;
import dev.scree.sand.scene.SandScene;
import dev.scree.sand.solver.Solver;
import dev.scree.sand.solver.SphereArray;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A copy of a solver's grains, in the order of their ids. */
final class Snapshot implements SandFrame {
    private final long steps;
    private final double seconds;
    private final float[] positions;
    private final float[] velocities;
    private final float[] radii;
    private final byte[] kinds;
    private final List<Color> colors;
    private final List<SandObstacle> obstacles;
    private final List<SandGauge> gauges;
    private final int removed;
    private double energy;
    private double mass;
    private final double[] moment = new double[3];

    /** An obstacle in a frame. */
    record Placed(String name, Kind kind, Pose pose, Vec3 sizeM, Vec3 loadN, Optional<SandTool> tool)
            implements SandObstacle {
        static SandObstacle of(Prop prop, Pose pose, Vec3 load, Vec3 torque, double depth) {
            return new Placed(
                    prop.name(),
                    prop.kind(),
                    pose,
                    prop.size(),
                    load,
                    Optional.ofNullable(prop.shell()).map(shell -> new SandTool(shell.look(), torque, depth)));
        }
    }

    Snapshot(SandScene scene, Solver solver, long steps, List<SandObstacle> obstacles, Zones zones) {
        this.steps = steps;
        this.obstacles = obstacles;
        seconds = solver.seconds();
        colors = scene.materials().stream().map(GrainMaterial::color).toList();
        SphereArray grains = solver.grains();
        gauges = zones.read(grains);
        removed = grains.added() - grains.count();
        radii = new float[grains.added()];
        kinds = new byte[radii.length];
        positions = new float[3 * radii.length];
        velocities = new float[positions.length];
        for (int slot = 0; slot < grains.count(); slot++) {
            copy(grains, slot, scene.periodic());
        }
        for (int id = 0; removed > 0 && id < radii.length; id++) {
            if (radii[id] == 0) {
                radii[id] = (float) zones.radius(id);
                kinds[id] = (byte) zones.kind(id);
                Arrays.fill(positions, 3 * id, 3 * id + 3, Float.NaN);
                Arrays.fill(velocities, 3 * id, 3 * id + 3, Float.NaN);
            }
        }
    }

    private void copy(SphereArray grains, int slot, PeriodicBox box) {
        int id = grains.id(slot);
        Vec3 velocity = grains.velocity(slot);
        double own = Double.isFinite(grains.mass(slot)) ? grains.mass(slot) : 0;
        radii[id] = (float) grains.radius(slot);
        kinds[id] = (byte) grains.kind(slot);
        for (int axis = 0; axis < 3; axis++) {
            double coordinate = box.wrap(axis, grains.coordinate(slot, axis));
            positions[3 * id + axis] = (float) coordinate;
            velocities[3 * id + axis] = (float) velocity.get(axis);
            moment[axis] += own * coordinate;
        }
        mass += own;
        energy += own * velocity.dot(velocity) / 2;
    }

    @Override
    public long steps() {
        return steps;
    }

    @Override
    public double seconds() {
        return seconds;
    }

    @Override
    public int count() {
        return radii.length;
    }

    @Override
    public float[] positionsM() {
        return positions;
    }

    @Override
    public float[] velocitiesMps() {
        return velocities;
    }

    @Override
    public float[] radiiM() {
        return radii;
    }

    @Override
    public float[] speedsMps() {
        float[] speeds = new float[radii.length];
        for (int grain = 0; grain < speeds.length; grain++) {
            speeds[grain] = (float)
                    new Vec3(velocities[3 * grain], velocities[3 * grain + 1], velocities[3 * grain + 2]).length();
        }
        return speeds;
    }

    @Override
    public Color color(int grain) {
        return colors.get(Byte.toUnsignedInt(kinds[grain]));
    }

    @Override
    public double kineticEnergyJ() {
        return energy;
    }

    @Override
    public Vec3 centerOfMassM() {
        return mass > 0 ? Vec3.from(moment, 0).times(1 / mass) : Vec3.ZERO;
    }

    @Override
    public List<SandObstacle> obstacles() {
        return obstacles;
    }

    @Override
    public int removed() {
        return removed;
    }

    @Override
    public List<SandGauge> gauges() {
        return gauges;
    }
}
