package dev.scree.api.scene;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Bodies, joints and gravity. One scene can feed any engine on any thread. */
public final class Scene {
    private final Vec3 gravityMps2;
    private final List<Body> bodies;
    private final List<DeformableBody> deformables;
    private final List<Joint> joints;
    private final List<BodyPair> filteredPairs;
    private final @Nullable EngineModel engineModel;

    private Scene(Builder builder) {
        engineModel = builder.engineModel;
        gravityMps2 = builder.gravityMps2;
        bodies = List.copyOf(builder.bodies);
        deformables = List.copyOf(builder.deformables);
        joints = List.copyOf(builder.joints);
        filteredPairs = List.copyOf(builder.filteredPairs);
        Require.finite("gravity", gravityMps2);
        for (Joint joint : joints) {
            Require.that(
                    Math.max(joint.bodyA(), joint.bodyB()) < bodies.size(),
                    "a joint names a body that the scene lacks");
        }
        for (BodyPair pair : filteredPairs) {
            Require.that(pair.second() < bodies.size(), "a filtered pair names a body that the scene lacks");
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.gravityMps2 = gravityMps2;
        builder.bodies.addAll(bodies);
        builder.deformables.addAll(deformables);
        builder.joints.addAll(joints);
        builder.filteredPairs.addAll(filteredPairs);
        builder.engineModel = engineModel;
        return builder;
    }

    /** 9.81 down Z unless set. */
    public Vec3 gravityMps2() {
        return gravityMps2;
    }

    /** Joints, pairs and states refer to bodies by their index here. */
    public List<Body> bodies() {
        return bodies;
    }

    /** Only an engine with the capability for them runs a scene that has any. */
    public List<DeformableBody> deformables() {
        return deformables;
    }

    /** The nodes of all deformable bodies. */
    public int nodeCount() {
        return deformables.stream().mapToInt(body -> body.mesh().nodeCount()).sum();
    }

    /** Whether something moves, and all that does is deformable. */
    public boolean movesOnlyDeformables() {
        return !deformables.isEmpty() && bodies.stream().allMatch(body -> body.motion() == Body.Motion.STATIC);
    }

    public List<Joint> joints() {
        return joints;
    }

    /** Those of each joint in turn. Joint states and targets refer to them by their index here. */
    public List<Coordinate> coordinates() {
        return joints.stream().flatMap(joint -> joint.coordinates().stream()).toList();
    }

    /** Bodies that pass through each other, besides those that a joint ties. */
    public List<BodyPair> filteredPairs() {
        return filteredPairs;
    }

    /** The model that it was converted from, if that is in an engine's own format. */
    public Optional<EngineModel> engineModel() {
        return Optional.ofNullable(engineModel);
    }

    /** Collects the values that the accessors of {@link Scene} describe. */
    public static final class Builder {
        private Vec3 gravityMps2 = new Vec3(0, 0, -9.81);
        private final List<Body> bodies = new ArrayList<>();
        private final List<DeformableBody> deformables = new ArrayList<>();
        private final List<Joint> joints = new ArrayList<>();
        private final List<BodyPair> filteredPairs = new ArrayList<>();
        private @Nullable EngineModel engineModel;

        private Builder() {}

        public Builder gravityMps2(Vec3 gravityMps2) {
            this.gravityMps2 = gravityMps2;
            return this;
        }

        public Builder body(Body added) {
            bodies.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder bodies(Collection<Body> all) {
            bodies.clear();
            bodies.addAll(all);
            return this;
        }

        public Builder deformable(DeformableBody added) {
            deformables.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder deformables(Collection<DeformableBody> all) {
            deformables.clear();
            deformables.addAll(all);
            return this;
        }

        public Builder joint(Joint added) {
            joints.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder joints(Collection<Joint> all) {
            joints.clear();
            joints.addAll(all);
            return this;
        }

        public Builder filteredPair(BodyPair added) {
            filteredPairs.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder filteredPairs(Collection<BodyPair> all) {
            filteredPairs.clear();
            filteredPairs.addAll(all);
            return this;
        }

        public Builder engineModel(@Nullable EngineModel engineModel) {
            this.engineModel = engineModel;
            return this;
        }

        public Scene build() {
            return new Scene(this);
        }
    }
}
