package dev.scree.checks.drop;

import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/** Which bodies of a scene can fall: the dynamic ones that no chain of joints ties to the world. */
final class FreeBodies {
    private FreeBodies() {}

    static BitSet of(Scene scene) {
        BitSet free = new BitSet();
        IntStream.range(0, scene.bodies().size())
                .filter(index ->
                        isDynamic(scene, index) && !isHeldUp(scene.bodies().get(index)))
                .forEach(free::set);
        for (Optional<Joint> anchor = anchor(scene, free); anchor.isPresent(); anchor = anchor(scene, free)) {
            IntStream.of(anchor.get().bodyA(), anchor.get().bodyB())
                    .filter(index -> index != Joint.WORLD)
                    .forEach(free::clear);
        }
        return free;
    }

    /** Whether a locked axis keeps it from falling or sliding. */
    static boolean isHeldUp(Body body) {
        return body.lockedAxes().stream().anyMatch(axis -> !axis.turns());
    }

    /** A joint that ties a dynamic body straight to something that does not move. */
    static Optional<Joint> anchor(Scene scene) {
        return scene.joints().stream()
                .filter(joint -> isDynamic(scene, joint.bodyA()) != isDynamic(scene, joint.bodyB()))
                .findFirst();
    }

    private static Optional<Joint> anchor(Scene scene, BitSet free) {
        return scene.joints().stream()
                .filter(joint -> (joint.bodyA() != Joint.WORLD && free.get(joint.bodyA()))
                        != (joint.bodyB() != Joint.WORLD && free.get(joint.bodyB())))
                .findFirst();
    }

    private static boolean isDynamic(Scene scene, int body) {
        return body != Joint.WORLD && scene.bodies().get(body).motion() == Body.Motion.DYNAMIC;
    }
}
