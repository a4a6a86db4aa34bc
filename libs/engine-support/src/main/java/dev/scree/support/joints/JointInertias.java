package dev.scree.support.joints;

import dev.scree.api.engine.Sizing;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.geometry.Solid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;

/** What each joint of an unfolded scene has to move, where the scene starts. */
public final class JointInertias {
    /** How many times the weight that it carries a swinging link may have to bear. */
    private static final double SWING_LOAD = 3;

    private final Scene scene;
    private final Map<Integer, Solid> carried = new HashMap<>();
    private final Map<Integer, Double> felt = new HashMap<>();
    private final Map<Integer, JointTree.Node> nodes = new HashMap<>();
    private final Map<Integer, JointTree.Node> nodesByCoordinate = new HashMap<>();
    private double swayRadps;

    /**
     * One degree of freedom.
     *
     * @param body moves with it, as do all below
     * @param slide the velocity that it gives the point at {@code pivot}
     */
    private record Freedom(int body, Vec3 pivot, Vec3 slide, Vec3 spin, double armature) {
        Vec3 velocityAt(Vec3 point) {
            return slide.plus(spin.cross(point.minus(pivot)));
        }
    }

    public JointInertias(Scene scene) {
        this.scene = scene;
        Forest forest = new Forest(scene);
        for (JointTree tree : forest.jointed()) {
            weigh(tree);
            // What hangs from a fixed root in one place cannot feel what hangs in another.
            Map<Integer, Integer> tops = new HashMap<>();
            Map<Integer, List<Freedom>> groups = new LinkedHashMap<>();
            if (forest.floats(tree)) {
                tops.put(tree.root(), tree.root());
                groups.put(tree.root(), new ArrayList<>(ofRoot(tree.root())));
            }
            for (JointTree.Node node : tree.branches()) {
                int top = tops.getOrDefault(node.inbound().bodyA(), node.body());
                tops.put(node.body(), top);
                groups.computeIfAbsent(top, body -> new ArrayList<>()).addAll(of(node));
            }
            groups.values().stream().filter(group -> !group.isEmpty()).forEach(this::solve);
            tree.branches().forEach(this::sway);
        }
    }

    /** The effort for a unit of acceleration while every other joint is free. It is the least that a drive can meet. */
    public double least(int coordinate) {
        return Objects.requireNonNull(felt.get(node(coordinate).body()));
    }

    /** The same while every other joint is held. */
    public double most(int coordinate) {
        Freedom freedom = of(node(coordinate)).get(0);
        return coupling(freedom, freedom) + freedom.armature;
    }

    /** All that lies beyond the joint, in the world. */
    public Solid carried(int coordinate) {
        return below(node(coordinate).body());
    }

    /** Where the joint is in the world. */
    public Pose frame(int coordinate) {
        return frameOf(node(coordinate));
    }

    /** See {@link Sizing#jointSwayRadps()}. */
    public double swayRadps() {
        return swayRadps;
    }

    private JointTree.Node node(int coordinate) {
        return Objects.requireNonNull(nodesByCoordinate.get(coordinate));
    }

    private Solid below(int body) {
        return Objects.requireNonNull(carried.get(body));
    }

    private Pose frameOf(JointTree.Node node) {
        return scene.bodies().get(node.body()).pose().times(node.inbound().frameB());
    }

    private void weigh(JointTree tree) {
        for (int at = tree.nodes().size() - 1; at >= 0; at--) {
            JointTree.Node node = tree.nodes().get(at);
            if (Kinematics.isDynamic(scene.bodies(), node.body())) {
                Body body = scene.bodies().get(node.body());
                carried.merge(node.body(), Solid.of(body.mass().orElseThrow()).transformed(body.pose()), Solid::plus);
            }
            if (at > 0) {
                nodes.put(node.body(), node);
                node.freedom().ifPresent(only -> nodesByCoordinate.put(node.coordinate(), node));
                carried.merge(node.inbound().bodyA(), below(node.body()), Solid::plus);
            }
        }
    }

    private List<Freedom> ofRoot(int root) {
        Vec3 center = below(root).center();
        return Stream.of(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z)
                .flatMap(axis -> Stream.of(
                        new Freedom(root, center, axis, Vec3.ZERO, 0), new Freedom(root, center, Vec3.ZERO, axis, 0)))
                .toList();
    }

    private List<Freedom> of(JointTree.Node node) {
        Pose frame = frameOf(node);
        if (node.inbound().swivels()) {
            return Stream.of(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z)
                    .map(axis -> new Freedom(
                            node.body(),
                            frame.position(),
                            Vec3.ZERO,
                            frame.rotation().rotate(axis),
                            0))
                    .toList();
        }
        Vec3 axis = frame.rotation().rotate(Vec3.UNIT_X);
        return node.freedom().stream()
                .map(only -> new Freedom(
                        node.body(),
                        frame.position(),
                        only.turns() ? Vec3.ZERO : axis,
                        only.turns() ? axis : Vec3.ZERO,
                        only.armature()))
                .toList();
    }

    /** An entry of the mass matrix, for a freedom and one at or above it. */
    private double coupling(Freedom lower, Freedom upper) {
        Solid moved = below(lower.body);
        return moved.mass() * lower.velocityAt(moved.center()).dot(upper.velocityAt(moved.center()))
                + lower.spin.dot(moved.inertia().times(upper.spin));
    }

    private void solve(List<Freedom> freedoms) {
        RealMatrix mass = MatrixUtils.createRealMatrix(freedoms.size(), freedoms.size());
        for (int row = 0; row < freedoms.size(); row++) {
            Freedom lower = freedoms.get(row);
            Set<Integer> above = new HashSet<>(Set.of(lower.body));
            for (JointTree.Node node = nodes.get(lower.body);
                    node != null;
                    node = nodes.get(node.inbound().bodyA())) {
                above.add(node.inbound().bodyA());
            }
            for (int column = 0; column <= row; column++) {
                double entry = above.contains(freedoms.get(column).body) ? coupling(lower, freedoms.get(column)) : 0;
                mass.setEntry(row, column, entry);
                mass.setEntry(column, row, entry);
            }
            // Rounding must not make the matrix of a long, light chain indefinite.
            mass.setEntry(row, row, mass.getEntry(row, row) * (1 + 1e-11) + lower.armature);
        }
        RealMatrix mobility = new CholeskyDecomposition(mass, 1, 0).getSolver().getInverse();
        for (int row = 0; row < freedoms.size(); row++) {
            // A ball sways about the axis on which it meets the most; its twist bears no load.
            felt.merge(freedoms.get(row).body, 1 / mobility.getEntry(row, row), Math::max);
        }
    }

    /** A link under tension is a spring of that tension times its length. */
    private void sway(JointTree.Node child) {
        JointTree.Node node = nodes.get(child.inbound().bodyA());
        if (node != null
                && (node.inbound().swivels()
                        || node.freedom()
                                .filter(only -> only.turns() && only.drive().isEmpty())
                                .isPresent())) {
            double length =
                    frameOf(child).position().minus(frameOf(node).position()).length();
            double tension = SWING_LOAD
                    * below(child.body()).mass()
                    * scene.gravityMps2().length();
            swayRadps =
                    Math.max(swayRadps, Math.sqrt(tension * length / Objects.requireNonNull(felt.get(node.body()))));
        }
    }
}
