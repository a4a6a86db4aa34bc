package dev.scree.engine.external;

import dev.scree.api.Setting;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.export.StagedScene;
import dev.scree.api.export.UnitScale;
import dev.scree.api.math.Pose;
import dev.scree.support.adapter.StepRule;
import dev.scree.support.scene.Substitutions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What sets one simulator apart from the others. Its script is the resource {@code run_ID.py}. */
interface Program {
    String id();

    /** Those of PyPI that it needs, its own first. */
    List<String> packages();

    /** Which Python they need, for a sentence. */
    String pythonNeeded();

    Set<Capability> capabilities();

    /** Beside {@code python} and {@code step}. */
    default List<Setting> settings() {
        return List.of();
    }

    /** The export format whose layer holds its settings. */
    Optional<String> layer();

    /**
     * Says how a staged scene is to be run.
     *
     * @throws UncheckableException if the program cannot run it
     */
    Launch launch(StagedScene staged, SimulationOptions options, Substitutions notes);

    /**
     * How a program is to run a scene.
     *
     * @param toScene from the program's axes and origin, in m
     * @param units what real quantities are multiplied by in the program
     * @param stepSeconds on the program's clock
     * @param request what its script is told beside the file, the bodies and the step
     */
    record Launch(Pose toScene, UnitScale units, double stepSeconds, Map<String, Object> request) {
        /** For a program that keeps the file's axes and numbers, and takes the step of its layer. */
        static Launch inFileUnits(
                StagedScene staged, SimulationOptions options, double ownStep, Map<String, Object> request) {
            double step = staged.settings().get(StepRule.STEP.key()) instanceof Number stated
                    ? stated.doubleValue()
                    : options.engineSettings().number(StepRule.STEP.key(), ownStep);
            return new Launch(staged.fileToScene(), staged.units(), step, request);
        }
    }
}
