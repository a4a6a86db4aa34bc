package dev.scree.engine.mujoco;

import dev.scree.api.engine.Engine;
import dev.scree.testkit.EngineConformance;

class MujocoConformanceTest extends EngineConformance {
    private final Engine engine = new MujocoEngine();

    @Override
    protected Engine engine() {
        return engine;
    }
}
