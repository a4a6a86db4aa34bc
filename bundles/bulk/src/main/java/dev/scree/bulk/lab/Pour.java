package dev.scree.bulk.lab;

import dev.scree.api.InputException;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.Moisture;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.bulk.survey.VerticalProbe;
import dev.scree.raster.ScaleBar;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rig with its grains stacked above it, before and after the job that pours them. */
final class Pour {
    private static final Map<String, Integer> LENGTH_POWERS = Map.of("_m", 1, "_m2", 2, "_m3", 3);

    private final PourRig rig;
    private final GrainPack stacked;
    private final boolean lightensHulls;

    private Pour(PourRig rig, GrainPack stacked, boolean lightensHulls) {
        this.lightensHulls = lightensHulls;
        this.rig = rig;
        this.stacked = stacked;
    }

    static Pour prepare(Supply supply, PourRig rig, RigWalls props, SplittableRandom random)
            throws InterruptedException {
        int count = Math.toIntExact(rig.grainsToDraw());
        GrainPack drawn = supply.draw(count, random);
        VerticalProbe sounding = new VerticalProbe(drawn.shapes());
        List<Vec3> sites = rig.baseSites();
        Stack stack = new Stack(rig, random);
        List<Grain> grains = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            Grain grain = drawn.grains().get(index);
            if (index < sites.size()) {
                grains.add(placed(resized(grain, rig.units().sizeM()), sites.get(index))
                        .frozen(true)
                        .build());
            } else if (sounding.radiusM(grain) <= rig.largestRadiusM()) {
                grains.add(placed(grain, stack.add(VerticalProbe.volumeM3(grain), sounding.radiusM(grain)))
                        .build());
            }
        }
        GrainPack.Builder pack =
                props.furnish(drawn.toBuilder().grains(renamed(grains)), rig.extentM(), rig.walls(props));
        if (grains.size() == sites.size()) {
            throw new InputException("every grain of " + drawn.name() + " is too large for this pour. Make it larger.");
        }
        if (grains.size() < count) {
            pack.note("Grains longer than about " + ScaleBar.length(Supply.rounded(2 * rig.largestRadiusM()))
                    + " do not fit, and were sieved out. A larger pour keeps them.");
        }
        return new Pour(rig, pack.build(), supply.lightensHulls());
    }

    PourRunner.Task task() {
        return new PourRunner.Task(lightensHulls ? LightHulls.of(stacked) : stacked, rig.pourSettings());
    }

    /** The pack with the grains that came to rest in the rig. */
    GrainPack landed(Map<String, Pose> poses) {
        GrainPack moved = moved(stacked, poses);
        return moved.toBuilder()
                .grains(renamed(moved.grains().stream()
                        .filter(grain -> rig.holds(grain.pose().position()))
                        .toList()))
                .build();
    }

    /** Moves each loose grain to its pose, and leaves out those that have none. */
    static GrainPack moved(GrainPack pack, Map<String, Pose> poses) {
        return pack.toBuilder()
                .grains(pack.grains().stream()
                        .flatMap(grain -> grain.frozen()
                                ? Stream.of(grain)
                                : Stream.ofNullable(poses.get(pack.pathOf(grain)))
                                        .map(pose ->
                                                grain.toBuilder().pose(pose).build()))
                        .toList())
                .build();
    }

    private static List<Grain> renamed(List<Grain> grains) {
        return IntStream.range(0, grains.size())
                .mapToObj(index -> grains.get(index).toBuilder()
                        .name(String.format(Locale.ROOT, "grain_%05d", index))
                        .build())
                .toList();
    }

    private static Grain.Builder placed(Grain grain, Vec3 position) {
        return grain.toBuilder().pose(new Pose(position, grain.pose().rotation()));
    }

    /** A base of grains of one size is equally rough everywhere, whatever the grading. */
    private static Grain resized(Grain grain, double diameterM) {
        double factor = diameterM / grain.diameterM();
        Grain.Builder resized = grain.toBuilder()
                .diameterM(diameterM)
                .massKg(Moisture.DRY, VerticalProbe.massKg(grain) * factor * factor * factor);
        grain.groundTruth()
                .forEach((column, value) -> LENGTH_POWERS.forEach((unit, power) -> {
                    if (column.endsWith(unit) && value instanceof Double measured) {
                        resized.groundTruth(column, measured * StrictMath.pow(factor, power));
                    }
                }));
        return resized.build();
    }
}
