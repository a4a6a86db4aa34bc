package dev.scree.checks.pile;

import dev.scree.api.check.Check;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.checks.WorstValue;
import dev.scree.files.Numbers;
import dev.scree.geometry.Solid;
import dev.scree.jobs.Verdicts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Sets what the engine made of each grain against the file: its colliders, its mass and its inertia. */
final class CookingChecks {
    private static final double MASS_TOLERANCE = 1e-6;

    /** Engines keep inertia in single precision, after a turn into their own principal axes. */
    private static final double INERTIA_TOLERANCE = 1e-4;

    /** Cooking may merge faces that are all but coplanar; a dropped corner costs far more volume than this. */
    private static final double VOLUME_TOLERANCE = 2e-3;

    /** A larger hull is cut down for all engines alike, and the result says so. */
    private static final int MOST_POINTS_KEPT = 128;

    private CookingChecks() {}

    /**
     * The checks {@code imported} and {@code mass}.
     *
     * @param tellsAll false for a program that shows no hulls, and perhaps no inertia
     */
    static List<Check> of(Scene scene, Simulation simulation, Map<String, String> brokenColliders, boolean tellsAll) {
        Map<String, String> faults = new LinkedHashMap<>();
        WorstValue mass = new WorstValue();
        WorstValue inertia = new WorstValue();
        int grains = 0;
        for (int index = 0; index < scene.bodies().size(); index++) {
            Body body = scene.bodies().get(index);
            if (body.motion() != Body.Motion.DYNAMIC) {
                continue;
            }
            grains++;
            Optional<CookedBody> cooked = simulation.cooked(index);
            importFault(body, cooked, brokenColliders)
                    .or(() -> cooked.filter(any -> tellsAll).flatMap(made -> hullFault(body, made)))
                    .ifPresent(fault -> faults.put(body.path(), fault));
            if (cooked.isPresent()) {
                MassProperties authored = body.mass().orElseThrow();
                mass.offer(Math.abs(cooked.get().massKg() / authored.massKg() - 1), body.path(), 0);
                if (tellsAll || cooked.get().inertiaKgM2().isFinite()) {
                    inertia.offer(
                            inertiaError(authored.inertiaKgM2(), cooked.get().inertiaKgM2()), body.path(), 0);
                }
            }
        }
        Check.Builder imported =
                Verdicts.atLeast("imported", grains - faults.size(), grains).unit("grains");
        faults.entrySet().stream().findFirst().ifPresent(fault -> imported.prim(fault.getKey())
                .cause(fault.getValue())
                .fix("Give each grain a convex collider with volume, and run it in scaled units."));
        return List.of(imported.build(), massCheck(mass, inertia));
    }

    private static Check massCheck(WorstValue mass, WorstValue inertia) {
        boolean inertiaAtFault = mass.value() <= MASS_TOLERANCE && !(inertia.value() <= INERTIA_TOLERANCE);
        WorstValue shown = inertiaAtFault ? inertia : mass;
        Check.Builder check = Verdicts.atMost(
                        "mass", shown.value(), inertiaAtFault ? INERTIA_TOLERANCE : MASS_TOLERANCE)
                .unit("relative")
                .prim(shown.prim());
        return Verdicts.explained(
                check,
                "The engine's " + (inertiaAtFault ? "inertia" : "mass")
                        + " differs from the file's. Engines clamp values that they find too small.",
                "Run it in scaled units, or give the grain a physical mass and inertia.");
    }

    private static Optional<String> importFault(
            Body body, Optional<CookedBody> cooked, Map<String, String> brokenColliders) {
        if (body.colliders().isEmpty()) {
            return Optional.of("The grain has no usable collider"
                    + brokenColliders.entrySet().stream()
                            .filter(broken -> (broken.getKey() + "/").startsWith(body.path() + "/"))
                            .findFirst()
                            .map(broken -> " (" + broken.getValue() + ")")
                            .orElse("")
                    + ".");
        }
        if (cooked.isEmpty() || cooked.get().colliderCount() < body.colliders().size()) {
            return Optional.of("The grain, or one of its colliders, does not exist in the engine.");
        }
        return Optional.empty();
    }

    private static Optional<String> hullFault(Body body, CookedBody cooked) {
        if (!body.colliders().stream()
                .allMatch(collider ->
                        collider.shape() instanceof Shape.Hull hull && hull.pointCount() <= MOST_POINTS_KEPT)) {
            return Optional.empty();
        }
        double authored = body.colliders().stream()
                .mapToDouble(collider -> Solid.of(collider.shape()).mass())
                .sum();
        double change = cooked.hulls().stream()
                                .mapToDouble(hull -> Solid.of(hull).mass())
                                .sum()
                        / authored
                - 1;
        return Math.abs(change) <= VOLUME_TOLERANCE
                ? Optional.empty()
                : Optional.of(
                        "The engine changed the volume of the grain's hull by " + Numbers.brief(100 * change) + " %.");
    }

    private static double inertiaError(Vec3 authored, Vec3 cooked) {
        double[] expected = DoubleStream.of(authored.x(), authored.y(), authored.z())
                .sorted()
                .toArray();
        double[] found =
                DoubleStream.of(cooked.x(), cooked.y(), cooked.z()).sorted().toArray();
        return IntStream.range(0, 3)
                .mapToDouble(axis -> Math.abs(found[axis] / expected[axis] - 1))
                .max()
                .orElseThrow();
    }
}
