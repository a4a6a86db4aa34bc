package dev.scree.bulk.lab;

import dev.scree.api.Progress;
import dev.scree.api.bulk.Mix;
import dev.scree.api.bulk.PourOptions;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainGenerator;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.grain.Ingredient;
import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.Preset;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.bulk.pour.GrainUnits;
import dev.scree.bulk.survey.VerticalProbe;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.GrainRolling;
import dev.scree.geometry.Medians;
import dev.scree.geometry.Solid;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;

/** Draws the grains of a mix, with the colliders and the rolling resistance that they are poured with. */
final class Supply {
    /** For spheres whose preset states none, over their median size: they would never stop. A hull's facets resist more. */
    private static final double USUAL_ROLLING = GrainRolling.PER_THICKNESS;

    private static final int SAMPLE_SHAPES = 24;
    private static final int SAMPLE_COPIES = 200;
    private static final int FEWEST_OF_A_PART = 10;
    private static final int DIGITS = 3;

    /** What describes one preset, and is wrong for a mix of them. */
    private static final Set<String> OF_ONE_PRESET =
            Set.of("category", "family", "densityKgM3", "sieveErrorPoints", "sieveGrainsNeeded");

    private final GrainGenerator generator;
    private final String name;
    private final PourOptions options;
    private final boolean spheres;
    private final List<Source> sources;

    /** A part of the mix, with its share by count. */
    private record Source(Preset preset, double share, double meanVolumeM3, double medianM) {}

    private Supply(GrainGenerator generator, String name, PourOptions options, boolean spheres, List<Source> sources) {
        this.generator = generator;
        this.name = name;
        this.options = options;
        this.spheres = spheres;
        this.sources = sources;
    }

    /** Sizes each part up from a coarse sample, which is the same for every seed. */
    static Supply of(GrainGenerator generator, Mix mix, PourOptions options, boolean spheres)
            throws InterruptedException {
        List<Source> sources = new ArrayList<>();
        for (Mix.Part part : mix.parts()) {
            Preset preset = part.preset();
            List<Grain> sample = generator
                    .generate(
                            GrainRequest.builder(preset)
                                    .shapes(SAMPLE_SHAPES)
                                    .copies(SAMPLE_COPIES)
                                    .cells(GrainRequest.MIN_CELLS)
                                    .threads(options.run().workers())
                                    .build(),
                            Progress.NONE)
                    .grains();
            double volumeM3 = sample.stream()
                    .mapToDouble(VerticalProbe::volumeM3)
                    .average()
                    .orElseThrow();
            double medianM = Medians.of(sample.stream().mapToDouble(Grain::diameterM));
            if (preset.material().rollingResistanceM() == 0 && (spheres || isRound(preset))) {
                preset = preset.toBuilder()
                        .material(preset.material().toBuilder()
                                .rollingResistanceM(rounded(USUAL_ROLLING * medianM))
                                .build())
                        .build();
            }
            sources.add(new Source(preset, part.share() / (preset.densityKgM3() * volumeM3), volumeM3, medianM));
        }
        double all = sources.stream().mapToDouble(Source::share).sum();
        sources.replaceAll(
                source -> new Source(source.preset(), source.share() / all, source.meanVolumeM3(), source.medianM()));
        return new Supply(generator, mix.name(), options, spheres, List.copyOf(sources));
    }

    static double rounded(double value) {
        return BigDecimal.valueOf(value).round(new MathContext(DIGITS)).doubleValue();
    }

    private static boolean isRound(Preset preset) {
        return preset.family().equals("sphere");
    }

    /** The same grains, all with this material. */
    Supply with(Material material) {
        return new Supply(
                generator,
                name,
                options,
                spheres,
                sources.stream()
                        .map(source -> new Source(
                                source.preset().toBuilder().material(material).build(),
                                source.share(),
                                source.meanVolumeM3(),
                                source.medianM()))
                        .toList());
    }

    GrainUnits units() {
        return GrainUnits.ofVolume(sources.stream()
                .mapToDouble(source -> source.share() * source.meanVolumeM3())
                .sum());
    }

    /** The median size of the part that has most grains, which sets an engine's step. */
    double typicalM() {
        return Collections.max(sources, Comparator.comparingDouble(Source::share))
                .medianM();
    }

    /** Of the first part. */
    Material material() {
        return sources.get(0).preset().material();
    }

    boolean collidesAsSpheres() {
        return spheres || sources.stream().allMatch(source -> isRound(source.preset()));
    }

    /** What stands in for the grains' own colliders. */
    List<String> substitutions() {
        if (sources.stream().allMatch(source -> isRound(source.preset()))) {
            return List.of();
        }
        if (spheres) {
            return List.of("Each grain collides as a sphere of its own volume, so its shape plays no part.");
        }
        return hullPoints() < PourOptions.MAX_HULL_POINTS
                ? List.of("Each grain's hull is cut to " + hullPoints() + " points, at the same volume.")
                : List.of();
    }

    private int hullPoints() {
        return options.hullPoints().orElse(PourOptions.MAX_HULL_POINTS);
    }

    /** Whether a pour may use lighter hulls than the grains keep. */
    boolean lightensHulls() {
        return options.hullPoints().isEmpty() && !collidesAsSpheres();
    }

    /** At least this many grains, in random order, without a ground. */
    GrainPack draw(int count, SplittableRandom random) throws InterruptedException {
        List<GrainShape> shapes = new ArrayList<>();
        List<Grain> grains = new ArrayList<>();
        GrainPack.Builder pack = GrainPack.builder(name);
        boolean mixed = sources.size() > 1;
        // The finest part comes last, so that its advice on steps and offsets stands.
        for (Source source : sources.stream()
                .sorted(Comparator.comparingDouble(Source::medianM).reversed())
                .toList()) {
            int wanted = (int) Math.ceil(count * source.share());
            GrainPack part = generate(source.preset(), wanted, random.nextLong());
            int firstShape = shapes.size();
            part.shapes().forEach(shape -> shapes.add(collidable(shape, part, mixed)));
            for (Grain grain : part.grains().subList(0, wanted)) {
                Grain.Builder renumbered = grain.toBuilder().shape(firstShape + grain.shape());
                grains.add((mixed ? renumbered.groundTruth("preset", part.name()) : renumbered).build());
            }
            pack.surfaces(part.surfaces()).labels(mixed ? List.of("grain") : part.labels());
            part.description().forEach((key, value) -> {
                if (!key.equals("copies") && !(mixed && OF_ONE_PRESET.contains(key))) {
                    pack.description(key, value);
                }
            });
            part.notes().forEach(note -> pack.note(note.replace("Raise --copies.", "Pour more grains.")));
            if (wanted < FEWEST_OF_A_PART && mixed) {
                pack.note("The mix holds at most " + wanted + " grains of " + part.name()
                        + ", too few to keep its share. Pour more grains.");
            }
        }
        Collections.shuffle(grains, new Random(random.nextLong()));
        return pack.shapes(shapes)
                .grains(grains)
                .description("preset", name)
                .description("seed", options.seed())
                .description("shapes", shapes.size())
                .build();
    }

    private GrainPack generate(Preset preset, int count, long seed) throws InterruptedException {
        // Spheres differ in size alone.
        int shapes = isRound(preset) ? 1 : Math.min(count, options.shapes());
        return generator.generate(
                GrainRequest.builder(preset)
                        .shapes(shapes)
                        .copies((count + shapes - 1) / shapes)
                        .seed(seed)
                        .threads(options.run().workers())
                        .build(),
                Progress.NONE);
    }

    private GrainShape collidable(GrainShape shape, GrainPack part, boolean mixed) {
        GrainShape.Builder changed = GrainShape.builder(
                        mixed ? part.name() + "_" + shape.name() : shape.name(),
                        shape.mesh(),
                        shape.collider(),
                        shape.unitMass())
                .groundTruth(shape.groundTruth());
        if (mixed) {
            changed.ingredient(new Ingredient(
                    part.name(), Objects.requireNonNull(part.surfaces().get(Moisture.DRY)), part.labels()));
        }
        if (spheres) {
            Shape ball = new Shape.Sphere(0.5);
            changed.collider(ball).unitMass(Solid.of(ball).withMass(1).toMassProperties());
        } else if (shape.collider() instanceof Shape.Hull hull && hull.pointCount() > hullPoints()) {
            changed.collider(ConvexHull.reduced(hull.pointsM(), hullPoints()).toShape());
        }
        return changed.build();
    }
}
