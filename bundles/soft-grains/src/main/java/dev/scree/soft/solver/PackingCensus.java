package dev.scree.soft.solver;

import dev.scree.api.math.Vec3;
import dev.scree.api.soft.Measures;
import dev.scree.api.soft.SoftBody;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Measures a packing. */
final class PackingCensus implements NodeContacts.Visitor {
    private final Nodes nodes;
    private final List<Vec3> middles;
    private final Set<Long> touchingBodies = new HashSet<>();
    private int contacts;
    private double virial;

    private PackingCensus(Nodes nodes) {
        this.nodes = nodes;
        middles =
                IntStream.range(0, nodes.bodies.size()).mapToObj(nodes::middle).toList();
    }

    static Measures of(Assembly assembly) {
        assembly.evaluate(0);
        PackingCensus census = new PackingCensus(assembly.nodes);
        assembly.contacts.visit(census);
        double volume = assembly.box().volumeM3();
        double virial = census.virial + assembly.walls().virial(census.middles);
        return new Measures(
                assembly.phi(),
                enclosed(assembly) / volume,
                virial / (assembly.box().dimensions() * volume),
                census.contacts,
                2.0 * census.touchingBodies.size() / census.middles.size(),
                assembly.contactEnergy(),
                assembly.bondEnergy(),
                assembly.motion.kineticEnergy());
    }

    private static double enclosed(Assembly assembly) {
        List<SoftBody> bodies = assembly.nodes.bodies;
        SurfaceGeometry surface = assembly.skin.surface;
        surface.survey();
        return IntStream.range(0, bodies.size())
                .mapToDouble(body -> bodies.get(body).mesh().elements().isEmpty()
                        ? bodies.get(body).shape().volumeM3()
                        : surface.contents[body])
                .sum();
    }

    @Override
    public void touch(int one, int other, Vec3 separation, double forcePerMeter) {
        int first = nodes.bodyOf[one];
        int second = nodes.bodyOf[other];
        contacts++;
        touchingBodies.add((long) Math.min(first, second) * middles.size() + Math.max(first, second));
        Vec3 betweenMiddles = separation.minus(arm(one)).plus(arm(other));
        virial += forcePerMeter * separation.dot(betweenMiddles);
    }

    private Vec3 arm(int node) {
        return nodes.position(node).minus(middles.get(nodes.bodyOf[node]));
    }
}
