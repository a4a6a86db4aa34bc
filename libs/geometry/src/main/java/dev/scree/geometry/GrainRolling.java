package dev.scree.geometry;

import dev.scree.api.scene.Body;

/** UsdPhysics has no rolling resistance, and without any, round grains would never stop. */
public final class GrainRolling {
    /** What a grain that states none gets, as a share of the median thickness. */
    public static final double PER_THICKNESS = 0.02;

    private GrainRolling() {}

    /** The body with this resistance on each collider that has none. */
    public static Body given(Body body, double rollingM) {
        return body.toBuilder()
                .colliders(body.colliders().stream()
                        .map(collider -> collider.material().rollingResistanceM() > 0
                                ? collider
                                : collider.toBuilder()
                                        .material(collider.material().toBuilder()
                                                .rollingResistanceM(rollingM)
                                                .build())
                                        .build())
                        .toList())
                .build();
    }
}
