package dev.scree.engine.external;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import dev.scree.files.Numbers;
import dev.scree.support.scene.Substitutions;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says where a program has made another body of a prim than Scree has. */
final class Misreadings {
    /** Programs cook their own hulls, which shifts a mass that comes from a density. */
    private static final double SHARE = 0.05;

    private Misreadings() {}

    static void note(String id, Scene scene, BodyStates loaded, Map<Integer, CookedBody> cooked, Substitutions notes) {
        BodyStates read = new BodyStates(scene);
        Set<String> told = new HashSet<>();
        new TreeMap<>(cooked).forEach((index, made) -> {
            Body body = scene.bodies().get(index);
            MassProperties mass = body.mass().orElseThrow();
            BiConsumer<String, String> tell = (kind, values) -> {
                if (told.add(kind)) {
                    notes.add(id + " reads " + kind + " otherwise than Scree: " + values + ".", body.path());
                }
            };
            double reachM = Math.sqrt(mass.inertiaKgM2().length() / mass.massKg());
            double awayM = loaded.center(index).minus(read.center(index)).length();
            if (awayM > SHARE * reachM) {
                tell.accept("a pose", "it starts " + Numbers.brief(awayM) + " m away");
            }
            if (Math.abs(made.massKg() / mass.massKg() - 1) > SHARE) {
                tell.accept("a mass", against(made.massKg(), mass.massKg(), "kg"));
            } else if (Math.abs(made.inertiaKgM2().length() / mass.inertiaKgM2().length() - 1) > 2 * SHARE) {
                tell.accept(
                        "an inertia",
                        against(made.inertiaKgM2().length(), mass.inertiaKgM2().length(), "kg m2"));
            }
            if (made.colliderCount() < body.colliders().size()) {
                tell.accept(
                        "colliders",
                        against(made.colliderCount(), body.colliders().size(), "of them"));
            }
            if (differ(loaded.linearVelocity(index), read.linearVelocity(index))) {
                tell.accept(
                        "a start velocity", against(loaded.linearVelocity(index), read.linearVelocity(index), "m/s"));
            }
            if (differ(loaded.angularVelocity(index), read.angularVelocity(index))) {
                tell.accept(
                        "a start spin", against(loaded.angularVelocity(index), read.angularVelocity(index), "rad/s"));
            }
        });
    }

    private static boolean differ(Vec3 one, Vec3 other) {
        return one.minus(other).length() > SHARE * Math.max(one.length(), other.length()) + 1e-6;
    }

    private static String against(double theirs, double ours, String unit) {
        return Numbers.brief(theirs) + " " + unit + ", against " + Numbers.brief(ours);
    }

    private static String against(Vec3 theirs, Vec3 ours, String unit) {
        return text(theirs) + " " + unit + ", against " + text(ours);
    }

    private static String text(Vec3 vector) {
        return IntStream.range(0, 3)
                .mapToObj(axis -> Numbers.brief(Math.rint(vector.get(axis) * 1e6) / 1e6 + 0.0))
                .collect(Collectors.joining(", ", "(", ")"));
    }
}
