package dev.scree.sand.solver;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.particles.PeriodicBox;
import dev.scree.sand.Scenes;
import dev.scree.sand.scene.ContactStiffness;
import java.util.List;
import java.util.stream.IntStream;

/** Spheres of one material with no gravity, stepped finely enough to follow one impact. */
record Rig(Solver solver, double density) {
    static Rig of(ContactStiffness law, double density, double friction, double step, Obstacle... obstacles) {
        return of(
                new Pairing(law.against(law), friction, Pairing.Rolling.FREE, null),
                law.law(),
                density,
                step,
                obstacles);
    }

    static Rig of(Pairing pairing, ContactLaw law, double density, double step, Obstacle... obstacles) {
        ContactTable table = new ContactTable(law, 1, (one, other) -> pairing);
        return new Rig(
                new Solver(
                        new ForceModel(table, List.of(obstacles), Vec3.ZERO, null, step),
                        PeriodicBox.OPEN,
                        1,
                        Scenes.DEVICE),
                density);
    }

    static Obstacle floor() {
        return Obstacle.fixed(new ObstacleSurface.HalfSpace(), 0, Pose.IDENTITY);
    }

    Rig add(Vec3 position, double radius, Vec3 velocity, Vec3 spin) {
        double mass = density * 4 / 3 * Math.PI * Math.pow(radius, 3);
        solver.add(new NewSphere(0, position, radius, mass, 0.4 * mass * radius * radius, velocity, spin));
        return this;
    }

    Vec3 position(int id) {
        return solver.grains().position(slot(id));
    }

    Vec3 velocity(int id) {
        return solver.grains().velocity(slot(id));
    }

    Vec3 spin(int id) {
        return solver.grains().spin(slot(id));
    }

    double mass(int id) {
        return solver.grains().mass(slot(id));
    }

    private int slot(int id) {
        return IntStream.range(0, solver.grains().count())
                .filter(slot -> solver.grains().id(slot) == id)
                .findFirst()
                .orElseThrow();
    }
}
