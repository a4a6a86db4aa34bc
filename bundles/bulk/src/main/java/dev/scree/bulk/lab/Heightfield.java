package dev.scree.bulk.lab;

import dev.scree.api.InputException;
import dev.scree.api.bulk.Form;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.Moisture;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import dev.scree.bulk.pour.GrainUnits;
import dev.scree.bulk.survey.Grid;
import dev.scree.bulk.survey.VerticalProbe;
import dev.scree.files.Numbers;
import dev.scree.geometry.Medians;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** Bakes a bed into one static mesh, by mirroring the surface of a poured patch across it. */
final class Heightfield {
    private static final double USUAL_CELLS = 250_000;
    private static final double MOST_CELLS = 2_000_000;

    /** In grain sizes. */
    private static final double FINE_CELL = 1.0 / 3;

    private static final double WALL_MARGIN = 2;

    /** A line through a pore would make a spike, which no grain or foot could enter. */
    private static final double DEEPEST_PORE = 1;

    private final Form.Bed bed;
    private final int columns;
    private final int rows;

    /** With a ring of points on the ground around its edge. */
    Heightfield(Form.Bed bed, double cellM) {
        this.bed = bed;
        columns = (int) cells(bed.lengthM(), cellM) + 3;
        rows = (int) cells(bed.widthM(), cellM) + 3;
    }

    static double cellM(Form.Bed bed, OptionalDouble chosenM, GrainUnits units) {
        double areaM2 = bed.lengthM() * bed.widthM();
        double cellM = chosenM.orElse(Math.max(FINE_CELL * units.sizeM(), Math.sqrt(areaM2 / USUAL_CELLS)));
        if (cells(bed.lengthM(), cellM) * cells(bed.widthM(), cellM) > MOST_CELLS) {
            throw new InputException("cells of " + Numbers.brief(cellM)
                    + " m make more than 4 million triangles. Give a larger --cell.");
        }
        return cellM;
    }

    private static double cells(double lengthM, double cellM) {
        return Math.max(1, Math.rint(lengthM / cellM));
    }

    /** It has the mean colour of the patch's grains, and the material of the heaviest part of them. */
    Body bake(GrainPack patch, FillRig rig) {
        double sizeM = rig.units().sizeM();
        Grid grid = rig.core(WALL_MARGIN * sizeM, FINE_CELL * sizeM / 2);
        double[] surface = new VerticalProbe(patch.shapes()).surfaceM(patch.grains(), grid);
        double lowestM = Medians.of(Arrays.stream(surface)) - DEEPEST_PORE * sizeM;
        Arrays.setAll(surface, line -> Math.max(lowestM, surface[line]));
        double liftM = bed.depthM() - Arrays.stream(surface).average().orElseThrow();
        TriangleMesh mesh = mesh((x, y) -> Math.max(
                0,
                liftM
                        + surface[
                                mirrored(y / grid.cellM(), grid.rows()) * grid.columns()
                                        + mirrored(x / grid.cellM(), grid.columns())]));
        String path = RigWalls.FIXTURES + "Terrain";
        return Body.builder(path, Body.Motion.STATIC)
                .collider(Collider.builder(path, new Shape.Mesh(mesh))
                        .material(material(patch))
                        .build())
                .visual(Visual.builder(path, mesh).color(color(patch.grains())).build())
                .build();
    }

    private static int mirrored(double place, int count) {
        int within = (int) (place % (2.0 * count));
        return within < count ? within : 2 * count - 1 - within;
    }

    /** Heights are asked for from the bed's corner. */
    private TriangleMesh mesh(DoubleBinaryOperator heightM) {
        float[] points = new float[3 * columns * rows];
        IntStream.Builder triangles = IntStream.builder();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int point = row * columns + column;
                double x = along(column, columns) * bed.lengthM();
                double y = along(row, rows) * bed.widthM();
                boolean lastColumn = column == columns - 1;
                boolean lastRow = row == rows - 1;
                points[3 * point] = (float) (x - bed.lengthM() / 2);
                points[3 * point + 1] = (float) (y - bed.widthM() / 2);
                points[3 * point + 2] =
                        column == 0 || row == 0 || lastColumn || lastRow ? 0 : (float) heightM.applyAsDouble(x, y);
                if (!lastColumn && !lastRow) {
                    triangles.add(point).add(point + 1).add(point + columns + 1);
                    triangles.add(point).add(point + columns + 1).add(point + columns);
                }
            }
        }
        return new TriangleMesh(points, triangles.build().toArray());
    }

    /** From 0 to 1 across the bed. The outer ring stands a little beyond, so that no triangle is without area. */
    private static double along(int index, int count) {
        return Math.max(-0.25, Math.min(count - 2.75, index - 1)) / (count - 3);
    }

    private static Material material(GrainPack patch) {
        Material usual =
                Objects.requireNonNull(patch.surfaces().get(Moisture.DRY)).material();
        Map<Material, Double> massesKg = new LinkedHashMap<>();
        patch.grains()
                .forEach(grain -> massesKg.merge(
                        patch.shapes()
                                .get(grain.shape())
                                .ingredient()
                                .map(part -> part.surface().material())
                                .orElse(usual),
                        VerticalProbe.massKg(grain),
                        Double::sum));
        // A pair takes the larger rolling resistance, and what drives over the ground should keep its own.
        return Collections.max(massesKg.entrySet(), Map.Entry.comparingByValue()).getKey().toBuilder()
                .rollingResistanceM(0)
                .build();
    }

    private static Color color(List<Grain> grains) {
        Vec3 sum = grains.stream()
                .map(Grain::color)
                .map(color -> new Vec3(color.red(), color.green(), color.blue()))
                .reduce(Vec3.ZERO, Vec3::plus);
        return new Color(sum.x() / grains.size(), sum.y() / grains.size(), sum.z() / grains.size());
    }
}
