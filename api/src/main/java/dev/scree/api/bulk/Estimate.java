package dev.scree.api.bulk;

import org.osgi.annotation.versioning.ProviderType;

/** What a request will take. */
@ProviderType
public interface Estimate {
    /** About how many grains are poured. */
    long grains();

    /** The time of one core, to within a factor of about 3. */
    double cpuSeconds();
}
