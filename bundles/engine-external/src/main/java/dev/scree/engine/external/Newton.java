package dev.scree.engine.external;

import dev.scree.api.UncheckableException;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.export.StagedScene;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.CombineMode;
import dev.scree.support.scene.SceneMeasure;
import dev.scree.support.scene.Substitutions;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The Newton engine, with its solver Steel. */
final class Newton implements Program {
    private static final double OWN_STEP_S = 0.001;

    @Override
    public String id() {
        return "newton";
    }

    @Override
    public List<String> packages() {
        return List.of("newton", "newton-usd-schemas", "usd-core", "scipy", "coacd");
    }

    @Override
    public String pythonNeeded() {
        return "Python 3.10 or later";
    }

    @Override
    public Set<Capability> capabilities() {
        return EnumSet.complementOf(EnumSet.of(
                Capability.ROLLING_RESISTANCE,
                Capability.CCD,
                Capability.DEFORMABLE,
                Capability.SWING_LIMIT,
                Capability.BODY_DAMPING));
    }

    @Override
    public Optional<String> layer() {
        return Optional.of("newton");
    }

    @Override
    public Launch launch(StagedScene staged, SimulationOptions options, Substitutions notes) {
        if (Stream.concat(options.frictionCombine().stream(), options.restitutionCombine().stream())
                .anyMatch(mode -> mode != CombineMode.AVERAGE)) {
            throw new UncheckableException("newton combines materials only by their average. Use another engine.");
        }
        staged.scene().bodies().stream()
                .flatMap(body -> body.colliders().stream())
                .filter(collider -> collider.material().frictionCombine() != CombineMode.AVERAGE
                        || collider.material().restitutionCombine() != CombineMode.AVERAGE)
                .forEach(collider ->
                        notes.add("Newton averages two materials, whatever rule they state.", collider.path()));
        if (SceneMeasure.typicalMaterial(staged.scene()).rollingResistanceM() > 0) {
            notes.add("On a CPU, Newton's solver Steel has no rolling resistance.");
        }
        Map<String, Object> solver = new TreeMap<>();
        if (options.tuning() != Tuning.AS_AUTHORED) {
            solver.put("enable_joint_limits", true);
            solver.put("enable_joint_velocity_limits", true);
            solver.put("drive_mode", "rows");
            if (staged.scene().bodies().stream().anyMatch(Body::conveys)) {
                // Anchors of friction stay behind on a belt, and hold its load back.
                solver.put("friction_anchor_beta", 0);
            }
        }
        return Launch.inFileUnits(staged, options, OWN_STEP_S, Map.of("solver", solver));
    }
}
