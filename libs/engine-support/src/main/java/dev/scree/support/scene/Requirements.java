package dev.scree.support.scene;

import dev.scree.api.UncheckableException;
import dev.scree.api.engine.Capability;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.support.joints.JointChain;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Matches what a scene needs against what an engine or a file format can do. */
public final class Requirements {
    private Requirements() {}

    /** Refuses by name what cannot be simulated, and notes the material properties that will be ignored. */
    public static void check(
            String id, String kind, Set<Capability> capabilities, Scene scene, Substitutions substitutions) {
        Map<Capability, String> needs = needs(scene);
        needs.keySet().removeAll(capabilities);
        if (needs.remove(Capability.STATIC_FRICTION) != null) {
            substitutions.add(
                    "The " + kind + " has one friction coefficient, so static friction equals dynamic friction.");
        }
        if (needs.remove(Capability.RESTITUTION) != null) {
            substitutions.add("The " + kind + " has no restitution, so nothing bounces as its material says.");
        }
        if (!needs.isEmpty()) {
            String lacking = needs.entrySet().stream()
                    .map(need -> need.getKey().id() + " (for " + need.getValue() + ")")
                    .collect(Collectors.joining(", "));
            throw new UncheckableException(id + " lacks a capability: " + lacking + ". Use another " + kind + ".");
        }
    }

    public static boolean isDamped(Body body) {
        return body.motion() == Body.Motion.DYNAMIC && body.linearDampingPerS() + body.angularDampingPerS() > 0;
    }

    /** Each capability that the scene needs, with the first path that needs it. */
    private static Map<Capability, String> needs(Scene scene) {
        Map<Capability, String> needs = new EnumMap<>(Capability.class);
        for (Body body : scene.bodies()) {
            if (body.motion() == Body.Motion.KINEMATIC) {
                needs.putIfAbsent(Capability.KINEMATIC, body.path());
            }
            if (body.motion() != Body.Motion.STATIC && body.colliders().size() > 1) {
                needs.putIfAbsent(Capability.COMPOUND, body.path());
            }
            if (body.motion() == Body.Motion.DYNAMIC && !body.lockedAxes().isEmpty()) {
                needs.putIfAbsent(Capability.ARTICULATION, "the locked axes of " + body.path());
            }
            for (Collider collider : body.colliders()) {
                needs.putIfAbsent(of(collider.shape()), collider.path());
                Material material = collider.material();
                if (material.staticFriction() != material.dynamicFriction()) {
                    needs.putIfAbsent(Capability.STATIC_FRICTION, collider.path());
                }
                if (material.restitution() > 0) {
                    needs.putIfAbsent(Capability.RESTITUTION, collider.path());
                }
            }
        }
        scene.deformables().forEach(body -> needs.putIfAbsent(Capability.DEFORMABLE, body.path()));
        scene.joints().forEach(joint -> needs.putIfAbsent(of(joint), joint.path()));
        scene.coordinates().stream()
                .filter(each -> !each.isPlain())
                .forEach(each ->
                        needs.putIfAbsent(Capability.ARTICULATION, "the drive, losses or mimic of " + each.name()));
        JointChain.stacksOf(scene.joints()).stream()
                .filter(stack -> stack.size() > 1)
                .forEach(stack ->
                        needs.putIfAbsent(Capability.ARTICULATION, stack.get(1).path()));
        scene.filteredPairs()
                .forEach(pair -> needs.putIfAbsent(
                        Capability.COLLISION_FILTER,
                        scene.bodies().get(pair.first()).path()));
        return needs;
    }

    static Capability of(Shape shape) {
        if (shape instanceof Shape.Sphere) {
            return Capability.SPHERE;
        }
        if (shape instanceof Shape.Box) {
            return Capability.BOX;
        }
        if (shape instanceof Shape.Capsule) {
            return Capability.CAPSULE;
        }
        if (shape instanceof Shape.Cylinder) {
            return Capability.CYLINDER;
        }
        if (shape instanceof Shape.Cone) {
            return Capability.CONE;
        }
        if (shape instanceof Shape.Plane) {
            return Capability.PLANE;
        }
        return shape instanceof Shape.Hull ? Capability.HULL : Capability.TRIANGLE_MESH;
    }

    private static Capability of(Joint joint) {
        return switch (joint.type()) {
            case FIXED -> Capability.FIXED_JOINT;
            case REVOLUTE -> Capability.REVOLUTE_JOINT;
            case PRISMATIC -> Capability.PRISMATIC_JOINT;
            case SPHERICAL -> Capability.SPHERICAL_JOINT;
            case D6, DISTANCE -> Capability.ARTICULATION;
            case OTHER ->
                throw new UncheckableException(joint.path() + " is a joint of type " + joint.typeName()
                        + ", which cannot be checked. Use the joints of UsdPhysics.");
        };
    }
}
