package dev.scree.api.bulk;

import java.util.List;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/** How a material behaves in bulk, in one engine. */
@ProviderType
public interface Measurement {
    Repose repose();

    /** The grains' share of the volume of a loose fill, away from its walls, floor and surface. */
    double packingFraction();

    /** Of the same region, dry. */
    double bulkDensityKgM3();

    /** The engine's and the rig's values in force, in real units. */
    Map<String, Object> settings();

    /** What was substituted or approximated. */
    List<String> substitutions();

    /** What makes the figures less sure, such as colliders that are not the grains' own. */
    List<String> warnings();
}
