package dev.scree.api.soft;

import org.osgi.annotation.versioning.ProviderType;

/** Sets packings in motion. */
@ProviderType
public interface SoftSimulator {
    SoftSimulation open(Packing packing);
}
