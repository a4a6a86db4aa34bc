package dev.scree.example.ode4j;

import dev.scree.api.Setting;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.WorkingScale;
import dev.scree.api.scene.Scene;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.ode4j.ode.OdeHelper;
import org.osgi.service.component.annotations.Component;

/** ode4j, the Java port of the Open Dynamics Engine, without its joints and meshes. */
@Component
public final class Ode4jEngine implements Engine {
    static final Setting STEP = Setting.builder(
                    "step", Setting.Kind.TIME, "The longest step; a long one lets bodies sink on impact.")
            .defaultText("0.03 x thickness / impact speed")
            .build();
    static final Setting ITERATIONS = Setting.builder(
                    "iterations", Setting.Kind.COUNT, "Solver passes in a step; too few leave stacks jittering.")
            .defaultText("20")
            .minimum(1)
            .maximum(10_000)
            .build();

    static {
        OdeHelper.initODE2(0);
    }

    @Override
    public String id() {
        return "ode4j";
    }

    @Override
    public String version() {
        return OdeHelper.getVersion();
    }

    @Override
    public Set<Capability> capabilities() {
        return EnumSet.of(
                Capability.SPHERE,
                Capability.BOX,
                Capability.CAPSULE,
                Capability.CYLINDER,
                Capability.PLANE,
                Capability.HULL,
                Capability.COMPOUND,
                Capability.KINEMATIC,
                Capability.COLLISION_FILTER,
                Capability.RESTITUTION,
                Capability.ROLLING_RESISTANCE);
    }

    /** ODE's fixed tolerances suit bodies of about 1 m and 1 kg. */
    @Override
    public WorkingScale workingScale() {
        return new WorkingScale(1, 1);
    }

    @Override
    public List<Setting> settings() {
        return List.of(STEP, ITERATIONS);
    }

    @Override
    public Simulation open(Scene scene, EngineSetup setup) {
        return new Ode4jSimulation(scene, setup);
    }
}
