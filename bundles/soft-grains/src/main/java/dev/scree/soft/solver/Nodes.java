package dev.scree.soft.solver;

import dev.scree.api.math.Vec3;
import dev.scree.api.soft.BodyMesh;
import dev.scree.api.soft.BodyShape;
import dev.scree.api.soft.SoftBody;
import dev.scree.api.soft.SoftMaterial;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The nodes of all bodies, body after body. An offset is three times a node's number. */
final class Nodes {
    final List<SoftBody> bodies;
    final int count;
    final double[] positions;
    final double[] velocities;
    final double[] forces;
    final double[] radii;
    final int[] bodyOf;
    private final int[] firsts;

    /** Starts with each body at the origin, in its rest shape. */
    Nodes(List<SoftBody> bodies) {
        this.bodies = bodies;
        firsts = starts(bodies, body -> body.shape().nodes().size());
        count = firsts[bodies.size()];
        positions = new double[3 * count];
        velocities = new double[3 * count];
        forces = new double[3 * count];
        radii = new double[count];
        bodyOf = new int[count];
        for (int body = 0; body < bodies.size(); body++) {
            int node = firsts[body];
            for (BodyShape.Node member : bodies.get(body).shape().nodes()) {
                put(positions, node, member.centerM());
                radii[node] = member.radiusM();
                bodyOf[node++] = body;
            }
        }
    }

    /** Where each body's items start, and last how many there are. */
    static int[] starts(List<SoftBody> bodies, ToIntFunction<SoftBody> items) {
        int[] starts = new int[bodies.size() + 1];
        for (int body = 0; body < bodies.size(); body++) {
            starts[body + 1] = starts[body] + items.applyAsInt(bodies.get(body));
        }
        return starts;
    }

    static void put(double[] vectors, int index, Vec3 value) {
        vectors[3 * index] = value.x();
        vectors[3 * index + 1] = value.y();
        vectors[3 * index + 2] = value.z();
    }

    static void add(double[] vectors, int offset, double x, double y, double z) {
        vectors[offset] += x;
        vectors[offset + 1] += y;
        vectors[offset + 2] += z;
    }

    int first(int body) {
        return firsts[body];
    }

    int end(int body) {
        return firsts[body + 1];
    }

    SoftMaterial material(int body) {
        return bodies.get(body).material();
    }

    Vec3 position(int node) {
        return Vec3.from(positions, 3 * node);
    }

    /** The mean of a body's nodes. */
    Vec3 middle(int body) {
        Vec3 sum = Vec3.ZERO;
        for (int node = first(body); node < end(body); node++) {
            sum = sum.plus(position(node));
        }
        return sum.times(1.0 / (end(body) - first(body)));
    }

    /** The offsets of the nodes that each body's mesh lists. */
    int[] offsets(Function<BodyMesh, List<Integer>> listed) {
        return IntStream.range(0, bodies.size())
                .flatMap(body ->
                        listed.apply(bodies.get(body).mesh()).stream().mapToInt(node -> 3 * (firsts[body] + node)))
                .toArray();
    }

    /** How far a body's rest values follow its shape in a step, from 0 to 1. */
    double plasticShare(int body, double dt) {
        return Math.min(1, dt / material(body).relaxationSeconds());
    }

    int[] bodiesWith(SoftMaterial.Plasticity plasticity) {
        return IntStream.range(0, bodies.size())
                .filter(body -> material(body).plasticity() == plasticity)
                .toArray();
    }
}
