package dev.scree.bulk.pour;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.geometry.Medians;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Cheaper settings for a pour, whose grains are all slow. They go to any engine that has a setting of that name. */
final class PourSettings {
    private static final String STEP = "step";

    /** In units of sqrt(median size / gravity). */
    private static final double FIXED_STEP = 0.075;

    /** Past this, small grains are too thin for a fixed step, and the engine's own rule serves better. */
    private static final double WIDEST_SIZE_RATIO = 8;

    private PourSettings() {}

    static Settings of(Engine engine, SimulationOptions options, List<Piece> grains) {
        Settings chosen = options.engineSettings();
        if (options.tuning() == Tuning.STOCK && engine.stockModel().isPresent()) {
            return chosen;
        }
        DoubleSummaryStatistics sizes =
                grains.stream().mapToDouble(piece -> piece.size.diameterM()).summaryStatistics();
        boolean hasStep = engine.settings().stream()
                .anyMatch(setting -> setting.key().equals(STEP) && setting.kind() == Setting.Kind.TIME);
        if (!hasStep || chosen.has(STEP) || sizes.getMax() > WIDEST_SIZE_RATIO * sizes.getMin()) {
            return chosen;
        }
        GrainUnits median = new GrainUnits(Medians.of(grains.stream().mapToDouble(piece -> piece.size.diameterM())));
        return chosen.with(STEP, FIXED_STEP * median.seconds());
    }
}
