package dev.scree.checks.drop;

import dev.scree.api.check.CheckSuite;
import org.osgi.service.component.annotations.Component;

/** Shows that an asset lands, stays above the floor and settles. */
@Component(service = CheckSuite.class)
public final class GroundDropSuite extends DropSuite {
    public GroundDropSuite() {
        super(GroundDrop.THRESHOLDS);
    }

    @Override
    public String id() {
        return "ground-drop";
    }

    @Override
    public String summary() {
        return "Drops the asset on the floor; it must land, stay above it, and come to rest.";
    }

    @Override
    Drop drop(Specimen specimen, DropLimits rig) {
        return new GroundDrop(specimen, rig);
    }
}
