package dev.scree.bulk.lab;

import dev.scree.api.Progress;
import dev.scree.api.UncheckableException;
import dev.scree.api.bulk.Form;
import dev.scree.api.bulk.SettleRequest;
import dev.scree.api.bulk.Settled;
import dev.scree.api.check.Result;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.scene.Body;
import dev.scree.bulk.pour.Poses;
import dev.scree.bulk.pour.PourSuite;
import dev.scree.bulk.pour.RestSuite;
import dev.scree.bulk.survey.VerticalProbe;
import dev.scree.files.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;

/** Pours a request, dresses the result as it will be saved, and reloads it until it stays at rest. */
final class Settling {
    /** In grain sizes. A bed's grains are frozen when they may come this near to where a wall stood. */
    private static final double RIM = 0.4;

    /** Saved walls stand this far over the fill. */
    private static final double FREEBOARD = 1.5;

    private final PourRunner bench;
    private final Supply supply;
    private final SettleRequest request;
    private final PourRig rig;
    private final RigWalls props;

    private record AtRest(GrainPack pack, double drift) implements Settled {
        @Override
        public boolean atRest() {
            return drift <= RestSuite.USUAL_LIMIT;
        }
    }

    Settling(PourRunner bench, Supply supply, SettleRequest request) {
        this.bench = bench;
        this.supply = supply;
        this.request = request;
        rig = new SettlePlan(request, supply.units()).rig();
        props = bench.props(supply.units());
    }

    Settled run(Progress progress) throws InterruptedException {
        Pour pour = Pour.prepare(
                supply, rig, props, new SplittableRandom(request.pour().seed()));
        Result poured = bench.tuned()
                .runOne(
                        PourSuite.ID,
                        pour.task(),
                        (task, done, total) -> progress.update("Pouring, percent", done, total));
        GrainPack landed = pour.landed(Poses.read(poured).orElseThrow());
        if (landed.grains().stream().allMatch(Grain::frozen)) {
            throw new UncheckableException("no grain stayed where it was poured in "
                    + bench.engine().id() + ". Pour more, or check the engine's settings.");
        }
        if (request.heightfield() && request.form() instanceof Form.Bed bed && rig instanceof FillRig patch) {
            return new AtRest(baked(landed, bed, patch), 0);
        }
        GrainPack dressed = rig instanceof FillRig fill ? dressed(landed, fill) : landed;
        return finished(
                new Reloads(bench, rig, progress).calm(dressed),
                dressed.grains().size());
    }

    private GrainPack baked(GrainPack patch, Form.Bed bed, FillRig patchRig) {
        double cellM = Heightfield.cellM(bed, request.cellM(), supply.units());
        Body terrain = new Heightfield(bed, cellM).bake(patch, patchRig);
        GrainPack.Builder pack =
                patch.toBuilder().shapes(List.of()).grains(List.of()).description("shapes", 0);
        if (cellM > supply.units().sizeM()) {
            pack.note("The heightfield's cells of " + Numbers.brief(cellM)
                    + " m are wider than a grain, so it has the grains' relief but not their shapes.");
        }
        Map<String, Object> figures = SettledFigures.of(request, bench.engine());
        figures.put("cellM", cellM);
        figures.put("surfaceM", bed.depthM());
        figures.put("triangles", terrain.visuals().get(0).mesh().triangleCount());
        figures.put("patchGrains", patch.grains().size());
        return described(props.furnish(pack, Math.max(bed.lengthM(), bed.widthM()), List.of(terrain)), figures);
    }

    /** Freezes what is to be frozen, and lowers the walls or takes them away. */
    private GrainPack dressed(GrainPack filled, FillRig fill) {
        boolean isBed = request.form() instanceof Form.Bed;
        double sizeM = fill.units().sizeM();
        double frozenBelowM = fill.depthM() - request.looseDepthM().orElse(Double.POSITIVE_INFINITY);
        VerticalProbe sounding = new VerticalProbe(filled.shapes());
        List<Grain> grains = filled.grains().stream()
                .map(grain -> grain.toBuilder()
                        .frozen(grain.pose().position().z() < frozenBelowM
                                || (isBed
                                        && fill.toWallM(grain.pose().position())
                                                < Math.max(sounding.radiusM(grain), sizeM / 2) + RIM * sizeM))
                        .build())
                .toList();
        return props.furnish(
                        filled.toBuilder().grains(grains),
                        fill.extentM(),
                        isBed ? List.of() : fill.walls(props, fill.depthM() + FREEBOARD * sizeM))
                .build();
    }

    private Settled finished(Reloads.Calmed calmed, int grainsBefore) {
        GrainPack rested = calmed.pack();
        GrainPack pack = rested.toBuilder()
                .grains(rested.grains().stream()
                        .map(grain -> grain.toBuilder()
                                .groundTruth("frozen", grain.frozen())
                                .build())
                        .toList())
                .build();
        Map<String, Object> figures = SettledFigures.of(request, bench.engine());
        figures.putAll(SettledFigures.of(pack, rig));
        figures.put("grainsLeftOut", grainsBefore - pack.grains().size());
        figures.put("reloads", calmed.reloads());
        figures.put("drift", calmed.drift());
        figures.put("contactModel", Objects.requireNonNull(bench.settingsUsed().get("contactModel")));
        GrainPack.Builder noted = pack.toBuilder();
        if (rig instanceof FillRig fill
                && figures.get("surfaceM") instanceof Double surfaceM
                && Math.abs(surfaceM - fill.depthM()) > fill.units().sizeM()) {
            noted.note("The mean surface lies at " + Numbers.brief(surfaceM)
                    + " m, more than a grain from the depth that was asked for.");
        }
        return new AtRest(described(noted, figures), calmed.drift());
    }

    private GrainPack described(GrainPack.Builder pack, Map<String, Object> figures) {
        supply.substitutions().forEach(pack::note);
        return pack.description("settled", figures).build();
    }
}
