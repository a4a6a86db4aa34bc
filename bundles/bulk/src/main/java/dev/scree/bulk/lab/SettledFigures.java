package dev.scree.bulk.lab;

import dev.scree.api.bulk.Form;
import dev.scree.api.bulk.SettleRequest;
import dev.scree.api.engine.Engine;
import dev.scree.api.grain.GrainPack;
import dev.scree.bulk.survey.Grid;
import dev.scree.bulk.survey.HeapSurvey;
import dev.scree.bulk.survey.VerticalProbe;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** What a settled pack says of itself, under the key {@code settled} of its description. */
final class SettledFigures {
    private static final double CELL = 0.25;

    /** In grain sizes. A shallower fill is all floor and surface. */
    private static final double SHALLOWEST_FOR_PACKING = 5;

    /** A smaller heap has no slope to speak of. */
    private static final int FEWEST_FOR_REPOSE = 200;

    private SettledFigures() {}

    /** What was asked for. */
    static Map<String, Object> of(SettleRequest request, Engine engine) {
        Map<String, Object> figures = new LinkedHashMap<>();
        figures.put("engine", engine.id());
        figures.put("engineVersion", engine.version());
        if (request.form() instanceof Form.Bed bed) {
            rectangle(
                    figures, request.heightfield() ? "heightfield" : "bed", bed.lengthM(), bed.widthM(), bed.depthM());
        } else if (request.form() instanceof Form.Tray tray) {
            rectangle(figures, "tray", tray.lengthM(), tray.widthM(), tray.depthM());
        } else if (request.form() instanceof Form.Cylinder cylinder) {
            figures.put("form", "cylinder");
            figures.put("diameterM", cylinder.diameterM());
            figures.put("depthM", cylinder.depthM());
        } else {
            figures.put("form", "heap");
        }
        return figures;
    }

    private static void rectangle(
            Map<String, Object> figures, String form, double lengthM, double widthM, double depthM) {
        figures.put("form", form);
        figures.put("lengthM", lengthM);
        figures.put("widthM", widthM);
        figures.put("depthM", depthM);
    }

    /** What came of it. */
    static Map<String, Object> of(GrainPack pack, PourRig rig) {
        Map<String, Object> figures = new LinkedHashMap<>();
        long loose = pack.grains().stream().filter(grain -> !grain.frozen()).count();
        figures.put("looseGrains", loose);
        figures.put("frozenGrains", pack.grains().size() - loose);
        double sizeM = rig.units().sizeM();
        VerticalProbe sounding = new VerticalProbe(pack.shapes());
        if (rig instanceof FillRig fill) {
            Grid core = fill.core(sizeM, Math.max(CELL * sizeM, Math.sqrt(fill.areaM2()) / 500));
            figures.put(
                    "surfaceM",
                    Arrays.stream(sounding.surfaceM(pack.grains(), core))
                            .average()
                            .orElseThrow());
            if (fill.depthM() >= SHALLOWEST_FOR_PACKING * sizeM) {
                VerticalProbe.Packing packing = Meter.packing(pack, fill);
                figures.put("packingFraction", packing.fraction());
                figures.put("bulkDensityKgM3", packing.densityKgM3());
            }
        } else if (rig instanceof HeapRig heap) {
            figures.put("diameterM", 2 * heap.baseRadiusM());
            figures.put(
                    "heightM",
                    Arrays.stream(sounding.surfaceM(
                                    pack.grains(), Grid.within(heap.baseRadiusM(), heap.baseRadiusM(), CELL * sizeM)))
                            .max()
                            .orElseThrow());
            if (loose >= FEWEST_FOR_REPOSE) {
                figures.put(
                        "reposeDeg",
                        HeapSurvey.of(pack, sizeM, heap.baseRadiusM()).meanDeg());
            }
        }
        Map<String, Object> shares = massShares(pack);
        if (!shares.isEmpty()) {
            figures.put("massShares", shares);
        }
        return figures;
    }

    private static Map<String, Object> massShares(GrainPack pack) {
        double allKg = pack.grains().stream().mapToDouble(VerticalProbe::massKg).sum();
        Map<String, Double> shares = new TreeMap<>();
        pack.grains().forEach(grain -> pack.shapes()
                .get(grain.shape())
                .ingredient()
                .ifPresent(part -> shares.merge(part.name(), VerticalProbe.massKg(grain) / allKg, Double::sum)));
        return new LinkedHashMap<>(shares);
    }
}
