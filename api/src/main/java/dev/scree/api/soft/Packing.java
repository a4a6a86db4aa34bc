package dev.scree.api.soft;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** Bodies in a box, at one moment. Nodes, edges and hinges are numbered body after body. */
public final class Packing {
    /** How two bodies' stiffnesses make that of their contact. */
    public enum Mixing {
        /** 2 a b / (a + b), or 0 if either is 0. */
        HARMONIC,
        /** (a + b) / 2. */
        LINEAR
    }

    private final List<SoftBody> bodies;
    private final SoftBox box;
    private final double[] positionsM;
    private final double[] velocitiesMps;
    private final boolean rigid;
    private final Mixing mixing;
    private final List<Quat> rotations;
    private final List<Vec3> angularVelocitiesRadps;
    private final double[] restLengthsM;
    private final double[] restAnglesRad;

    private Packing(Builder builder) {
        bodies = List.copyOf(builder.bodies);
        box = builder.box;
        positionsM = builder.positionsM.clone();
        velocitiesMps = builder.velocitiesMps;
        rigid = builder.rigid;
        mixing = builder.mixing;
        rotations = builder.rotations;
        angularVelocitiesRadps = builder.angularVelocitiesRadps;
        restLengthsM = builder.restLengthsM;
        restAnglesRad = builder.restAnglesRad;
        Require.that(!bodies.isEmpty(), "a packing needs a body");
        Require.that(
                bodies.stream().allMatch(body -> body.shape().dimensions() == box.dimensions()),
                "the bodies and the box must have the same dimensions");
        Require.that(positionsM.length == 3 * total(body -> body.shape().nodes().size()), "each node needs a position");
        Require.that(Arrays.stream(positionsM).allMatch(Double::isFinite), "positions must be finite");
        Require.noneOrAll("velocities", velocitiesMps.length, positionsM.length);
        Require.noneOrAll("rotations", rotations.size(), bodies.size());
        Require.noneOrAll("angular velocities", angularVelocitiesRadps.size(), bodies.size());
        Require.noneOrAll(
                "rest lengths",
                restLengthsM.length,
                total(body -> body.mesh().edges().size() / 2));
        Require.noneOrAll(
                "rest angles",
                restAnglesRad.length,
                total(body -> body.mesh().hinges().size() / 2));
    }

    public static Builder builder(List<SoftBody> bodies, SoftBox box, double[] positionsM) {
        return new Builder(bodies, box, positionsM);
    }

    /** At least one, all of the box's dimensions. */
    public List<SoftBody> bodies() {
        return bodies;
    }

    public SoftBox box() {
        return box;
    }

    /** A copy of x, y and z of each node. They are not wrapped into a periodic box. */
    public double[] positionsM() {
        return positionsM.clone();
    }

    /** A copy of x, y and z for each node; empty for rest. */
    public double[] velocitiesMps() {
        return velocitiesMps.clone();
    }

    /** Whether the bodies move as rigid clumps, which have no use for their meshes. False by default. */
    public boolean rigid() {
        return rigid;
    }

    /** Harmonic by default. */
    public Mixing mixing() {
        return mixing;
    }

    /** How each rigid clump is turned from its shape; empty for no turns. */
    public List<Quat> rotations() {
        return rotations;
    }

    /** Each rigid clump's angular velocity in rad/s; empty for none. */
    public List<Vec3> angularVelocitiesRadps() {
        return angularVelocitiesRadps;
    }

    /** A copy of each edge's rest length, which plasticity moves; empty for those of the shapes. */
    public double[] restLengthsM() {
        return restLengthsM.clone();
    }

    /** A copy of each hinge's rest angle in radians; empty for those of the shapes. */
    public double[] restAnglesRad() {
        return restAnglesRad.clone();
    }

    public int nodeCount() {
        return positionsM.length / 3;
    }

    public Vec3 position(int node) {
        return Vec3.from(positionsM, 3 * node);
    }

    public Builder toBuilder() {
        return builder(bodies, box, positionsM)
                .velocitiesMps(velocitiesMps)
                .rigid(rigid)
                .mixing(mixing)
                .rotations(rotations)
                .angularVelocitiesRadps(angularVelocitiesRadps)
                .restLengthsM(restLengthsM)
                .restAnglesRad(restAnglesRad);
    }

    private int total(ToIntFunction<SoftBody> count) {
        return bodies.stream().mapToInt(count).sum();
    }

    /** Collects the values that the accessors of {@link Packing} describe. */
    public static final class Builder {
        private final List<SoftBody> bodies;
        private final SoftBox box;
        private final double[] positionsM;
        private double[] velocitiesMps = new double[0];
        private boolean rigid = false;
        private Mixing mixing = Mixing.HARMONIC;
        private List<Quat> rotations = List.of();
        private List<Vec3> angularVelocitiesRadps = List.of();
        private double[] restLengthsM = new double[0];
        private double[] restAnglesRad = new double[0];

        private Builder(List<SoftBody> bodies, SoftBox box, double[] positionsM) {
            this.bodies = bodies;
            this.box = box;
            this.positionsM = positionsM;
        }

        public Builder velocitiesMps(double[] velocitiesMps) {
            this.velocitiesMps = velocitiesMps.clone();
            return this;
        }

        public Builder rigid(boolean rigid) {
            this.rigid = rigid;
            return this;
        }

        public Builder mixing(Mixing mixing) {
            this.mixing = mixing;
            return this;
        }

        public Builder rotations(List<Quat> rotations) {
            this.rotations = List.copyOf(rotations);
            return this;
        }

        public Builder angularVelocitiesRadps(List<Vec3> angularVelocitiesRadps) {
            this.angularVelocitiesRadps = List.copyOf(angularVelocitiesRadps);
            return this;
        }

        public Builder restLengthsM(double[] restLengthsM) {
            this.restLengthsM = restLengthsM.clone();
            return this;
        }

        public Builder restAnglesRad(double[] restAnglesRad) {
            this.restAnglesRad = restAnglesRad.clone();
            return this;
        }

        public Packing build() {
            return new Packing(this);
        }
    }
}
