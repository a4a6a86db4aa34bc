package dev.scree.usd.scene;

import dev.scree.api.asset.GraspMark;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Axis;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.Trajectory;
import dev.scree.usd.geom.MaterialBindings;
import dev.scree.usd.geom.MeshForm;
import dev.scree.usd.geom.PlacedGeometry;
import dev.scree.usd.physics.Animation;
import dev.scree.usd.physics.ColliderPrim;
import dev.scree.usd.physics.DeformablePrim;
import dev.scree.usd.physics.PhysicsMaterial;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.RigidBody;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.stage.Prim;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the scene of one stage. Rigid bodies come first, then a static body for each other collider. */
public final class SceneBuilder {
    private static final Set<String> KEPT_APPROXIMATIONS =
            Set.of(MeshForm.CONVEX_HULL, "convexDecomposition", "boundingSphere", "boundingCube");

    private final StagePhysics physics;
    private final Pose toScene;
    private final Animation animation;
    private final Optional<Visuals> visuals;
    private final List<Body> bodies = new ArrayList<>();
    private final Map<PlacedPrim, Integer> bodyIndices = new HashMap<>();
    private final Map<PlacedPrim, Integer> colliderOwners = new HashMap<>();
    private final Map<PhysicsMaterial, Material> materials = new HashMap<>();
    private final Map<String, String> brokenColliders = new LinkedHashMap<>();

    /**
     * A scene, and what is missing from it.
     *
     * @param brokenColliders why a collider could not be built, by its path
     */
    public record Built(Scene scene, Map<String, String> brokenColliders, List<GraspMark> graspMarks) {}

    private SceneBuilder(StagePhysics physics, boolean withVisuals) {
        this.physics = physics;
        animation = new Animation(physics);
        toScene = new Pose(Vec3.ZERO, physics.units().toZUp());
        visuals = withVisuals ? Optional.of(new Visuals(physics)) : Optional.empty();
    }

    /** Builds the scene, and adds what it had to replace to the stage's warnings. */
    public static Built build(StagePhysics physics, boolean withVisuals) {
        return new SceneBuilder(physics, withVisuals).build();
    }

    private Built build() {
        List<ColliderPrim> fixed = new ArrayList<>(physics.staticColliders());
        physics.bodies().forEach(body -> guarded(body.placed(), () -> addBody(body, fixed)));
        fixed.forEach(collider -> guarded(collider.placed(), () -> addStatic(collider)));
        physics.unsupportedColliders()
                .forEach(placed -> brokenColliders.put(
                        placed.path(),
                        "Scree has no shape for this " + placed.prim().typeName()));
        Scene.Builder scene = Scene.builder()
                .gravityMps2(toStandardDown(physics.gravityMps2()))
                .bodies(bodies)
                .filteredPairs(FilteredPairs.of(physics, bodies, colliderOwners));
        MaterialBindings bindings = new MaterialBindings("physics");
        DeformablePrim.allOf(physics.prims())
                .forEach(
                        body -> guarded(body.placed(), () -> scene.deformable(body.toBody(physics.units(), bindings))));
        SceneJoints joints = new SceneJoints(physics, toScene, bodies, bodyIndices, animation);
        physics.joints()
                .forEach(joint ->
                        guarded(joint.placed(), () -> joints.convert(joint).ifPresent(scene::joint)));
        return new Built(scene.build(), brokenColliders, GraspMarks.of(physics, toScene, bodies, bodyIndices));
    }

    /** Turns gravity by swapping axes, so that straight down stays exactly so. */
    private Vec3 toStandardDown(Vec3 gravity) {
        return (physics.units().isYUp() ? new Vec3(gravity.x(), -gravity.z(), gravity.y()) : gravity).plus(Vec3.ZERO);
    }

    /** The scene's own range checks catch what overflows on the way. */
    private static void guarded(PlacedPrim placed, Runnable step) {
        try {
            step.run();
        } catch (IllegalArgumentException outOfRange) {
            throw placed.prim().error(String.valueOf(outOfRange.getMessage()), "Check its numbers and its transform");
        }
    }

    private void addBody(RigidBody source, List<ColliderPrim> fixed) {
        Body.Builder body = Body.builder(
                        source.placed().path(), source.kinematic() ? Body.Motion.KINEMATIC : Body.Motion.DYNAMIC)
                .pose(toScene.times(source.pose()))
                .mass(source.mass());
        addMotion(source, body);
        Pose toBody = source.pose().inverse();
        for (ColliderPrim collider : source.enabledColliders()) {
            if (source.kinematic() && collider.form().kind().equals("plane")) {
                physics.stage().warnings().add("Planes of kinematic bodies are taken as static", collider.placed());
                fixed.add(collider);
            } else {
                shape(collider, !source.kinematic())
                        .ifPresent(
                                posed -> body.collider(collider(collider, posed.shape(), toBody.times(posed.pose()))));
            }
        }
        visuals.ifPresent(found -> body.visuals(found.of(source.placed(), toBody)));
        bodyIndices.put(source.placed(), bodies.size());
        bodies.add(body.build());
    }

    /** As in Isaac Sim, a kinematic body's velocity moves its surface, and only time samples move the body. */
    private void addMotion(RigidBody source, Body.Builder body) {
        Vec3 linear = toScene.transform(source.velocityMps());
        Vec3 angular = toScene.transform(source.angularVelocityRadps());
        Prim prim = source.placed().prim();
        if (source.kinematic()) {
            Optional<Trajectory> path = animation.trajectory(source.placed(), toScene);
            if (path.isPresent() && linear.length() + angular.length() > 0) {
                physics.stage()
                        .warnings()
                        .add("The velocity of a kinematic body that is animated is ignored", source.placed());
            }
            path.ifPresentOrElse(
                    body::trajectory, () -> body.surfaceVelocityMps(linear).surfaceSpinRadps(angular));
            return;
        }
        body.linearVelocityMps(linear)
                .angularVelocityRadps(angular)
                .linearDampingPerS(Math.max(0, prim.number("physxRigidBody:linearDamping", 0)))
                .angularDampingPerS(Math.max(0, prim.number("physxRigidBody:angularDamping", 0)))
                .lockedAxes(Stream.of(Axis.values())
                        .filter(axis -> isLocked(prim, axis))
                        .collect(Collectors.toSet()));
    }

    /** One bit for each of the stage's axes. */
    private boolean isLocked(Prim body, Axis inScene) {
        int bits =
                (int) body.number(inScene.turns() ? "physxRigidBody:lockedRotAxis" : "physxRigidBody:lockedPosAxis", 0);
        int direction = physics.units().isYUp() ? (3 - inScene.direction()) % 3 : inScene.direction();
        return (bits & (1 << direction)) != 0;
    }

    private void addStatic(ColliderPrim source) {
        shape(source, false).ifPresent(posed -> {
            Body.Builder body = Body.builder(source.placed().path(), Body.Motion.STATIC)
                    .pose(toScene.times(posed.pose()))
                    .collider(collider(source, posed.shape(), Pose.IDENTITY));
            visuals.ifPresent(found ->
                    body.visuals(found.ofStatic(source.placed(), posed.pose().inverse())));
            bodies.add(body.build());
        });
    }

    private Optional<PlacedGeometry.Posed> shape(ColliderPrim collider, boolean dynamic) {
        try {
            PlacedGeometry.Posed posed = collider.form().shape(dynamic);
            collider.approximation()
                    .filter(name -> dynamic && !KEPT_APPROXIMATIONS.contains(name))
                    .ifPresent(name -> physics.stage()
                            .warnings()
                            .add(
                                    "On dynamic bodies, the approximation " + name
                                            + " is replaced by a convex decomposition",
                                    collider.placed()));
            return Optional.of(posed);
        } catch (IllegalArgumentException broken) {
            brokenColliders.put(collider.placed().path(), String.valueOf(broken.getMessage()));
            return Optional.empty();
        }
    }

    /** Makes a collider for the body that is added next. */
    private Collider collider(ColliderPrim source, Shape shape, Pose pose) {
        colliderOwners.put(source.placed(), bodies.size());
        Collider.Builder collider =
                Collider.builder(source.placed().path(), shape).pose(pose);
        if (source.material() != null) {
            collider.material(materials.computeIfAbsent(source.material(), PhysicsMaterial::toMaterial));
        }
        if (source.settings().hasApi("PhysxCollisionAPI")) {
            // PhysX's schema uses minus infinity for "choose one".
            double contact = source.settings().number("physxCollision:contactOffset", Double.NaN)
                    * physics.units().metersPerUnit();
            double rest = source.settings().number("physxCollision:restOffset", Double.NaN)
                    * physics.units().metersPerUnit();
            if (Double.isFinite(contact) && contact >= 0) {
                collider.contactOffsetM(contact);
            }
            if (Double.isFinite(rest)) {
                collider.restOffsetM(rest);
            }
        }
        return collider.build();
    }
}
