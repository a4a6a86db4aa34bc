package dev.scree.bulk.survey;

import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.grain.Moisture;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.bulk.pour.GrainUnits;
import java.util.List;
import java.util.Objects;

/** Sounds grains with vertical lines, against their colliders. */
public final class VerticalProbe {
    private final List<UnitCollider> lumps;

    /** How much of a region the grains fill. */
    public record Packing(double fraction, double densityKgM3) {}

    private interface Visitor {
        void cut(Grain grain, int line, double bottomM, double topM);
    }

    public VerticalProbe(List<GrainShape> shapes) {
        lumps = shapes.stream().map(shape -> new UnitCollider(shape.collider())).toList();
    }

    /** How far a grain's collider reaches from its origin. */
    public double radiusM(Grain grain) {
        return lumps.get(grain.shape()).radius() * grain.diameterM();
    }

    /** The height of the top of the grains on each line, and 0 where the ground shows. */
    public double[] surfaceM(List<Grain> grains, Grid grid) {
        double[] heights = new double[grid.size()];
        cut(grains, grid, (grain, line, bottomM, topM) -> heights[line] = Math.max(heights[line], topM));
        return heights;
    }

    /** Between two heights. A grain counts with its own volume and mass, since its hull also holds its hollows. */
    public Packing packing(List<Grain> grains, Grid grid, double fromM, double toM) {
        double[] sums = new double[2];
        cut(grains, grid, (grain, line, bottomM, topM) -> {
            double solidM = Math.max(0, Math.min(topM, toM) - Math.max(bottomM, fromM))
                    * Math.PI
                    / 6
                    / lumps.get(grain.shape()).volume();
            sums[0] += solidM;
            sums[1] += solidM * massKg(grain) / volumeM3(grain);
        });
        double allM = grid.size() * (toM - fromM);
        return new Packing(sums[0] / allM, sums[1] / allM);
    }

    public static double massKg(Grain grain) {
        return Objects.requireNonNull(grain.massesKg().get(Moisture.DRY));
    }

    public static double volumeM3(Grain grain) {
        return new GrainUnits(grain.diameterM()).volumeM3();
    }

    private void cut(List<Grain> grains, Grid grid, Visitor visitor) {
        double[] span = new double[2];
        for (Grain grain : grains) {
            UnitCollider lump = lumps.get(grain.shape());
            Pose toShape = grain.pose().inverse();
            Vec3 up = toShape.rotation().rotate(Vec3.UNIT_Z);
            double size = grain.diameterM();
            grid.linesNear(grain.pose().position(), radiusM(grain)).forEach(line -> {
                Vec3 foot = toShape.transform(new Vec3(grid.xM(line), grid.yM(line), 0))
                        .times(1 / size);
                if (lump.cut(foot, up, span)) {
                    visitor.cut(grain, line, span[0] * size, span[1] * size);
                }
            });
        }
    }
}
