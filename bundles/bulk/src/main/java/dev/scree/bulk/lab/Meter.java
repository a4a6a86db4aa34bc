package dev.scree.bulk.lab;

import dev.scree.api.Progress;
import dev.scree.api.UncheckableException;
import dev.scree.api.bulk.Measurement;
import dev.scree.api.bulk.Repose;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.bulk.pour.Poses;
import dev.scree.bulk.pour.PourSuite;
import dev.scree.bulk.survey.Grid;
import dev.scree.bulk.survey.HeapSurvey;
import dev.scree.bulk.survey.Heaps;
import dev.scree.bulk.survey.VerticalProbe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Pours the heaps and the box of a measurement side by side. */
final class Meter {
    /** In grain sizes: how far from its walls, floor and surface a fill is measured, and how finely. */
    private static final double MARGIN = 2;

    private static final double CELL = 0.125;
    private static final int FEWEST_FOR_A_GOOD_FIT = 1000;

    /** A heap that sheds more than this share of its grains is smaller than was asked for. */
    private static final double MOST_SHED = 0.2;

    private final PourRunner bench;
    private final Supply supply;
    private final HeapRig heapRig;
    private final FillRig boxRig;
    private final Map<Integer, Repose.Heap> heaps = new TreeMap<>();
    private final Map<Integer, Result> results = new TreeMap<>();
    private final Set<String> warnings = new TreeSet<>();
    private VerticalProbe.@Nullable Packing packing;

    private record Measured(
            Repose repose,
            double packingFraction,
            double bulkDensityKgM3,
            Map<String, Object> settings,
            List<String> substitutions,
            List<String> warnings)
            implements Measurement {}

    /** For one measurement. */
    Meter(PourRunner bench, Supply supply, int grains) {
        this.bench = bench;
        this.supply = supply;
        heapRig = new HeapRig(supply.units(), grains);
        boxRig = FillRig.cube(supply.units(), grains);
        warnings.addAll(supply.substitutions());
        if (grains < FEWEST_FOR_A_GOOD_FIT) {
            warnings.add(
                    "Heaps of under 1,000 grains are a few grains high, and their angle is uncertain by several degrees.");
        }
    }

    Measurement measure(int heapCount, long seed, Progress progress) throws InterruptedException {
        Repose repose = pour(heapCount, true, seed, progress);
        Result first = Objects.requireNonNull(results.get(0));
        Map<String, Object> settings = new LinkedHashMap<>(first.settings());
        settings.put("grainSizeM", supply.units().sizeM());
        settings.put("baseRadiusM", heapRig.baseRadiusM());
        settings.put("boxSideM", boxRig.lengthM());
        List<String> substitutions = new ArrayList<>();
        if (supply.lightensHulls()) {
            substitutions.add(LightHulls.NOTE);
        }
        substitutions.addAll(first.notes());
        VerticalProbe.Packing loose = Objects.requireNonNull(packing);
        return new Measured(
                repose, loose.fraction(), loose.densityKgM3(), settings, List.copyOf(substitutions), warnings());
    }

    Repose repose(int heapCount, long seed, Progress progress) throws InterruptedException {
        return pour(heapCount, false, seed, progress);
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Of the part of a fill that is away from its walls, floor and surface. */
    static VerticalProbe.Packing packing(GrainPack filled, FillRig rig) {
        double sizeM = rig.units().sizeM();
        VerticalProbe sounding = new VerticalProbe(filled.shapes());
        // Large fills are sounded with a few hundred thousand lines.
        Grid core = rig.core(MARGIN * sizeM, Math.max(CELL * sizeM, Math.sqrt(rig.areaM2()) / 500));
        double surfaceM = Arrays.stream(sounding.surfaceM(filled.grains(), core))
                .average()
                .orElseThrow();
        double marginM = Math.min(MARGIN * sizeM, surfaceM / 3);
        return sounding.packing(filled.grains(), core, marginM, surfaceM - marginM);
    }

    private Repose pour(int heapCount, boolean withBox, long seed, Progress progress) throws InterruptedException {
        // The box has the first seed and is poured last, so that neither it nor a heap depends on how many heaps there
        // are.
        long[] seeds = new SplittableRandom(seed).longs(heapCount + 1L).toArray();
        Map<Integer, Pour> pours = new HashMap<>();
        bench.run(
                PourSuite.ID,
                withBox ? heapCount + 1 : heapCount,
                index -> {
                    Pour pour = Pour.prepare(
                            supply,
                            index < heapCount ? heapRig : boxRig,
                            bench.props(supply.units()),
                            new SplittableRandom(seeds[(index + 1) % seeds.length]));
                    pours.put(index, pour);
                    return pour.task();
                },
                (index, result) -> {
                    GrainPack landed = Objects.requireNonNull(pours.remove(index))
                            .landed(Poses.read(result).orElseThrow());
                    results.put(index, result);
                    warnings.addAll(landed.notes());
                    if (result.status() != Status.PASS) {
                        warnings.add((index < heapCount ? "A heap" : "The box")
                                + " was still creeping when it was measured.");
                    }
                    if (index < heapCount) {
                        heaps.put(index, survey(landed));
                    } else {
                        packing = packing(landed, boxRig);
                    }
                },
                progress);
        return new Heaps(List.copyOf(heaps.values()));
    }

    private HeapSurvey survey(GrainPack landed) {
        if (landed.grains().stream().allMatch(Grain::frozen)) {
            throw new UncheckableException(
                    "no grain stayed on the base in " + bench.engine().id() + ". Check the engine's settings.");
        }
        HeapSurvey survey = HeapSurvey.of(landed, supply.units().sizeM(), heapRig.baseRadiusM());
        if (survey.grains() < (1 - MOST_SHED) * heapRig.grains()) {
            warnings.add("Over a fifth of a heap's grains ran off its base, so its angle is less sure.");
        }
        return survey;
    }
}
