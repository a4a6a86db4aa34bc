package dev.scree.soft.solver;

import dev.scree.api.soft.SoftMaterial;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The energies of the surfaces: measure, tension, content and bending. */
final class Skin {
    final SurfaceGeometry surface;
    final double[] restAngles;
    private final double[] restMeasures;
    private final double[] restContents;
    private final double[] measureStiffness;
    private final double[] contentStiffness;
    private final double[] hingeStiffness;
    private final double[] tensions;
    private final double[] byMeasure;
    private final double[] byContent;
    private final double[] byAngle;
    private final int[] firstHinges;
    private final int[] plasticBodies;

    /** Takes the nodes' present positions as the rest shape. */
    Skin(Nodes nodes, int dimensions) {
        surface = dimensions == 2 ? new Rings(nodes) : new Shells(nodes);
        surface.survey();
        restMeasures = surface.measures.clone();
        restContents = surface.contents.clone();
        restAngles = surface.angles.clone();
        IntFunction<SoftMaterial> ofElement = element -> nodes.material(surface.bodyOfElement[element]);
        measureStiffness =
                each(restMeasures, element -> ofElement.apply(element).measure() / restMeasures[element]);
        tensions = each(restMeasures, element -> ofElement.apply(element).tension());
        contentStiffness = each(
                restContents,
                body -> restContents[body] > 0 ? nodes.material(body).content() / restContents[body] : 0);
        hingeStiffness = each(
                restAngles, hinge -> ofElement.apply(surface.hinges[2 * hinge]).bending() * surface.weight(hinge));
        byMeasure = new double[restMeasures.length];
        byContent = new double[restContents.length];
        byAngle = new double[restAngles.length];
        firstHinges = Nodes.starts(nodes.bodies, body -> body.mesh().hinges().size() / 2);
        plasticBodies = nodes.bodiesWith(SoftMaterial.Plasticity.BENDING);
    }

    private static double[] each(double[] like, IntToDoubleFunction value) {
        return IntStream.range(0, like.length).mapToDouble(value).toArray();
    }

    /** Lets plastic rest angles follow the shape for a time, then adds the forces and returns the energy. */
    double addForces(double dt) {
        surface.survey();
        for (int body : plasticBodies) {
            flow(body, surface.nodes.plasticShare(body, dt));
        }
        double energy = springs(surface.measures, restMeasures, measureStiffness, byMeasure)
                + addTension()
                + springs(surface.contents, restContents, contentStiffness, byContent)
                + springs(surface.angles, restAngles, hingeStiffness, byAngle);
        surface.addForces(byMeasure, byContent, byAngle);
        return energy;
    }

    private void flow(int body, double share) {
        for (int hinge = firstHinges[body]; hinge < firstHinges[body + 1]; hinge++) {
            restAngles[hinge] += share * (surface.angles[hinge] - restAngles[hinge]);
        }
    }

    private double addTension() {
        double energy = 0;
        for (int element = 0; element < tensions.length; element++) {
            byMeasure[element] += tensions[element];
            energy += tensions[element] * surface.measures[element];
        }
        return energy;
    }

    /** Sets the derivatives of a quadratic energy, and returns it. */
    private static double springs(double[] values, double[] rest, double[] stiffness, double[] derivatives) {
        double twiceEnergy = 0;
        for (int index = 0; index < values.length; index++) {
            double excess = values[index] - rest[index];
            double derivative = stiffness[index] * excess;
            derivatives[index] = derivative;
            twiceEnergy += derivative * excess;
        }
        return twiceEnergy / 2;
    }
}
