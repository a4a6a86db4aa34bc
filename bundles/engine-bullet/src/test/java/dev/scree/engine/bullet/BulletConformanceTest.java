package dev.scree.engine.bullet;

import dev.scree.api.engine.Engine;
import dev.scree.testkit.EngineConformance;

class BulletConformanceTest extends EngineConformance {
    private final BulletEngine engine = new BulletEngine();

    @Override
    protected Engine engine() {
        return engine;
    }
}
