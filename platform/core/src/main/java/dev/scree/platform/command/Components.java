package dev.scree.platform.command;

import dev.scree.api.command.Command;
import dev.scree.platform.spi.Faults;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;

/** Says why Declarative Services components are not running. */
public final class Components {
    private final ServiceComponentRuntime runtime;

    public Components(BundleContext context) {
        ServiceReference<ServiceComponentRuntime> reference =
                context.getServiceReference(ServiceComponentRuntime.class);
        runtime = context.getService(reference);
    }

    /** A phrase for each of the bundle's components that cannot run. */
    public List<String> faultsOf(Bundle bundle) {
        return runtime.getComponentDescriptionDTOs(bundle).stream()
                .flatMap(component -> fault(component).stream())
                .toList();
    }

    Optional<String> faultOfCommand(String name) {
        return runtime.getComponentDescriptionDTOs().stream()
                .filter(component -> name.equals(component.properties.get(Command.NAME)))
                .flatMap(component -> fault(component).stream())
                .findFirst();
    }

    private Optional<String> fault(ComponentDescriptionDTO component) {
        for (ComponentConfigurationDTO state : runtime.getComponentConfigurationDTOs(component)) {
            if (state.state == ComponentConfigurationDTO.UNSATISFIED_REFERENCE) {
                return Optional.of(component.name + " lacks the service " + missing(component, state));
            }
            if (state.state == ComponentConfigurationDTO.FAILED_ACTIVATION) {
                return Optional.of(component.name + " failed (" + lastCause(String.valueOf(state.failure)) + ")");
            }
        }
        return Optional.empty();
    }

    private static String missing(ComponentDescriptionDTO component, ComponentConfigurationDTO state) {
        List<String> names = Stream.of(state.unsatisfiedReferences)
                .map(reference -> reference.name)
                .toList();
        return Stream.of(component.references)
                .filter(reference -> names.contains(reference.name))
                .map(reference -> reference.interfaceName)
                .collect(Collectors.joining(" and "));
    }

    private static String lastCause(String trace) {
        String marker = "Caused by: ";
        int cause = trace.lastIndexOf(marker);
        return Faults.oneLine(trace.substring(cause < 0 ? 0 : cause + marker.length())
                .lines()
                .findFirst()
                .orElse(""));
    }
}
