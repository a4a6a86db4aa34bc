package dev.scree.soft.spec;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.grain.GrainGenerator;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.soft.BodyMaker;
import dev.scree.api.soft.BodyRecipe;
import dev.scree.api.soft.BodyShape;
import dev.scree.api.soft.Minimizer;
import dev.scree.api.soft.Packer;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBody;
import dev.scree.api.soft.Stepping;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.soft.solver.Scale;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a spec, makes its bodies and places them. */
public record SpecReader(BodyMaker maker, Packer packer, PresetCatalog presets, GrainGenerator generator) {
    private static final int FORMAT = 1;
    private static final long MOST_EDGES = 4_000_000;
    private static final int MOST_FRAMES = 1000;
    private static final int USUAL_FRAMES = 20;
    private static final int USUAL_LIMIT = 1_000_000;
    private static final double USUAL_STEP = 1e-3;
    private static final double USUAL_FIRE_DT = 0.01;
    private static final double COMPRESSION_TOLERANCE = 1e-8;
    private static final double JAMMING_TOLERANCE = 1e-12;

    /**
     * A seed that is given replaces the file's. The threads generate grains.
     *
     * @throws InputException with the key, if the file is at fault
     */
    public PackingSpec read(Path file, @Nullable Long givenSeed, int threads, Progress progress)
            throws InterruptedException {
        JsonValue json = JsonReader.read(file);
        requireFormat(json);
        SpecObject top = SpecObject.of(
                json,
                "format",
                "description",
                "dimensions",
                "seed",
                "rigid",
                "mixing",
                "bodies",
                "box",
                "minimizer",
                "compress",
                "jam",
                "dynamics",
                "frames");
        int dimensions = json.get("dimensions").count(2, 3);
        int ownSeed = top.count("seed", 0, Integer.MAX_VALUE, 1);
        SplittableRandom random = new SplittableRandom(givenSeed == null ? ownSeed : givenSeed);
        boolean rigid = json.find("rigid").map(JsonValue::flag).orElse(false);
        Packing.Mixing mixing = top.choice("mixing", Packing.Mixing.HARMONIC);
        // Its defaults need the bodies, but a fault should not wait for them.
        resizing(top, Scale.UNIT);
        long kickSeed = random.nextLong();
        PackingSpec.Dynamics dynamics = top.section("dynamics", "steps", "dt", "speed")
                .map(keys -> new PackingSpec.Dynamics(
                        keys.json().get("steps").count(0, Integer.MAX_VALUE),
                        keys.positive("dt"),
                        keys.atLeastZero("speed", 0),
                        kickSeed))
                .orElse(null);
        int frames = top.count("frames", 1, MOST_FRAMES, USUAL_FRAMES);
        BoxReader box = new BoxReader(json.get("box"), dimensions);

        List<BodyGroup> groups = json.get("bodies").items().stream()
                .map(entry -> BodyGroup.read(entry, dimensions))
                .toList();
        List<SoftBody> bodies = new ArrayList<>();
        for (BodyGroup group : groups) {
            bodies.addAll(make(
                    group, rigid, grains(group, file, random.nextLong(), threads, progress), random.split(), progress));
            requireRoom(bodies, json.get("bodies"));
        }
        if (bodies.isEmpty()) {
            throw json.get("bodies").refusal("the list is empty", "Add a group of bodies");
        }
        return new PackingSpec(
                box.place(bodies, packer, random.nextLong()).toBuilder()
                        .rigid(rigid)
                        .mixing(mixing)
                        .build(),
                resizing(top, Scale.of(bodies)),
                dynamics,
                frames);
    }

    private static void requireFormat(JsonValue json) {
        json.find("format")
                .filter(format -> format.count(1, Integer.MAX_VALUE) > FORMAT)
                .ifPresent(format -> {
                    throw format.refusal("this Scree reads format " + FORMAT, "Use a newer Scree");
                });
    }

    private static PackingSpec.@Nullable Resizing resizing(SpecObject top, Scale scale) {
        double dt = USUAL_FIRE_DT / Math.sqrt(scale.greatestStiffness());
        Optional<SpecObject> jam = top.section("jam", "step", "maxSteps");
        Optional<SpecObject> compress = top.section("compress", "phi", "step", "maxSteps");
        if (jam.isPresent()) {
            top.forbid("\"jam\" already decides the packing fraction", "compress");
            return new PackingSpec.Resizing(
                    OptionalDouble.empty(),
                    stepping(jam.get(), minimizer(top, dt, JAMMING_TOLERANCE * scale.forceN())));
        }
        Minimizer minimizer = minimizer(top, dt, COMPRESSION_TOLERANCE * scale.forceN());
        return compress.map(keys ->
                        new PackingSpec.Resizing(OptionalDouble.of(keys.positive("phi")), stepping(keys, minimizer)))
                .orElse(null);
    }

    private static Stepping stepping(SpecObject keys, Minimizer minimizer) {
        return new Stepping(
                keys.positive("step", USUAL_STEP),
                keys.count("maxSteps", 1, Integer.MAX_VALUE, USUAL_LIMIT),
                minimizer);
    }

    private static Minimizer minimizer(SpecObject top, double dt, double tolerance) {
        return top.section("minimizer", "dt", "forceTolerance", "maxIterations")
                .map(keys -> new Minimizer(
                        keys.positive("dt", dt),
                        keys.atLeastZero("forceTolerance", tolerance),
                        keys.count("maxIterations", 1, Integer.MAX_VALUE, USUAL_LIMIT)))
                .orElseGet(() -> new Minimizer(dt, tolerance, USUAL_LIMIT));
    }

    private List<SoftBody> make(
            BodyGroup group, boolean rigid, List<GrainShape> grains, SplittableRandom random, Progress progress)
            throws InterruptedException {

        List<SoftBody> kinds = new ArrayList<>();
        for (int index = 0; index < group.shapes(); index++) {
            progress.update("Making bodies", index, group.shapes());
            BodyRecipe.Builder recipe = group.recipe().seed(random.nextLong());
            if (!grains.isEmpty()) {
                recipe.grain(grains.get(index % grains.size()).mesh());
            }
            try {
                BodyShape shape = maker.shape(recipe.build());
                kinds.add(new SoftBody(shape, maker.mesh(shape, group.struts()), group.material()));
            } catch (IllegalArgumentException impossible) {
                throw group.keys().json().refusal(String.valueOf(impossible.getMessage()), "Change the body to suit");
            }
            requireRoom(kinds, group.keys().json());
        }
        if (!rigid) {
            kinds.forEach(group::requireHeldTogether);
        }
        return IntStream.range(0, group.count())
                .mapToObj(index -> kinds.get(index % kinds.size()))
                .toList();
    }

    private List<GrainShape> grains(BodyGroup group, Path file, long seed, int threads, Progress progress)
            throws InterruptedException {
        if (!group.keys().has("grain")) {
            return List.of();
        }
        JsonValue name = group.keys().json().get("grain");
        String text = name.text();
        Preset preset;
        try {
            preset = presets.find(text, file.resolveSibling(""));
        } catch (InputException unusable) {
            throw name.refusal("the preset cannot be used", String.valueOf(unusable.getMessage()));
        }
        return generator
                .generate(
                        GrainRequest.builder(preset)
                                .shapes(group.shapes())
                                .copies(1)
                                .seed(seed)
                                .threads(threads)
                                .build(),
                        progress)
                .shapes();
    }

    private static void requireRoom(List<SoftBody> bodies, JsonValue place) {
        long nodes =
                bodies.stream().mapToLong(body -> body.shape().nodes().size()).sum();
        long edges = bodies.stream()
                .mapToLong(body -> body.mesh().edges().size() / 2)
                .sum();
        if (nodes > BodyGroup.MOST_NODES || edges > MOST_EDGES) {
            throw place.refusal(
                    "that makes " + nodes + " nodes and " + edges + " edges or more, and the limits are "
                            + BodyGroup.MOST_NODES + " and " + MOST_EDGES,
                    "Use fewer bodies, asperities or struts");
        }
    }
}
