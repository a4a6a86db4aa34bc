package dev.scree.engine.physx;

import dev.scree.api.engine.ConvexDecomposer;
import dev.scree.api.engine.Engine;
import dev.scree.testkit.NativeEngineConformance;
import java.util.List;

class PhysxConformanceTest extends NativeEngineConformance {
    private final PhysxEngine engine = new PhysxEngine();

    @Override
    protected Engine engine() {
        return engine;
    }

    @Override
    protected List<ConvexDecomposer> decomposers() {
        return List.of(new VhacdDecomposer());
    }

    @Override
    protected void deactivate() {
        engine.deactivate();
    }
}
