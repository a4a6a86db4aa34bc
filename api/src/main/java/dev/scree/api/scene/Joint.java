package dev.scree.api.scene;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Pose;
import java.util.List;

/**
 * Ties a frame on one body to a frame on another, or on the world. The joint's axis is X in both frames. Its
 * coordinate is the turn or travel of frame B against frame A, zero where they coincide.
 */
public final class Joint {
    /** Stands for the world as one side of a joint. */
    public static final int WORLD = -1;

    private final String path;
    private final Type type;
    private final int bodyA;
    private final int bodyB;
    private final Pose frameA;
    private final Pose frameB;
    private final double lowerLimit;
    private final double upperLimit;
    private final double swingLimitYRad;
    private final double swingLimitZRad;
    private final boolean collides;
    private final String typeName;
    private final List<Coordinate> coordinates;
    private final boolean swivels;
    private final boolean closesLoop;

    private Joint(Builder builder) {
        path = builder.path;
        type = builder.type;
        bodyA = builder.bodyA;
        bodyB = builder.bodyB;
        frameA = builder.frameA;
        frameB = builder.frameB;
        lowerLimit = builder.lowerLimit;
        upperLimit = builder.upperLimit;
        swingLimitYRad = builder.swingLimitYRad;
        swingLimitZRad = builder.swingLimitZRad;
        collides = builder.collides;
        typeName = builder.typeName;
        closesLoop = builder.closesLoop;
        Require.pose("a joint's frame", frameA);
        Require.pose("a joint's frame", frameB);
        Require.that(bodyA >= WORLD && bodyB >= WORLD && bodyA != bodyB, "a joint needs two different sides");
        Require.that(lowerLimit <= upperLimit, "a joint's lower limit must not be above its upper limit");
        Require.that(swingLimitYRad >= 0 && swingLimitZRad >= 0, "a joint's swing limits must be 0 or more");
        swivels = type == Type.SPHERICAL || (type == Type.D6 && builder.swivels);
        coordinates = switch (type) {
            case REVOLUTE, PRISMATIC, DISTANCE -> List.of(only(builder.coordinates));
            case D6 ->
                builder.coordinates.stream()
                        .map(each -> each.toBuilder()
                                .name(path + ":" + each.axis().id())
                                .build())
                        .toList();
            case FIXED, SPHERICAL, OTHER -> List.of();
        };
        Require.that(
                coordinates.stream().map(Coordinate::axis).distinct().count() == coordinates.size()
                        && !(swivels && coordinates.stream().anyMatch(Coordinate::turns)),
                "a joint can have each freedom only once");
    }

    private Coordinate only(List<Coordinate> given) {
        Axis axis = type == Type.REVOLUTE ? Axis.ROT_X : Axis.TRANS_X;
        return (given.isEmpty() ? Coordinate.builder(path, axis) : given.get(0).toBuilder())
                .name(path)
                .axis(axis)
                .limits(lowerLimit, upperLimit)
                .build();
    }

    public static Builder builder(String path, Type type, int bodyA, int bodyB) {
        return new Builder(path, type, bodyA, bodyB);
    }

    public Builder toBuilder() {
        Builder builder = new Builder(path, type, bodyA, bodyB);
        builder.frameA = frameA;
        builder.frameB = frameB;
        builder.lowerLimit = lowerLimit;
        builder.upperLimit = upperLimit;
        builder.swingLimitYRad = swingLimitYRad;
        builder.swingLimitZRad = swingLimitZRad;
        builder.collides = collides;
        builder.typeName = typeName;
        builder.coordinates = coordinates;
        builder.swivels = swivels;
        builder.closesLoop = closesLoop;
        return builder;
    }

    /** Names the joint in messages: its prim path, for a USD asset. */
    public String path() {
        return path;
    }

    public Type type() {
        return type;
    }

    /** An index into the scene's bodies, or {@link #WORLD}. */
    public int bodyA() {
        return bodyA;
    }

    /** An index into the scene's bodies, or {@link #WORLD}. */
    public int bodyB() {
        return bodyB;
    }

    /** Within body A's frame, or the world's. */
    public Pose frameA() {
        return frameA;
    }

    /** Within body B's frame, or the world's. */
    public Pose frameB() {
        return frameB;
    }

    /** In rad for a revolute joint and m for a prismatic or distance joint; infinite when free. */
    public double lowerLimit() {
        return lowerLimit;
    }

    /** In rad for a revolute joint and m for a prismatic or distance joint; infinite when free. */
    public double upperLimit() {
        return upperLimit;
    }

    /** How far a spherical joint may swing about Y; infinite when free. */
    public double swingLimitYRad() {
        return swingLimitYRad;
    }

    /** How far a spherical joint may swing about Z; infinite when free. */
    public double swingLimitZRad() {
        return swingLimitZRad;
    }

    /** Whether the two bodies still collide with each other. */
    public boolean collides() {
        return collides;
    }

    /** What the file calls a joint of type {@link Type#OTHER}, so that a refusal can name it. */
    public String typeName() {
        return typeName;
    }

    /** One for a revolute, prismatic or distance joint, and one for each free axis of a D6 joint, unless it swivels. */
    public List<Coordinate> coordinates() {
        return coordinates;
    }

    /** Whether it turns every way like a ball, with no coordinates for that. */
    public boolean swivels() {
        return swivels;
    }

    /** Whether it is to be solved as a constraint beside the trees of an articulation. The simulator decides that. */
    public boolean closesLoop() {
        return closesLoop;
    }

    /** What a joint leaves free. */
    public enum Type {
        FIXED,
        REVOLUTE,
        PRISMATIC,
        SPHERICAL,
        /** Any other kind. A scene that has one cannot be checked. */
        OTHER,
        /** The axes of its coordinates: first the slides, then the turns, each within the frame that those before it leave. */
        D6,
        /** All but the distance between its frames, which stays within its limits. */
        DISTANCE
    }

    /** Collects the values that the accessors of {@link Joint} describe. */
    public static final class Builder {
        private final String path;
        private final Type type;
        private int bodyA;
        private int bodyB;
        private Pose frameA = Pose.IDENTITY;
        private Pose frameB = Pose.IDENTITY;
        private double lowerLimit = Double.NEGATIVE_INFINITY;
        private double upperLimit = Double.POSITIVE_INFINITY;
        private double swingLimitYRad = Double.POSITIVE_INFINITY;
        private double swingLimitZRad = Double.POSITIVE_INFINITY;
        private boolean collides;
        private String typeName = "";
        private List<Coordinate> coordinates = List.of();
        private boolean swivels;
        private boolean closesLoop;

        private Builder(String path, Type type, int bodyA, int bodyB) {
            this.path = path;
            this.type = type;
            this.bodyA = bodyA;
            this.bodyB = bodyB;
        }

        public Builder bodyA(int bodyA) {
            this.bodyA = bodyA;
            return this;
        }

        public Builder bodyB(int bodyB) {
            this.bodyB = bodyB;
            return this;
        }

        public Builder frameA(Pose frameA) {
            this.frameA = frameA;
            return this;
        }

        public Builder frameB(Pose frameB) {
            this.frameB = frameB;
            return this;
        }

        public Builder lowerLimit(double lowerLimit) {
            this.lowerLimit = lowerLimit;
            return this;
        }

        public Builder upperLimit(double upperLimit) {
            this.upperLimit = upperLimit;
            return this;
        }

        public Builder swingLimitYRad(double swingLimitYRad) {
            this.swingLimitYRad = swingLimitYRad;
            return this;
        }

        public Builder swingLimitZRad(double swingLimitZRad) {
            this.swingLimitZRad = swingLimitZRad;
            return this;
        }

        public Builder collides(boolean collides) {
            this.collides = collides;
            return this;
        }

        public Builder typeName(String typeName) {
            this.typeName = typeName;
            return this;
        }

        /** A joint with one coordinate takes its limits from it. The joint gives each its name. */
        public Builder coordinates(List<Coordinate> all) {
            coordinates = List.copyOf(all);
            return type != Type.D6 && all.size() == 1
                    ? lowerLimit(all.get(0).lower()).upperLimit(all.get(0).upper())
                    : this;
        }

        /** For a D6 joint. */
        public Builder swivels(boolean swivels) {
            this.swivels = swivels;
            return this;
        }

        public Builder closesLoop(boolean closesLoop) {
            this.closesLoop = closesLoop;
            return this;
        }

        public Joint build() {
            return new Joint(this);
        }
    }
}
