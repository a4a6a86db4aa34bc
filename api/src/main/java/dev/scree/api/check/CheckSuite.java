package dev.scree.api.check;

import dev.scree.api.Setting;
import dev.scree.api.asset.Asset;
import dev.scree.api.engine.Capability;
import java.util.List;
import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A set of checks. Register one as a service and {@code scree check --suite ID} runs it. A suite knows no engine and no
 * file format, and is called from several threads.
 */
@ConsumerType
public interface CheckSuite {
    /** What users type, in lower case, such as {@code slope-drop}. */
    String id();

    /** One line for help texts. */
    String summary();

    default boolean needsAsset() {
        return true;
    }

    default boolean needsEngine() {
        return true;
    }

    /** What an engine must have to run it at all. Engines without are left out, unless the user asks for them. */
    default Set<Capability> neededCapabilities() {
        return Set.of();
    }

    /** Whether it runs on this asset when the user names no suite. */
    default boolean isDefaultFor(Asset asset) {
        return false;
    }

    /** The thresholds that users may change. */
    default List<Setting> settings() {
        return List.of();
    }

    /** Judges one job. An exception becomes an error result, and an engine's blow-up a failure. */
    Result run(CheckContext context);
}
