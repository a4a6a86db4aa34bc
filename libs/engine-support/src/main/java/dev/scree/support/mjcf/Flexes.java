package dev.scree.support.mjcf;

import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.DeformableBody;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.TetMesh;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes deformable bodies as flexes. Each node is a body of its own, and they follow all the rigid ones. */
final class Flexes {
    /** MuJoCo's loading time grows with the square of the bodies, and a step's cost faster than the nodes. */
    private static final int MOST_NODES = 5000;

    /** The step and the damping, in the time that sound takes to cross a body. */
    private static final double STEP = 0.15;

    private static final double DAMPING = 0.5;

    /** A contact is as soft as its one node is light, so it must be firm to stop the whole body. */
    private static final double IMPEDANCE = 0.99;

    /** The skin around a flex that collides, as a share of its size. */
    private static final double RADIUS = 0.002;

    private Flexes() {}

    /** The longest step that resolves an impact of each deformable body; infinite without one. */
    static double longestStep(Scene scene) {
        return scene.deformables().stream()
                .mapToDouble(body -> STEP * crossingSeconds(body))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    static void write(Scene scene, MjcfElement root, MjcfElement world, Set<String> substitutions) {
        if (scene.nodeCount() > MOST_NODES) {
            throw new EngineException(
                    EngineException.Kind.REFUSED,
                    "the deformable bodies have " + scene.nodeCount() + " nodes and MuJoCo takes " + MOST_NODES
                            + "; use fewer bodies or coarser meshes");
        }
        int firstNode = 0;
        for (DeformableBody body : scene.deformables()) {
            MjcfElement flex = root.add("deformable")
                    .add("flex")
                    .set("name", "flex" + firstNode)
                    .set("dim", 3)
                    .numbers("radius", RADIUS * sizeM(body))
                    .set("body", writeNodes(body, firstNode, world))
                    .numbers("vertex", new double[3 * body.mesh().nodeCount()])
                    .set(
                            "element",
                            Arrays.stream(body.mesh().tetrahedra())
                                    .mapToObj(Integer::toString)
                                    .collect(Collectors.joining(" ")));
            writeBehaviour(body, friction(body, scene, substitutions), flex);
            firstNode += body.mesh().nodeCount();

            if (scene.bodies().stream().anyMatch(other -> other.motion() != Body.Motion.STATIC)) {
                substitutions.add(
                        "Beside a deformable body, rigid ones take the larger of two frictions, as is MuJoCo's own way.");
            }
            substitutions.add(
                    "A deformable body is a Saint Venant-Kirchhoff solid that passes through itself. Its elasticity damping is replaced by a viscosity of its stiffness times "
                            + DAMPING + " of the time that sound takes to cross it.");
        }
    }

    /** Gives each node a quarter of the mass of its tetrahedra, and returns the nodes' names. */
    private static String writeNodes(DeformableBody body, int firstNode, MjcfElement world) {
        TetMesh mesh = body.mesh();
        double density = body.massKg() / mesh.volume();
        double[] massesKg = new double[mesh.nodeCount()];
        int[] corners = mesh.tetrahedra();
        for (int at = 0; at < corners.length; at++) {
            massesKg[corners[at]] += density * mesh.volume(at / 4) / 4;
        }
        StringJoiner names = new StringJoiner(" ");
        for (int node = 0; node < massesKg.length; node++) {
            String name = "node" + (firstNode + node);
            names.add(name);
            MjcfElement element = world.add("body").set("name", name).vector("pos", mesh.node(node));
            // A node never turns, but MuJoCo wants an inertia.
            element.add("inertial")
                    .vector("pos", Vec3.ZERO)
                    .numbers("mass", massesKg[node])
                    .numbers("diaginertia", 1, 1, 1);
            for (Vec3 axis : List.of(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z)) {
                element.add("joint").set("type", "slide").vector("axis", axis);
            }
        }
        return names.toString();
    }

    private static void writeBehaviour(DeformableBody body, double friction, MjcfElement flex) {
        // MuJoCo counts Lame's first parameter twice. These two values halve it, and keep the shear modulus.
        double poisson = body.elasticity().poissonRatio();
        double halved = poisson / (2 * (1 - poisson));
        flex.add("elasticity")
                .numbers("young", body.elasticity().youngsModulusPa() * (1 + halved) / (1 + poisson))
                .numbers("poisson", halved)
                .numbers("damping", DAMPING * crossingSeconds(body));
        flex.add("contact")
                .set("selfcollide", "none")
                .set("internal", false)
                .set("priority", 1)
                .set("condim", friction > 0 ? 3 : 1)
                .numbers("friction", friction, 0, 0)
                .numbers("solref", 2 * STEP * crossingSeconds(body), 1)
                .numbers("solimp", IMPEDANCE, IMPEDANCE, RADIUS * sizeM(body));
    }

    /** A flex has one coefficient for all that it touches. */
    private static double friction(DeformableBody body, Scene scene, Set<String> substitutions) {
        DoubleSummaryStatistics pairs = scene.bodies().stream()
                .flatMap(other -> other.colliders().stream())
                .mapToDouble(
                        collider -> body.material().against(collider.material()).dynamicFriction())
                .summaryStatistics();
        if (pairs.getMax() > pairs.getMin()) {
            substitutions.add("A deformable body has one friction against everything: the mean over the colliders.");
        }
        return pairs.getCount() > 0 ? pairs.getAverage() : body.material().dynamicFriction();
    }

    private static double crossingSeconds(DeformableBody body) {
        return sizeM(body) / body.waveSpeedMps();
    }

    private static double sizeM(DeformableBody body) {
        return Math.cbrt(body.mesh().volume());
    }
}
