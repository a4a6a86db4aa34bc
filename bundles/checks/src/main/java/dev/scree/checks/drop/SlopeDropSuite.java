package dev.scree.checks.drop;

import dev.scree.api.check.CheckSuite;
import org.osgi.service.component.annotations.Component;

/** Shows that an asset's collider holds on an incline and passes on sideways force. */
@Component(service = CheckSuite.class)
public final class SlopeDropSuite extends DropSuite {
    public SlopeDropSuite() {
        super(SlopeDrop.THRESHOLDS);
    }

    @Override
    public String id() {
        return "slope-drop";
    }

    @Override
    public String summary() {
        return "Drops the asset on a slope; it must touch, slide down, and stay on the ramp and the floor.";
    }

    @Override
    Drop drop(Specimen specimen, DropLimits rig) {
        return new SlopeDrop(specimen, rig);
    }
}
