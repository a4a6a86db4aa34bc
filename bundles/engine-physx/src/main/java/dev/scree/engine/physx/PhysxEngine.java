package dev.scree.engine.physx;

import dev.scree.api.Setting;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.GrainCost;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.StockModel;
import dev.scree.api.engine.WorkingScale;
import dev.scree.api.scene.Scene;
import dev.scree.support.adapter.OpenSimulations;
import dev.scree.support.adapter.StepRule;
import dev.scree.support.adapter.SteppedSimulation;
import dev.scree.support.stock.PhysxStock;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/** NVIDIA PhysX 5, on the calling thread. */
@Component
public final class PhysxEngine implements Engine {
    /** Some of PhysX's contact tolerances are fixed lengths, which at this size are small for the least of grains. */
    private static final WorkingScale SCALE = new WorkingScale(10, 1);

    private final OpenSimulations simulations = new OpenSimulations("PhysX");

    @Override
    public String id() {
        return "physx";
    }

    @Override
    public String version() {
        return PhysxLibrary.VERSION;
    }

    @Override
    public Optional<String> unavailableReason() {
        return PhysxLibrary.failure();
    }

    @Override
    public Set<Capability> capabilities() {
        return EnumSet.of(
                Capability.SPHERE,
                Capability.BOX,
                Capability.CAPSULE,
                Capability.PLANE,
                Capability.HULL,
                Capability.COMPOUND,
                Capability.TRIANGLE_MESH,
                Capability.KINEMATIC,
                Capability.FIXED_JOINT,
                Capability.REVOLUTE_JOINT,
                Capability.PRISMATIC_JOINT,
                Capability.SPHERICAL_JOINT,
                Capability.COLLISION_FILTER,
                Capability.STATIC_FRICTION,
                Capability.RESTITUTION,
                Capability.CCD,
                Capability.ARTICULATION,
                Capability.SWING_LIMIT,
                Capability.ARMATURE,
                Capability.BODY_DAMPING);
    }

    @Override
    public WorkingScale workingScale() {
        return SCALE;
    }

    @Override
    public GrainCost grainCost() {
        return new GrainCost(1.2e-4, 3e-4);
    }

    @Override
    public Optional<StockModel> stockModel() {
        return Optional.of(new PhysxStock());
    }

    @Override
    public List<Setting> settings() {
        return PhysxSettings.DECLARED;
    }

    @Override
    public Map<String, Object> settingsFor(Scene scene, EngineSetup setup) {
        StepRule steps = new StepRule(scene, setup, PhysxSettings.refinementFor(setup.sizing()));
        PhysxSettings settings = PhysxSettings.of(scene, setup, steps);
        Map<String, Object> values = settings.used();
        values.put("longestStep", steps.longestSeconds());
        values.put("frictionOffset", settings.frictionOffset());
        values.put("frictionCorrelation", settings.frictionCorrelation());
        values.put("pushOutSpeed", settings.pushOutSpeed());
        return values;
    }

    @Override
    public Simulation open(Scene scene, EngineSetup setup) {
        PhysxLibrary.require();
        StepRule steps = new StepRule(scene, setup, PhysxSettings.refinementFor(setup.sizing()));
        PhysxSettings settings = PhysxSettings.of(scene, setup, steps);
        Scene built = setup.tuning().isUnmodified()
                ? scene
                : Slabs.added(scene, setup.sizing().thicknessM());
        return simulations.open(scene, () -> new SteppedSimulation(scene, steps, PhysxWorld.build(built, settings)));
    }

    /** Ends the simulations that are still open. */
    @Deactivate
    public void deactivate() {
        simulations.endAll();
    }
}
