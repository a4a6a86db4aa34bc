package dev.scree.engine.mujoco;

import dev.scree.api.engine.Engine;
import dev.scree.testkit.EngineConformance;
import org.junit.jupiter.api.condition.EnabledIf;

@EnabledIf("dev.scree.engine.mujoco.Scenes#wasBuiltWithMujoco")
class MujocoConformanceTest extends EngineConformance {
    private final Engine engine = new MujocoEngine();

    @Override
    protected Engine engine() {
        return engine;
    }
}
