package dev.scree.sand.engine;

import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.sand.solver.NewSphere;
import dev.scree.sand.solver.Obstacle;
import dev.scree.sand.solver.ObstacleSurface;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A rigid-body scene as grains and obstacles. */
final class SphereScene {
    /** Fixed spheres up to this many times the largest moving one are grains. A larger one would widen every cell. */
    private static final double LARGEST_FIXED_GRAIN = 2;

    private static final double TOLERANCE = 0.01;
    private static final double ENDLESS = Double.POSITIVE_INFINITY;

    final List<NewSphere> grains = new ArrayList<>();
    /** The body of each grain. */
    final List<Integer> bodies = new ArrayList<>();

    final List<Obstacle> obstacles = new ArrayList<>();
    final List<Material> materials = new ArrayList<>();
    final Set<String> substitutions = new LinkedHashSet<>();

    SphereScene(Scene scene) {
        List<Body> all = scene.bodies();
        for (int index = 0; index < all.size(); index++) {
            if (all.get(index).motion() != Body.Motion.STATIC) {
                addMoving(index, all.get(index));
            }
        }
        double largest = grains.stream().mapToDouble(NewSphere::radius).max().orElse(0);
        for (int index = 0; index < all.size(); index++) {
            for (Collider collider : all.get(index).motion() == Body.Motion.STATIC
                    ? all.get(index).colliders()
                    : List.<Collider>of()) {
                addFixed(index, all.get(index).pose().times(collider.pose()), collider, largest);
            }
        }
    }

    private void addMoving(int index, Body body) {
        Collider collider = body.colliders().size() == 1 ? body.colliders().get(0) : null;
        if (collider == null
                || !(collider.shape() instanceof Shape.Sphere sphere)
                || collider.pose().position().minus(body.centerOfMassM()).length() > TOLERANCE * sphere.radiusM()) {
            throw refusal(body.path(), "is not one sphere around its centre of mass");
        }
        Optional<MassProperties> mass = body.mass().filter(any -> body.motion() == Body.Motion.DYNAMIC);
        bodies.add(index);
        grains.add(new NewSphere(
                kindOf(collider),
                body.pose().transform(body.centerOfMassM()),
                sphere.radiusM(),
                mass.map(MassProperties::massKg).orElse(ENDLESS),
                mass.map(this::meanInertia).orElse(ENDLESS),
                body.linearVelocityMps(),
                body.angularVelocityRadps()));
    }

    private void addFixed(int index, Pose pose, Collider collider, double largestMoving) {
        if (collider.shape() instanceof Shape.Plane) {
            obstacles.add(Obstacle.fixed(new ObstacleSurface.HalfSpace(), kindOf(collider), pose));
        } else if (!(collider.shape() instanceof Shape.Sphere sphere)) {
            throw refusal(collider.path(), "is neither a sphere nor a plane");
        } else if (sphere.radiusM() > LARGEST_FIXED_GRAIN * largestMoving) {
            obstacles.add(Obstacle.fixed(new ObstacleSurface.Capsule(sphere.radiusM(), 0), kindOf(collider), pose));
        } else {
            bodies.add(index);
            grains.add(new NewSphere(
                    kindOf(collider), pose.position(), sphere.radiusM(), ENDLESS, ENDLESS, Vec3.ZERO, Vec3.ZERO));
        }
    }

    private double meanInertia(MassProperties mass) {
        Vec3 moments = mass.inertiaKgM2();
        double mean = (moments.x() + moments.y() + moments.z()) / 3;
        if (moments.minus(new Vec3(mean, mean, mean)).length() > TOLERANCE * mean) {
            substitutions.add("A sphere's unequal moments of inertia are replaced by their mean.");
        }
        return mean;
    }

    private int kindOf(Collider collider) {
        if (!materials.contains(collider.material())) {
            materials.add(collider.material());
        }
        return materials.indexOf(collider.material());
    }

    private static EngineException refusal(String path, String fault) {
        return new EngineException(
                EngineException.Kind.REFUSED, "sand cannot run " + path + ", which " + fault + ". Use another engine.");
    }
}
