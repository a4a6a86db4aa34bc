package dev.scree.shapes.store;

import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.grain.Moisture;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Color;
import dev.scree.files.CsvWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Writes a pack's ground truth as CSV. */
final class GroundTruthTables {
    /** Descriptors that do not depend on size, repeated for each grain so that one table is enough. */
    private static final List<String> SHAPE_COLUMNS =
            List.of("elongation", "flatness", "sphericity", "convexity", "angularity_deg");

    private static final List<String> STATE_COLUMNS =
            List.of("x_m", "y_m", "z_m", "qx", "qy", "qz", "qw", "red", "green", "blue");

    private GroundTruthTables() {}

    static void prototypes(GrainPack pack, Writer target) throws IOException {
        List<String> columns = columns(pack.shapes().stream().map(GrainShape::groundTruth));
        CsvWriter csv = new CsvWriter(target);
        csv.cell("prototype");
        csv.row(columns);
        for (GrainShape shape : pack.shapes()) {
            csv.cell(shape.name());
            cells(csv, shape.groundTruth(), columns);
            csv.row(List.of());
        }
    }

    static void instances(GrainPack pack, Writer target) throws IOException {
        List<String> columns = columns(pack.grains().stream().map(Grain::groundTruth)).stream()
                .filter(column -> !column.equals("diameter_m"))
                .toList();
        List<Moisture> states = List.copyOf(pack.surfaces().keySet());
        CsvWriter csv = new CsvWriter(target);
        csv.row(Stream.of(
                        List.of("path", "prototype", "diameter_m", "mass_kg", "moisture"),
                        columns,
                        states.stream()
                                .map(state -> "mass_" + state.id() + "_kg")
                                .toList(),
                        SHAPE_COLUMNS,
                        STATE_COLUMNS)
                .flatMap(List::stream)
                .toList());
        for (Grain grain : pack.grains()) {
            GrainShape shape = pack.shapes().get(grain.shape());
            csv.cell(pack.pathOf(grain));
            csv.cell(shape.name());
            csv.cell(grain.diameterM());
            csv.cell(grain.massesKg().get(grain.moisture()));
            csv.cell(grain.moisture().id());
            cells(csv, grain.groundTruth(), columns);
            cells(csv, grain.massesKg(), states);
            cells(csv, shape.groundTruth(), SHAPE_COLUMNS);
            Vec3 at = grain.pose().position();
            Quat turn = grain.pose().rotation();
            Color color = grain.color();
            csv.row(List.of(
                    at.x(),
                    at.y(),
                    at.z(),
                    turn.x(),
                    turn.y(),
                    turn.z(),
                    turn.w(),
                    color.red(),
                    color.green(),
                    color.blue()));
        }
    }

    private static List<String> columns(Stream<Map<String, Object>> rows) {
        Set<String> columns = new LinkedHashSet<>();
        rows.forEach(row -> columns.addAll(row.keySet()));
        return List.copyOf(columns);
    }

    private static <K> void cells(CsvWriter csv, Map<K, ?> values, List<K> keys) throws IOException {
        for (K key : keys) {
            csv.cell(values.get(key));
        }
    }
}
