package dev.scree.shapes;

import dev.scree.api.Progress;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.geometry.Coordinates;
import dev.scree.shapes.family.CylinderFamily;
import dev.scree.shapes.family.RockFamily;
import dev.scree.shapes.family.SphereFamily;
import dev.scree.shapes.family.SuperellipsoidFamily;
import dev.scree.shapes.family.TubeFamily;
import dev.scree.shapes.pack.Generator;
import dev.scree.shapes.preset.PresetLibrary;
import dev.scree.shapes.store.FolderStore;
import dev.scree.usd.pack.UsdPackWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** The generator's services, wired without a framework. */
final class Packs {
    static final List<ShapeFamily> FAMILIES = List.of(
            new RockFamily(), new SuperellipsoidFamily(), new CylinderFamily(), new TubeFamily(), new SphereFamily());
    static final PresetLibrary CATALOG = new PresetLibrary(FAMILIES);
    static final Generator GENERATOR = new Generator(FAMILIES, List.of());
    static final FolderStore STORE = new FolderStore(List.of(new UsdPackWriter()));

    private static final Map<String, GrainPack> STANDARD = new HashMap<>();

    private Packs() {}

    /** 20 shapes of 10 copies with moisture, made once. */
    static GrainPack standard(String preset) {
        return STANDARD.computeIfAbsent(
                preset, name -> generate(request(name, 20, 10).moisture()));
    }

    static GrainRequest.Builder request(String preset, int shapes, int copies) {
        return GrainRequest.builder(CATALOG.find(preset)).shapes(shapes).copies(copies);
    }

    static GrainPack generate(GrainRequest.Builder request) {
        try {
            return GENERATOR.generate(request.build(), Progress.NONE);
        } catch (InterruptedException stopped) {
            throw new IllegalStateException(stopped);
        }
    }

    static double truth(GrainShape shape, String column) {
        return ((Number) shape.groundTruth().get(column)).doubleValue();
    }

    static double truth(Grain grain, String column) {
        return (Double) grain.groundTruth().get(column);
    }

    static double[] points(GrainShape shape) {
        return Coordinates.toDoubles(shape.mesh().points());
    }

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
