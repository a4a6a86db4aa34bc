package dev.scree.api.scene;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A rigid body. A dynamic one may lack colliders, as the inner links of robots do. */
public final class Body {
    private final String path;
    private final Motion motion;
    private final Pose pose;
    private final @Nullable MassProperties mass;
    private final List<Collider> colliders;
    private final List<Visual> visuals;
    private final Vec3 linearVelocityMps;
    private final Vec3 angularVelocityRadps;
    private final double linearDampingPerS;
    private final double angularDampingPerS;
    private final Vec3 surfaceVelocityMps;
    private final Vec3 surfaceSpinRadps;
    private final Set<Axis> lockedAxes;
    private final @Nullable Trajectory trajectory;

    private Body(Builder builder) {
        path = builder.path;
        motion = builder.motion;
        pose = builder.pose;
        mass = builder.mass;
        colliders = List.copyOf(builder.colliders);
        visuals = List.copyOf(builder.visuals);
        linearVelocityMps = builder.linearVelocityMps;
        angularVelocityRadps = builder.angularVelocityRadps;
        linearDampingPerS = builder.linearDampingPerS;
        angularDampingPerS = builder.angularDampingPerS;
        surfaceVelocityMps = builder.surfaceVelocityMps;
        surfaceSpinRadps = builder.surfaceSpinRadps;
        lockedAxes = builder.lockedAxes;
        trajectory = builder.trajectory;
        Require.notNegative("a body's damping", linearDampingPerS);
        Require.notNegative("a body's angular damping", angularDampingPerS);
        Require.finite("a body's surface velocity", surfaceVelocityMps.plus(surfaceSpinRadps));
        Require.pose("a body's pose", pose);
        Require.finite("a body's velocity", linearVelocityMps);
        Require.finite("a body's angular velocity", angularVelocityRadps);
        Require.that(mass != null || motion != Motion.DYNAMIC, "a dynamic body needs a mass");
        for (Collider collider : colliders) {
            Require.that(
                    motion == Motion.STATIC || !(collider.shape() instanceof Shape.Plane),
                    "only a static body can have a plane collider");
        }
    }

    public static Builder builder(String path, Motion motion) {
        return new Builder(path, motion);
    }

    public Builder toBuilder() {
        Builder builder = new Builder(path, motion);
        builder.pose = pose;
        builder.mass = mass;
        builder.colliders.addAll(colliders);
        builder.visuals.addAll(visuals);
        builder.linearVelocityMps = linearVelocityMps;
        builder.angularVelocityRadps = angularVelocityRadps;
        builder.linearDampingPerS = linearDampingPerS;
        builder.angularDampingPerS = angularDampingPerS;
        builder.surfaceVelocityMps = surfaceVelocityMps;
        builder.surfaceSpinRadps = surfaceSpinRadps;
        builder.lockedAxes = lockedAxes;
        builder.trajectory = trajectory;
        return builder;
    }

    /** Names the body in results: its prim path, for a USD asset. */
    public String path() {
        return path;
    }

    public Motion motion() {
        return motion;
    }

    /** The body's frame in the world at the start. */
    public Pose pose() {
        return pose;
    }

    /** Always present on a dynamic body. */
    public Optional<MassProperties> mass() {
        return Optional.ofNullable(mass);
    }

    public List<Collider> colliders() {
        return colliders;
    }

    public List<Visual> visuals() {
        return visuals;
    }

    /** Of the centre of mass, in world axes. */
    public Vec3 linearVelocityMps() {
        return linearVelocityMps;
    }

    /** In world axes. */
    public Vec3 angularVelocityRadps() {
        return angularVelocityRadps;
    }

    /** The share of its velocity that a dynamic body loses, per second. */
    public double linearDampingPerS() {
        return linearDampingPerS;
    }

    /** The same for its spin. */
    public double angularDampingPerS() {
        return angularDampingPerS;
    }

    /** How the surface of a kinematic body slides while the body stays, as on a conveyor; in world axes. */
    public Vec3 surfaceVelocityMps() {
        return surfaceVelocityMps;
    }

    /** The same for a roller, about its centre of mass. */
    public Vec3 surfaceSpinRadps() {
        return surfaceSpinRadps;
    }

    /** Whether it is kinematic and its surface slides. */
    public boolean conveys() {
        return motion == Motion.KINEMATIC && surfaceVelocityMps.length() + surfaceSpinRadps.length() > 0;
    }

    /** The world's axes along or about which a dynamic body cannot move. */
    public Set<Axis> lockedAxes() {
        return lockedAxes;
    }

    /** The path that a kinematic body follows, in place of keeping its velocity. */
    public Optional<Trajectory> trajectory() {
        return motion == Motion.KINEMATIC ? Optional.ofNullable(trajectory) : Optional.empty();
    }

    /** The centre of mass in the body's frame; the frame's origin when the body has no mass. */
    public Vec3 centerOfMassM() {
        return mass == null ? Vec3.ZERO : mass.centerOfMassM();
    }

    /** What moves a body. */
    public enum Motion {
        /** Never moves. */
        STATIC,
        /** Keeps its velocity whatever it hits, and feels no gravity. */
        KINEMATIC,
        /** Moved by gravity, contacts and joints. */
        DYNAMIC
    }

    /** Collects the values that the accessors of {@link Body} describe. */
    public static final class Builder {
        private String path;
        private Motion motion;
        private Pose pose = Pose.IDENTITY;
        private @Nullable MassProperties mass;
        private final List<Collider> colliders = new ArrayList<>();
        private final List<Visual> visuals = new ArrayList<>();
        private Vec3 linearVelocityMps = Vec3.ZERO;
        private Vec3 angularVelocityRadps = Vec3.ZERO;
        private double linearDampingPerS;
        private double angularDampingPerS;
        private Vec3 surfaceVelocityMps = Vec3.ZERO;
        private Vec3 surfaceSpinRadps = Vec3.ZERO;
        private Set<Axis> lockedAxes = Set.of();
        private @Nullable Trajectory trajectory;

        private Builder(String path, Motion motion) {
            this.path = path;
            this.motion = motion;
        }

        public Builder path(String path) {
            this.path = path;
            return this;
        }

        public Builder motion(Motion motion) {
            this.motion = motion;
            return this;
        }

        public Builder pose(Pose pose) {
            this.pose = pose;
            return this;
        }

        public Builder mass(MassProperties mass) {
            this.mass = mass;
            return this;
        }

        public Builder collider(Collider added) {
            colliders.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder colliders(Collection<Collider> all) {
            colliders.clear();
            colliders.addAll(all);
            return this;
        }

        public Builder visual(Visual added) {
            visuals.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder visuals(Collection<Visual> all) {
            visuals.clear();
            visuals.addAll(all);
            return this;
        }

        public Builder linearVelocityMps(Vec3 linearVelocityMps) {
            this.linearVelocityMps = linearVelocityMps;
            return this;
        }

        public Builder angularVelocityRadps(Vec3 angularVelocityRadps) {
            this.angularVelocityRadps = angularVelocityRadps;
            return this;
        }

        public Builder linearDampingPerS(double linearDampingPerS) {
            this.linearDampingPerS = linearDampingPerS;
            return this;
        }

        public Builder angularDampingPerS(double angularDampingPerS) {
            this.angularDampingPerS = angularDampingPerS;
            return this;
        }

        public Builder surfaceVelocityMps(Vec3 surfaceVelocityMps) {
            this.surfaceVelocityMps = surfaceVelocityMps;
            return this;
        }

        public Builder surfaceSpinRadps(Vec3 surfaceSpinRadps) {
            this.surfaceSpinRadps = surfaceSpinRadps;
            return this;
        }

        public Builder lockedAxes(Set<Axis> lockedAxes) {
            this.lockedAxes = Set.copyOf(lockedAxes);
            return this;
        }

        public Builder trajectory(@Nullable Trajectory trajectory) {
            this.trajectory = trajectory;
            return this;
        }

        public Body build() {
            return new Body(this);
        }
    }
}
