package dev.scree.soft.output;

import dev.scree.api.math.Vec3;
import dev.scree.api.soft.Measures;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftSimulation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A recorded state. */
public record Frame(Packing packing, Measures measures, List<Vec3> forcesN) {
    public static Frame of(SoftSimulation simulation) {
        double[] forces = simulation.forcesN();
        return new Frame(
                simulation.packing(),
                simulation.measure(),
                IntStream.range(0, forces.length / 3)
                        .mapToObj(node -> Vec3.from(forces, 3 * node))
                        .toList());
    }

    /** The measures under their names in every output. */
    public Map<String, Double> figures() {
        Map<String, Double> figures = new LinkedHashMap<>();
        figures.put("phi", measures.phi());
        figures.put("enclosedPhi", measures.enclosedPhi());
        figures.put("pressure", measures.pressurePa());
        figures.put("contactNumber", measures.contactNumber());
        figures.put("contactEnergyJ", measures.contactEnergyJ());
        figures.put("bondEnergyJ", measures.bondEnergyJ());
        figures.put("kineticEnergyJ", measures.kineticEnergyJ());
        return figures;
    }
}
