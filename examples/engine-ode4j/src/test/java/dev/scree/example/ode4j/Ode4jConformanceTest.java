package dev.scree.example.ode4j;

import dev.scree.api.engine.Engine;
import dev.scree.testkit.EngineConformance;

class Ode4jConformanceTest extends EngineConformance {
    @Override
    protected Engine engine() {
        return new Ode4jEngine();
    }
}
