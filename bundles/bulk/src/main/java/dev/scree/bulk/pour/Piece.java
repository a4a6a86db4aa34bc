package dev.scree.bulk.pour;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.BodySize;

/** A grain as it goes through a pour, from one simulation to the next. */
final class Piece {
    /** Where it is in the pour. */
    enum State {
        WAITING,
        LOOSE,
        /** So deep that nothing disturbs it, and simulated as static. */
        BURIED,
        /** It left the rig. */
        LOST
    }

    final Body source;
    final double radiusM;
    final BodySize size;
    State state;
    Pose pose;
    Vec3 velocityMps;
    Vec3 spinRadps;

    /** When it was let go, or last rose or fell fast. */
    double hurriedAt;

    Piece(Body source, State state) {
        this.source = source;
        this.state = state;
        radiusM = BodyOutline.ofColliders(source).farthestFrom(source.centerOfMassM());
        size = BodySize.of(source);
        pose = source.pose();
        velocityMps = source.linearVelocityMps();
        spinRadps = source.angularVelocityRadps();
    }

    static boolean isGrain(Body body) {
        return body.motion() == Body.Motion.DYNAMIC && !body.colliders().isEmpty();
    }

    Vec3 center() {
        return pose.transform(source.centerOfMassM());
    }

    double bottomM() {
        return center().z() - radiusM;
    }

    double topM() {
        return center().z() + radiusM;
    }

    boolean hasLeftTheChute() {
        return state == State.LOOSE || state == State.BURIED;
    }

    void lift(double heightM) {
        pose = new Pose(pose.position().plus(Vec3.UNIT_Z.times(heightM)), pose.rotation());
    }

    void follow(BodyStates states, int index) {
        pose = states.pose(index, source);
        velocityMps = states.linearVelocity(index);
        spinRadps = states.angularVelocity(index);
    }

    /** As it is now. */
    Body body() {
        Body.Builder body = source.toBuilder()
                .pose(new Pose(pose.position(), pose.rotation().normalized()));
        return state == State.BURIED
                ? body.motion(Body.Motion.STATIC).build()
                : body.linearVelocityMps(velocityMps)
                        .angularVelocityRadps(spinRadps)
                        .build();
    }
}
