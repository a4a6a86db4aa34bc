package dev.scree.engine.bullet;

import dev.scree.api.engine.Engine;
import dev.scree.testkit.NativeEngineConformance;

class BulletConformanceTest extends NativeEngineConformance {
    private final BulletEngine engine = new BulletEngine();

    @Override
    protected Engine engine() {
        return engine;
    }

    @Override
    protected void deactivate() {
        engine.deactivate();
    }
}
