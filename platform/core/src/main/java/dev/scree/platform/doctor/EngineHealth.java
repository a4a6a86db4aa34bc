package dev.scree.platform.doctor;

import dev.scree.api.engine.Engine;
import dev.scree.platform.spi.Faults;
import java.util.Map;
import java.util.TreeMap;

/**
 * One engine's state.
 *
 * @param reason why it is unavailable, with the fix; empty if it is available
 */
record EngineHealth(String id, String version, String reason) {
    static EngineHealth of(Engine engine) {
        try {
            return new EngineHealth(
                    engine.id(), engine.version(), engine.unavailableReason().orElse(""));
        } catch (RuntimeException | LinkageError fault) {
            return new EngineHealth(engine.id(), "", Faults.cause(fault));
        }
    }

    boolean isAvailable() {
        return reason.isEmpty();
    }

    Map<String, Object> json() {
        return new TreeMap<>(Map.of("id", id, "version", version, "available", isAvailable(), "reason", reason));
    }
}
