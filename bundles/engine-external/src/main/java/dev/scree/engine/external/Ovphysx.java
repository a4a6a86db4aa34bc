package dev.scree.engine.external;

import dev.scree.api.engine.Capability;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.export.StagedScene;
import dev.scree.support.scene.Substitutions;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Omniverse PhysX, the physics of Isaac Sim. */
final class Ovphysx implements Program {
    private static final double OWN_STEP_S = 1.0 / 60;

    @Override
    public String id() {
        return "ovphysx";
    }

    @Override
    public List<String> packages() {
        return List.of("ovphysx", "physx-usd-schemas", "newton-usd-schemas");
    }

    @Override
    public String pythonNeeded() {
        return "Python 3.10 or later";
    }

    @Override
    public Set<Capability> capabilities() {
        return EnumSet.complementOf(EnumSet.of(Capability.ROLLING_RESISTANCE, Capability.CCD, Capability.DEFORMABLE));
    }

    @Override
    public Optional<String> layer() {
        return Optional.of("physx");
    }

    @Override
    public Launch launch(StagedScene staged, SimulationOptions options, Substitutions notes) {
        return Launch.inFileUnits(staged, options, OWN_STEP_S, Map.of());
    }
}
