package dev.scree.support.scene;

import dev.scree.api.engine.Capability;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.Convex;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.Tessellation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Rewrites a scene's materials as the options ask, and its shapes into ones that the engine has. */
public final class SceneAdapter {
    /** More points would give more than the 255 faces that PhysX allows, and all engines must get the same hull. */
    static final int MOST_HULL_POINTS = 128;

    /** A box that stands for a plane reaches this many times as far as the scene's farthest body. */
    private static final double PLANE_REACH = 100;

    private final String target;
    private final Set<Capability> capabilities;
    private final SimulationOptions options;
    private final ConvexPieces pieces;
    private final Substitutions substitutions;
    private final Map<Material, Material> materials = new HashMap<>();

    /** The target is what has the capabilities, such as "the engine". */
    public SceneAdapter(
            String target,
            Set<Capability> capabilities,
            SimulationOptions options,
            ConvexPieces pieces,
            Substitutions substitutions) {
        this.target = target;
        this.capabilities = capabilities;
        this.options = options;
        this.pieces = pieces;
        this.substitutions = substitutions;
    }

    public Scene adapt(Scene scene) {
        List<Body> bodies = new ArrayList<>();
        for (Body body : scene.bodies()) {
            List<Collider> colliders = new ArrayList<>();
            for (Collider collider : body.colliders()) {
                Collider.Builder adapted = collider.toBuilder()
                        .material(materials.computeIfAbsent(collider.material(), material -> adapt(material, options)));
                if (collider.shape() instanceof Shape.Plane && !has(Capability.PLANE) && has(Capability.BOX)) {
                    colliders.add(slab(adapted, collider, scene));
                } else {
                    shapes(collider, body, scene)
                            .forEach(shape -> colliders.add(adapted.shape(shape).build()));
                }
            }
            bodies.add(body.toBuilder().colliders(colliders).visuals(List.of()).build());
        }
        return scene.toBuilder()
                .bodies(bodies)
                .deformables(scene.deformables().stream()
                        .map(body -> body.toBuilder()
                                .material(adapt(body.material(), options))
                                .build())
                        .toList())
                .build();
    }

    public static Material adapt(Material material, SimulationOptions options) {
        Material.Builder adapted = material.toBuilder()
                .staticFriction(material.staticFriction() * options.frictionScale())
                .dynamicFriction(material.dynamicFriction() * options.frictionScale());
        options.frictionCombine().ifPresent(adapted::frictionCombine);
        options.restitutionCombine().ifPresent(adapted::restitutionCombine);
        return adapted.build();
    }

    private List<? extends Shape> shapes(Collider collider, Body body, Scene scene) {
        Shape shape = collider.shape();
        Capability needed = Requirements.of(shape);
        if (shape instanceof Shape.Mesh mesh && (body.motion() == Body.Motion.DYNAMIC || !has(needed))) {
            return pieces.of(mesh, collider.path(), substitutions);
        }
        if (shape instanceof Shape.Hull hull && hull.pointCount() > MOST_HULL_POINTS) {
            // The links of a mechanism clear each other by little, so none may grow.
            boolean jointed = !scene.joints().isEmpty();
            substitutions.add(
                    "a hull of more than " + MOST_HULL_POINTS + " points is cut to that many, "
                            + (jointed ? "which lie on it." : "at the same volume."),
                    collider.path());
            ConvexHull full = ConvexHull.of(hull.pointsM());
            return List.of((jointed ? full.inscribed(MOST_HULL_POINTS) : full.reducedTo(MOST_HULL_POINTS)).toShape());
        }
        if (has(needed) || !has(Capability.HULL) || shape instanceof Shape.Plane) {
            return List.of(shape);
        }
        substitutions.add(target + " has no " + needed.id() + ", so a hull stands in.", collider.path());
        Vec3 down = body.pose().times(collider.pose()).rotation().inverse().rotate(scene.gravityMps2());
        Convex prism = Convex.of(Tessellation.mesh(shape)).placed(1, facingDown(down));
        return List.of(ConvexHull.reduced(prism.points(), MOST_HULL_POINTS).toShape());
    }

    /** Turns a round shape's hull so that it lies on a face. On an edge it would tip, and roll off by itself. */
    private static Pose facingDown(Vec3 down) {
        boolean upright = Math.hypot(down.x(), down.y()) <= 1e-6 * down.length();
        double turn = StrictMath.atan2(down.y(), down.x()) + Math.PI / Tessellation.SEGMENTS;
        return upright ? Pose.IDENTITY : new Pose(Vec3.ZERO, Quat.about(Vec3.UNIT_Z, turn));
    }

    private Collider slab(Collider.Builder adapted, Collider plane, Scene scene) {
        double half = PLANE_REACH
                * scene.bodies().stream()
                        .mapToDouble(body -> body.pose().position().length()
                                + BodyOutline.ofColliders(body).farthestFrom(Vec3.ZERO))
                        .filter(reach -> reach > 0)
                        .max()
                        .orElse(1);
        substitutions.add(
                target + " has no plane, so a box " + (int) (2 * PLANE_REACH)
                        + " times as wide as the scene's reach stands in.",
                plane.path());
        return adapted.shape(new Shape.Box(new Vec3(half, half, half)))
                .pose(plane.pose().times(Pose.at(0, 0, -half)))
                .build();
    }

    private boolean has(Capability capability) {
        return capabilities.contains(capability);
    }
}
