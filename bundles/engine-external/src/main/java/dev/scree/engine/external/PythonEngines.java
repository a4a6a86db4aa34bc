package dev.scree.engine.external;

import dev.scree.api.engine.Engine;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;

/** The engine of each program, as a service. */
public final class PythonEngines {
    private PythonEngines() {}

    @Component(service = Engine.class)
    public static final class BlenderEngine extends PythonEngine {
        @Activate
        public BlenderEngine(BundleContext context) {
            super(new Blender(), context);
        }
    }

    @Component(service = Engine.class)
    public static final class NewtonEngine extends PythonEngine {
        @Activate
        public NewtonEngine(BundleContext context) {
            super(new Newton(), context);
        }
    }

    @Component(service = Engine.class)
    public static final class OvphysxEngine extends PythonEngine {
        @Activate
        public OvphysxEngine(BundleContext context) {
            super(new Ovphysx(), context);
        }
    }
}
