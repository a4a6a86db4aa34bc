package dev.scree.platform.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.felix.service.command.CommandProcessor;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;

/** The services through which Gogo learns of commands, kept so that they can be withdrawn. */
final class Registrations implements AutoCloseable {
    private final BundleContext context;
    private final List<ServiceRegistration<?>> all = new ArrayList<>();

    Registrations(BundleContext context) {
        this.context = context;
    }

    /** Offers {@code scope:name} for each name. The target is a Gogo function, or has a public method for each. */
    synchronized void addCommands(String scope, Object target, String... names) {
        Map<String, Object> properties =
                Map.of(CommandProcessor.COMMAND_SCOPE, scope, CommandProcessor.COMMAND_FUNCTION, names);
        all.add(context.registerService(Object.class, target, FrameworkUtil.asDictionary(properties)));
    }

    synchronized <T> void addService(Class<T> type, T service) {
        all.add(context.registerService(type, service, null));
    }

    @Override
    public synchronized void close() {
        all.forEach(ServiceRegistration::unregister);
        all.clear();
    }
}
