package dev.scree.sand.scene;

import dev.scree.api.math.Vec3;
import dev.scree.files.Numbers;
import dev.scree.sand.solver.FreeBody;
import dev.scree.sand.wind.Air;
import dev.scree.sand.wind.Region;
import dev.scree.sand.wind.Wind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a scene's grains ask of the time step. */
final class Demands {
    /** A grain needs several steps to be slowed by the air. */
    private static final double SHARE_OF_DRAG_TIME = 0.05;

    /** How far a step may carry a grain. Past a whole radius, a contact counts as a blow-up. */
    private static final double SHARE_OF_RADIUS = 0.7;

    /** The contacts for which the step of a bed leaves room. */
    private static final double CONTACTS_OF_A_GRAIN = 6;

    private final List<Sample> samples = new ArrayList<>();
    private final double launchSpeed;

    /** A size that occurs in a material. */
    private record Sample(GrainMaterial material, double radius) {
        double mass() {
            return material.mass(radius);
        }
    }

    Demands(List<GrainMaterial> materials, List<GrainSource> sources, @Nullable ParticleList particles) {
        if (particles != null) {
            add(materials.get(0), particles.smallestRadius(), particles.largestRadius());
        }
        for (GrainSource source : sources) {
            GrainMaterial material = materials.get(source.kind());
            if (source instanceof GrainSource.Single single) {
                add(material, single.radius(), single.radius());
            } else {
                add(
                        material,
                        material.sizes().smallestRadius(),
                        material.sizes().largestRadius());
            }
        }
        launchSpeed = sources.stream()
                .mapToDouble(source -> source.velocity().length())
                .max()
                .orElse(0);
    }

    private void add(GrainMaterial material, double smallest, double largest) {
        samples.add(new Sample(material, smallest));
        samples.add(new Sample(material, largest));
    }

    double largestRadius() {
        return samples.stream().mapToDouble(Sample::radius).max().orElseThrow();
    }

    /** An estimate of the fastest impact: a fall through the scene, on top of what throws, pushes and blows. */
    double topSpeed(Vec3 gravity, Region bounds, List<Prop> props, @Nullable Air air) {
        double work = IntStream.range(0, 3)
                .mapToDouble(axis -> Math.abs(gravity.get(axis)) * bounds.size().get(axis))
                .sum();
        double pushed = props.stream()
                .mapToDouble(prop -> prop.obstacle().topSpeed())
                .max()
                .orElse(0);
        double blown = air == null
                ? 0
                : air.winds().stream().mapToDouble(Wind::topSpeed).sum();
        // Grains that share a wind meet at well under its speed.
        return Math.sqrt(2 * work) + 2 * (launchSpeed + pushed) + blown / 2;
    }

    Timing.Limits limits(double speed, double presentSpeed, @Nullable Air air, List<Prop> props) {
        // However gently the grains of a wind meet each other, they meet the ground at its full speed.
        double carried = Math.max(
                presentSpeed,
                air == null
                        ? 0
                        : air.winds().stream().mapToDouble(Wind::gustSpeed).sum());
        double good = Double.POSITIVE_INFINITY;
        double longest = good;
        for (Sample sample : samples) {
            ContactStiffness elasticity = sample.material().elasticity();
            double share = props.stream()
                    .mapToDouble(prop -> shareFor(prop, sample))
                    .min()
                    .orElse(1);
            double dragTime =
                    air == null ? Double.POSITIVE_INFINITY : sample.mass() / air.resistance(sample.radius(), speed);
            good = Math.min(
                    good,
                    Math.min(
                            share * elasticity.goodStep(sample.radius(), sample.mass(), speed),
                            SHARE_OF_DRAG_TIME * dragTime));
            good = Math.min(good, SHARE_OF_RADIUS * sample.radius() / carried);
            longest = Math.min(
                    longest, Math.min(share * elasticity.longestStep(sample.radius(), sample.mass(), speed), dragTime));
        }
        return new Timing.Limits(good, longest);
    }

    /** A free tool that is lighter for each of its contacts than a grain is needs so much of a grain's step. */
    private static double shareFor(Prop prop, Sample sample) {
        FreeBody body = prop.obstacle().body();
        if (body == null) {
            return 1;
        }
        Vec3 size = prop.size();
        double contacts = (size.x() * size.y() + size.y() * size.z() + size.z() * size.x())
                / (2 * sample.radius() * sample.radius());
        return Math.min(
                1,
                CONTACTS_OF_A_GRAIN * body.solid().mass() / (Math.max(CONTACTS_OF_A_GRAIN, contacts) * sample.mass()));
    }

    /** A warning, if grains would sink into each other by their radius. */
    Optional<String> softness(double speed) {
        return samples.stream()
                .filter(sample ->
                        sample.material().elasticity().overlap(sample.radius(), sample.mass(), speed) > sample.radius())
                .findFirst()
                .map(sample -> sample.material().name() + " is too soft for impacts at " + Numbers.brief(speed)
                        + " m/s: its grains may pass through each other and through planes. Make it stiffer.");
    }
}
