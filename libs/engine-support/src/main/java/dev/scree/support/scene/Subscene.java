package dev.scree.support.scene;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Some of a scene's bodies, with the joints and filtered pairs among them and the world. */
public final class Subscene {
    private Subscene() {}

    /** The bodies keep their order, and start at rest. */
    public static Scene of(Scene scene, BitSet kept) {
        Map<Integer, Integer> indices = new HashMap<>(Map.of(Joint.WORLD, Joint.WORLD));
        Scene.Builder part = Scene.builder().engineModel(scene.engineModel().orElse(null));
        kept.stream().forEach(index -> {
            indices.put(index, indices.size() - 1);
            part.body(scene.bodies().get(index).toBuilder()
                    .linearVelocityMps(Vec3.ZERO)
                    .angularVelocityRadps(Vec3.ZERO)
                    .build());
        });
        for (Joint joint : scene.joints()) {
            Integer a = indices.get(joint.bodyA());
            Integer b = indices.get(joint.bodyB());
            if (a != null && b != null) {
                part.joint(joint.toBuilder().bodyA(a).bodyB(b).build());
            }
        }
        for (BodyPair pair : scene.filteredPairs()) {
            Integer a = indices.get(pair.first());
            Integer b = indices.get(pair.second());
            if (a != null && b != null) {
                part.filteredPair(new BodyPair(a, b));
            }
        }
        return part.build();
    }
}
