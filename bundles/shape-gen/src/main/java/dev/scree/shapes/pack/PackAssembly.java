package dev.scree.shapes.pack;

import dev.scree.api.Progress;
import dev.scree.api.grain.Aspect;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.SizeLaw;
import dev.scree.geometry.Medians;
import dev.scree.shapes.draw.Quantiles;
import dev.scree.shapes.draw.Streams;
import dev.scree.shapes.mesh.Prototype;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns a request's prototypes into its grains. */
final class PackAssembly {
    private static final int PROGRESS_EVERY = 4096;
    private static final List<Moisture> ALL_STATES = List.of(Moisture.values());

    private final GrainRequest request;
    private final Preset preset;
    private final GrainPack.Builder pack;
    private final int[] shapeOf;
    private final List<Prototype> prototypeOf;
    private final double[] diametersM;
    private final Layout layout;
    private final MineralColors palette;
    private final List<Moisture> states;
    private final double[] stateWeights;
    private final double[] stateShares;

    private PackAssembly(GrainRequest request, List<Prototype> prototypes) {
        this.request = request;
        preset = request.preset();
        pack = GrainPack.builder(preset.name())
                .shapes(prototypes.stream().map(Prototype::shape).toList())
                .labels(List.of("grain", preset.category(), preset.name()));
        preset.elasticity().ifPresent(pack::elasticity);
        boolean moist = !request.moistureWeights().isEmpty();
        states = moist && preset.alwaysDry().isEmpty() ? ALL_STATES : List.of(Moisture.DRY);
        if (moist) {
            preset.alwaysDry()
                    .ifPresent(reason -> pack.note(
                            preset.name() + " ignores moisture: " + reason + (reason.endsWith(".") ? "" : ".")));
        }
        describeRequest();

        Streams streams = new Streams(request.seed());
        int count = request.shapes() * request.copies();
        shapeOf = Arrays.stream(Streams.shuffled(streams.of("order", 0), count))
                .map(grain -> grain % prototypes.size())
                .toArray();
        prototypeOf = Arrays.stream(shapeOf).mapToObj(prototypes::get).toList();
        diametersM = GrainDiameters.diametersM(request, prototypeOf, pack);
        layout = new Layout(
                request,
                diametersM,
                Arrays.stream(lengths(Prototype::radius)).max().orElseThrow());
        palette = new MineralColors(request);
        stateWeights = states.stream()
                .mapToDouble(state -> request.moistureWeights().getOrDefault(state, 0.0))
                .toArray();
        stateShares = streams.stratified("moisture", 0, count);
    }

    static GrainPack assemble(GrainRequest request, List<Prototype> prototypes, Progress progress)
            throws InterruptedException {
        return new PackAssembly(request, prototypes).assemble(progress);
    }

    private GrainPack assemble(Progress progress) throws InterruptedException {
        for (int index = 0; index < shapeOf.length; index++) {
            if (index % PROGRESS_EVERY == 0) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                progress.update("Grains", index, shapeOf.length);
            }
            pack.grain(grain(index));
        }
        // A law's own median and mean do not waver with a small pack's draws.
        double medianM = Medians.of(Arrays.stream(diametersM));
        double meanCubeM3 =
                Arrays.stream(diametersM).map(d -> d * d * d).average().orElseThrow();
        if (preset.size() instanceof SizeLaw.LogNormal law) {
            double sigma = law.sigmaPhi() * StrictMath.log(2);
            medianM = law.medianM();
            meanCubeM3 = medianM * medianM * medianM * StrictMath.exp(4.5 * sigma * sigma);
        }
        for (Moisture state : states) {
            pack.surface(state, Wetness.of(state).surface(preset, medianM));
        }
        pack.ground(layout.ground());
        return pack.description(
                        ScaleAdvice.of(medianM, preset.densityKgM3() * Prototype.VOLUME * meanCubeM3, pack.build()))
                .build();
    }

    private void describeRequest() {
        pack.description("preset", preset.name())
                .description("category", preset.category())
                .description("family", preset.family())
                .description("densityKgM3", preset.densityKgM3())
                .description("seed", request.seed())
                .description("shapes", request.shapes())
                .description("copies", request.copies())
                .description("cells", request.cells())
                .description("fixed", request.fixed().stream().map(Aspect::id).collect(Collectors.joining(",")));
    }

    private Grain grain(int index) {
        Prototype prototype = prototypeOf.get(index);
        double diameter = diametersM[index];
        double volume = Prototype.VOLUME * diameter * diameter * diameter;
        double area = prototype.area() * diameter * diameter;
        Grain.Builder grain = Grain.builder(PrimNames.numbered("grain", index, 5), shapeOf[index], diameter)
                .pose(layout.pose(index))
                .color(palette.color(index))
                .moisture(states.get(Quantiles.pick(stateWeights, stateShares[index])))
                .groundTruth("diameter_m", diameter)
                .groundTruth("sieve_size_m", prototype.sieveSize() * diameter)
                .groundTruth("volume_m3", volume)
                .groundTruth("area_m2", area)
                .groundTruth("long_axis_m", prototype.axes().x() * diameter)
                .groundTruth("intermediate_axis_m", prototype.axes().y() * diameter)
                .groundTruth("short_axis_m", prototype.axes().z() * diameter)
                .groundTruth("mineral", palette.mineral(index).name());
        states.forEach(state -> grain.massKg(state, Wetness.of(state).massKg(preset, volume, area)));
        return grain.build();
    }

    /** One length of each grain, from that length of its prototype. */
    private double[] lengths(ToDoubleFunction<Prototype> unitLength) {
        return IntStream.range(0, diametersM.length)
                .mapToDouble(i -> diametersM[i] * unitLength.applyAsDouble(prototypeOf.get(i)))
                .toArray();
    }
}
