package dev.scree.acceptance;

import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.WorkingScale;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Scene;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A real engine behind a faulty or a poorer adapter. */
record AlteredEngine(Engine real, UnaryOperator<Scene> fault, Set<Capability> capabilities) implements Engine {
    static Engine changingScenes(Engine real, UnaryOperator<Scene> fault) {
        return new AlteredEngine(real, fault, real.capabilities());
    }

    static Engine changingBodies(Engine real, UnaryOperator<Body> fault) {
        return changingScenes(real, scene -> scene.toBuilder()
                .bodies(scene.bodies().stream()
                        .map(body -> body.motion() == Body.Motion.DYNAMIC ? fault.apply(body) : body)
                        .toList())
                .build());
    }

    static Engine changingColliders(Engine real, UnaryOperator<Collider> fault) {
        return changingBodies(real, body -> body.toBuilder()
                .colliders(body.colliders().stream().map(fault).toList())
                .build());
    }

    static Engine without(Engine real, Capability... lacking) {
        Set<Capability> left = EnumSet.copyOf(real.capabilities());
        left.removeAll(List.of(lacking));
        return new AlteredEngine(real, UnaryOperator.identity(), left);
    }

    @Override
    public String id() {
        return "altered";
    }

    @Override
    public String version() {
        return real.version();
    }

    @Override
    public WorkingScale workingScale() {
        return real.workingScale();
    }

    @Override
    public Simulation open(Scene scene, EngineSetup setup) {
        return real.open(fault.apply(scene), setup);
    }
}
