package dev.scree.support.adapter;

import dev.scree.api.UncheckableException;
import dev.scree.api.engine.Simulation;
import java.util.Optional;

/** Both ends of {@link Simulation#feature}. */
public final class Features {
    private Features() {}

    /** Refuses an engine that lacks it. */
    public static <T> T required(Simulation simulation, Class<T> type) {
        return simulation
                .feature(type)
                .orElseThrow(() -> new UncheckableException("The engine lacks a capability: the feature "
                        + type.getSimpleName() + ". Use another engine."));
    }

    /** The holder, if it implements the type. */
    public static <T> Optional<T> of(Object holder, Class<T> type) {
        return type.isInterface() && type.isInstance(holder) ? Optional.of(type.cast(holder)) : Optional.empty();
    }
}
