package dev.scree.support.stock;

import dev.scree.api.InputException;
import dev.scree.api.engine.Sizing;
import dev.scree.api.export.UnitScale;
import dev.scree.api.scene.Scene;
import dev.scree.geometry.Enlargement;
import java.util.Optional;
import java.util.OptionalDouble;

/** The units that a USD layer over an asset can give it. */
public final class LayerUnits {
    private LayerUnits() {}
    /** Real ones if the scene holds something that a layer cannot scale. */
    public static UnitScale choose(Scene scene, Sizing sizing, OptionalDouble wanted, double leastInertia) {
        Optional<String> obstacle = obstacle(scene);
        if (obstacle.isPresent() && wanted.orElse(1) != 1) {
            throw new InputException(
                    "A layer cannot scale " + obstacle.get() + ". Leave out --scale, or use another format.");
        }
        double length = wanted.orElse(FineBodies.enlargement(sizing.sizeM()));
        return obstacle.isPresent() || wanted.orElse(0) == 1
                ? UnitScale.REAL
                : new UnitScale(length, Enlargement.ofMass(scene, length, leastInertia), 1);
    }

    private static Optional<String> obstacle(Scene scene) {
        return scene.joints().stream()
                .map(joint -> "the joint " + joint.path())
                .findFirst()
                .or(() -> scene.deformables().stream()
                        .map(body -> "the deformable body " + body.path())
                        .findFirst())
                .or(() -> scene.bodies().stream()
                        .filter(body -> body.path().contains("["))
                        .map(body -> "the point instance " + body.path())
                        .findFirst());
    }
}
