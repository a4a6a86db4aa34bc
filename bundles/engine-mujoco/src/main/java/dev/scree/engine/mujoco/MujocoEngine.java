package dev.scree.engine.mujoco;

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
import dev.scree.mujoco.MujocoBinding;
import dev.scree.support.adapter.OpenSimulations;
import dev.scree.support.mjcf.MjcfModel;
import dev.scree.support.mjcf.MujocoParameters;
import dev.scree.support.mjcf.MujocoSettings;
import dev.scree.support.stock.MujocoStock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/** MuJoCo as an engine. Each simulation has a model and a state of its own, so any number can run at once. */
@Component
public final class MujocoEngine implements Engine {

    /** Keeps a pack's smallest grain well above MuJoCo's fixed floor of 1e-15 on masses, inertias and areas. */
    private static final WorkingScale WORKING_SCALE = new WorkingScale(0.1, 1);

    private final OpenSimulations simulations = new OpenSimulations("MuJoCo");

    @Override
    public String id() {
        return "mujoco";
    }

    @Override
    public String version() {
        return MujocoBinding.VERSION;
    }

    @Override
    public Optional<String> unavailableReason() {
        return MujocoLibrary.failure();
    }

    @Override
    public Set<Capability> capabilities() {
        return MjcfModel.CAPABILITIES;
    }

    @Override
    public WorkingScale workingScale() {
        return WORKING_SCALE;
    }

    @Override
    public GrainCost grainCost() {
        return new GrainCost(7e-4, 1.2e-3);
    }

    @Override
    public Optional<StockModel> stockModel() {
        return Optional.of(new MujocoStock());
    }

    @Override
    public List<Setting> settings() {
        return MujocoSettings.ALL;
    }

    @Override
    public Simulation open(Scene scene, EngineSetup setup) {
        unavailableReason().ifPresent(reason -> {
            throw new UncheckableException(reason);
        });
        return simulations.open(
                scene,
                () -> scene.engineModel().isPresent()
                        ? MujocoSimulation.own(scene, setup)
                        : setup.tuning().isUnmodified()
                                ? MujocoSimulation.stock(scene, setup)
                                : MujocoSimulation.staged(scene, new MujocoParameters(scene, setup)));
    }

    /** Ends the simulations that are still open. */
    @Deactivate
    public void deactivate() {
        simulations.endAll();
    }
}
