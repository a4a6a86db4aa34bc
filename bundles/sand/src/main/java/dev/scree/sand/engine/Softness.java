package dev.scree.sand.engine;

import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Material;
import dev.scree.files.Numbers;
import dev.scree.sand.scene.ContactStiffness;
import dev.scree.sand.solver.NewSphere;
import dev.scree.sand.solver.Pairing;
import java.util.List;

/** The stiffness that stands in for rigidity, and the substeps that it needs in a frame. */
record Softness(double youngsModulus, int substeps) {
    private static final double POISSON_RATIO = 0.3;
    /** Spheres are made stiff enough for a fall of this many sizes, which also keeps a deep bed from squashing. */
    private static final double FALL_IN_SIZES = 10;

    private static final int MOST_SUBSTEPS = 10_000_000;

    static Softness of(SphereScene spheres, Vec3 gravity, EngineSetup setup) {
        double size = setup.sizing().sizeM();
        double slowest =
                Math.max(Math.sqrt(2 * gravity.length() * FALL_IN_SIZES * size), size / setup.frameSeconds() / 100);
        double speed = Math.max(setup.sizing().impactSpeedMps(), slowest);
        double overlap = setup.settings().number(SandEngine.OVERLAP, SandEngine.USUAL_OVERLAP);
        List<NewSphere> free = spheres.grains.stream()
                .filter(grain -> Double.isFinite(grain.mass()))
                .toList();
        // Overlap goes with the modulus to the power -0.4.
        ContactStiffness unit = law(1, 1);
        double modulus = free.stream()
                .mapToDouble(grain ->
                        Math.pow(unit.overlap(grain.radius(), grain.mass(), speed) / (overlap * grain.radius()), 2.5))
                .max()
                .orElse(1);
        double deadest = spheres.materials.stream()
                .flatMap(one -> spheres.materials.stream().map(one::against))
                .mapToDouble(Material::restitution)
                .min()
                .orElse(1);
        ContactStiffness law = law(modulus, deadest);
        double step = free.stream()
                .mapToDouble(grain -> law.goodStep(grain.radius(), lightness(grain), speed))
                .min()
                .orElse(setup.frameSeconds());
        double substeps = Math.max(1, Math.ceil(setup.frameSeconds() / step));
        if (!(substeps <= MOST_SUBSTEPS)) {
            throw new EngineException(
                    EngineException.Kind.REFUSED,
                    "sand would need " + Numbers.brief(substeps)
                            + " steps a frame for these sizes, masses and speeds. Use another engine.");
        }
        return new Softness(modulus, (int) substeps);
    }

    Pairing pairing(Material contact) {
        ContactStiffness law = law(youngsModulus, contact.restitution());
        return new Pairing(
                law.against(law),
                contact.dynamicFriction(),
                new Pairing.Rolling(0, contact.rollingResistanceM()),
                null);
    }

    private static ContactStiffness law(double modulus, double restitution) {
        return new ContactStiffness.Hertz(modulus, POISSON_RATIO, restitution);
    }

    /** A sphere that turns more easily than a solid one answers friction as a lighter solid one does. */
    private static double lightness(NewSphere grain) {
        return Math.min(grain.mass(), grain.inertia() / (0.4 * grain.radius() * grain.radius()));
    }
}
