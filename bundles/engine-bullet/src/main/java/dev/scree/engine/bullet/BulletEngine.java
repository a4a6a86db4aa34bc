package dev.scree.engine.bullet;

import dev.scree.api.Setting;
import dev.scree.api.UncheckableException;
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
import dev.scree.support.stock.BulletStock;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/** Bullet's rigid bodies and sequential impulse solver, on the calling thread. */
@Component
public final class BulletEngine implements Engine {
    /** Bullet's broad phase pads bounds by fixed lengths that suit bodies of about this size. */
    private static final WorkingScale SCALE = new WorkingScale(1, 1);

    private final OpenSimulations simulations = new OpenSimulations("Bullet");

    @Override
    public String id() {
        return "bullet";
    }

    @Override
    public String version() {
        return BulletLibrary.VERSION;
    }

    @Override
    public Optional<String> unavailableReason() {
        return BulletLibrary.failure();
    }

    @Override
    public Set<Capability> capabilities() {
        return EnumSet.of(
                Capability.SPHERE,
                Capability.BOX,
                Capability.CAPSULE,
                Capability.CYLINDER,
                Capability.CONE,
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
                Capability.ROLLING_RESISTANCE,
                Capability.CCD,
                Capability.ARTICULATION);
    }

    @Override
    public WorkingScale workingScale() {
        return SCALE;
    }

    @Override
    public GrainCost grainCost() {
        return new GrainCost(2.8e-4, 8e-4);
    }

    @Override
    public Optional<StockModel> stockModel() {
        return Optional.of(new BulletStock());
    }

    @Override
    public List<Setting> settings() {
        return BulletSettings.DECLARED;
    }

    @Override
    public Simulation open(Scene scene, EngineSetup setup) {
        unavailableReason().ifPresent(reason -> {
            throw new UncheckableException(reason);
        });
        if (setup.tuning().isUnmodified()) {
            BulletSettings.refuseWhatPyBulletLacks(setup.settings());
            return simulations.open(scene, () -> PyBulletWorld.open(scene, setup));
        }
        StepRule steps = new StepRule(scene, setup, 1);
        BulletSettings settings = BulletSettings.of(scene, setup, steps);
        return simulations.open(scene, () -> new SteppedSimulation(scene, steps, BulletWorld.build(scene, settings)));
    }

    /** Ends the simulations that are still open. */
    @Deactivate
    public void deactivate() {
        simulations.endAll();
    }
}
