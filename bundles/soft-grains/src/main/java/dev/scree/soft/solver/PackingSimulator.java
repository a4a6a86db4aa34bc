package dev.scree.soft.solver;

import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftSimulation;
import dev.scree.api.soft.SoftSimulator;
import org.osgi.service.component.annotations.Component;

/** Simulates packings on the calling thread, in double precision. */
@Component
public final class PackingSimulator implements SoftSimulator {
    @Override
    public SoftSimulation open(Packing packing) {
        return new RunningPacking(packing);
    }
}
