package dev.scree.checks;

import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import java.util.HashSet;
import java.util.Set;

/** Which bodies of a scene are meant to overlap. */
public final class IntendedOverlaps {
    private IntendedOverlaps() {}

    /** The pairs that are filtered, or tied by a joint that turns their collisions off. */
    public static Set<BodyPair> passThrough(Scene scene) {
        Set<BodyPair> pairs = new HashSet<>(scene.filteredPairs());
        for (Joint joint : scene.joints()) {
            if (!joint.collides() && joint.bodyA() != Joint.WORLD && joint.bodyB() != Joint.WORLD) {
                pairs.add(new BodyPair(joint.bodyA(), joint.bodyB()));
            }
        }
        return pairs;
    }
}
