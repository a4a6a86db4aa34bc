package dev.scree.usd.inspect;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.DeformableBody;
import dev.scree.api.scene.MassProperties;
import dev.scree.geometry.Bounds;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The physics of a file of any format, in its own axes, and all that a simulation of it would be warned of. */
record Inspection(
        Path file,
        Units units,
        Vec3 gravityMps2,
        List<BodyFacts> bodies,
        List<DeformableBody> deformables,
        List<ColliderFacts> staticColliders,
        List<JointFacts> joints,
        Map<String, ? extends Collection<String>> variantSets,
        List<String> warnings) {
    record Units(String upAxis, double metersPerUnit, double kilogramsPerUnit) {}

    /** What a file states of a body, a collider or a joint. */
    interface Facts {
        String path();

        boolean fromInstancer();
    }

    record BodyFacts(
            String path,
            boolean fromInstancer,
            Pose pose,
            MassProperties mass,
            boolean kinematic,
            boolean anchored,
            List<ColliderFacts> colliders)
            implements Facts {}

    /** Its bounds are worked out only if they are shown. */
    record ColliderFacts(
            String path,
            boolean fromInstancer,
            String shape,
            Optional<String> approximation,
            Supplier<Optional<Bounds>> bounds,
            Optional<SurfaceFacts> surface)
            implements Facts {}

    record SurfaceFacts(
            double staticFriction,
            double dynamicFriction,
            double restitution,
            String frictionCombine,
            String restitutionCombine) {}

    /** Its kind is empty for a type that Scree does not know. The world is a body that is absent. */
    record JointFacts(
            String path,
            boolean fromInstancer,
            String kind,
            String typeName,
            Optional<String> body0,
            Optional<String> body1,
            Pose frame,
            List<Coordinate> coordinates)
            implements Facts {}
}
