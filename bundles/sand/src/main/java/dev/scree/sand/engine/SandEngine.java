package dev.scree.sand.engine;

import dev.scree.api.Setting;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.GrainCost;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.WorkingScale;
import dev.scree.api.scene.Scene;
import dev.scree.files.Numbers;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Soft spheres by Hertz and Mindlin's law, on the calling thread. */
@Component
public final class SandEngine implements Engine {
    static final String OVERLAP = "overlap";
    static final double USUAL_OVERLAP = 0.1;

    public SandEngine() {}

    @Override
    public String id() {
        return "sand";
    }

    /** Of the solver: it changes when the same scene would move differently. */
    @Override
    public String version() {
        return "1.0";
    }

    @Override
    public Set<Capability> capabilities() {
        return EnumSet.of(
                Capability.SPHERE,
                Capability.PLANE,
                Capability.KINEMATIC,
                Capability.RESTITUTION,
                Capability.ROLLING_RESISTANCE);
    }

    @Override
    public WorkingScale workingScale() {
        return WorkingScale.ANY;
    }

    @Override
    public GrainCost grainCost() {
        return new GrainCost(2e-4, 2e-4);
    }

    @Override
    public List<Setting> settings() {
        return List.of(Setting.builder(
                        OVERLAP,
                        Setting.Kind.NUMBER,
                        "How far two spheres overlap in the hardest impact, over their radius. Half as much takes twice the steps.")
                .defaultText(Numbers.brief(USUAL_OVERLAP))
                .minimum(1e-4)
                .maximum(0.3)
                .build());
    }

    @Override
    public Simulation open(Scene scene, EngineSetup setup) {
        return new SphereSimulation(scene, setup);
    }
}
