package dev.scree.simulator;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.ContactLoads;
import dev.scree.api.engine.Forces;
import dev.scree.api.engine.GranularGround;
import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.JointTargets;
import dev.scree.api.engine.Placement;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Pose;
import dev.scree.api.sand.Soil;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Scene;
import dev.scree.support.joints.Forest;
import dev.scree.support.joints.JointTree;
import dev.scree.support.scene.EngineUnits;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** An engine's features in real units, for the bodies and coordinates of the scene as it was given. */
final class RealUnitControls implements Forces, JointTargets, JointStates, ContactLoads, Placement, GranularGround {
    private final Simulation engine;
    private final Scene given;
    private final Scene scaled;
    private final EngineUnits units;
    private final Forest forest;
    private final Forest givenForest;
    private final List<Coordinate> coordinates;
    private final int[] places;
    private final int engineCoordinates;
    private final double[] forces;
    private final double[] torques;
    private boolean pushes;

    RealUnitControls(Simulation engine, Scene given, Scene scaled, int[] places, EngineUnits units) {
        this.engine = engine;
        this.given = given;
        this.scaled = scaled;
        this.places = places;
        this.units = units;
        forest = new Forest(scaled);
        givenForest = new Forest(given);
        coordinates = given.coordinates();
        engineCoordinates = scaled.coordinates().size();
        forces = new double[3 * scaled.bodies().size()];
        torques = new double[forces.length];
    }

    /** Runs one of the caller's frames, in which the loads act on each of the engine's. */
    void advance(int engineFrames) {
        if (!pushes) {
            engine.advance(engineFrames);
            return;
        }
        for (int frame = 0; frame < engineFrames; frame++) {
            of(Forces.class).apply(forces, torques);
            engine.advance(1);
        }
        pushes = false;
        Arrays.fill(forces, 0);
        Arrays.fill(torques, 0);
    }

    @Override
    public void apply(double[] forcesN, double[] torquesNm) {
        Objects.requireNonNull(of(Forces.class));
        require(3 * given.bodies().size(), "3 numbers for each body", true, forcesN, torquesNm);
        for (int at = 0; at < forcesN.length; at++) {
            forces[at] += forcesN[at] * units.effort(false);
            torques[at] += torquesNm[at] * units.effort(true);
        }
        pushes = true;
    }

    @Override
    public void set(double[] positions, double[] velocities) {
        require(places.length, "a number for each coordinate", true, positions, velocities);
        double[] enginePositions = new double[engineCoordinates];
        double[] engineVelocities = new double[engineCoordinates];
        for (int at = 0; at < places.length; at++) {
            if (places[at] >= 0) {
                double travel = units.travel(coordinates.get(at).turns());
                enginePositions[places[at]] = positions[at] * travel;
                engineVelocities[places[at]] = velocities[at] * travel / units.time();
            }
        }
        of(JointTargets.class).set(enginePositions, engineVelocities);
    }

    @Override
    public void read(double[] positions, double[] velocities, double[] efforts) {
        require(places.length, "a number for each coordinate", false, positions, velocities, efforts);
        double[][] found = new double[3][engineCoordinates];
        of(JointStates.class).read(found[0], found[1], found[2]);
        for (int at = 0; at < places.length; at++) {
            boolean turns = coordinates.get(at).turns();
            int place = places[at];
            positions[at] = place < 0 ? 0 : found[0][place] / units.travel(turns);
            velocities[at] = place < 0 ? 0 : found[1][place] / units.travel(turns) * units.time();
            efforts[at] = place < 0 ? 0 : found[2][place] / units.effort(turns);
        }
    }

    @Override
    public void read(double[] forcesN) {
        require(3 * given.bodies().size(), "3 numbers for each body", false, forcesN);
        double[] found = new double[forces.length];
        of(ContactLoads.class).read(found);
        Arrays.setAll(forcesN, at -> found[at] / units.effort(false));
    }

    @Override
    public void place(int body, Pose pose) {
        Body placed = given.bodies().get(body);
        JointTree tree = forest.treeOf(body);
        boolean held = placed.motion() == Body.Motion.KINEMATIC
                ? tree.isJointed()
                : !forest.floats(tree) || !givenForest.floats(givenForest.treeOf(body));
        if (held) {
            throw new IllegalArgumentException(placed.path() + " is static or anchored, so it cannot be placed");
        }
        if (!pose.position().isFinite() || !pose.rotation().isUnit()) {
            throw new IllegalArgumentException("a pose must be finite, and its rotation of unit length");
        }
        BodyStates now = new BodyStates(scaled);
        engine.read(now);
        Pose move = pose.scaled(units.length())
                .times(now.pose(body, scaled.bodies().get(body)).inverse());
        givenForest.treeOf(body).nodes().stream()
                .mapToInt(JointTree.Node::body)
                .filter(member -> member == body || placed.motion() == Body.Motion.DYNAMIC)
                .map(member -> forest.treeOf(member).root())
                .distinct()
                .forEach(root -> of(Placement.class)
                        .place(root, move.times(now.pose(root, scaled.bodies().get(root)))));
    }

    @Override
    public void lay(Soil soil, double surfaceM, double leastYieldM) {
        double volume = Math.pow(units.length(), 3);
        of(GranularGround.class)
                .lay(
                        new Soil(
                                soil.stiffnessNM3() * units.effort(false) / volume,
                                soil.friction(),
                                soil.densityKgM3() * units.mass() / volume,
                                soil.gravityMps2() * units.speed() / units.time()),
                        surfaceM * units.length(),
                        leastYieldM * units.length());
    }

    @Override
    public void readReactions(double[] reactions) {
        require(4 * given.bodies().size(), "4 numbers for each body", false, reactions);
        double[] found = new double[4 * scaled.bodies().size()];
        of(GranularGround.class).readReactions(found);
        Arrays.setAll(reactions, at -> found[at] / (at % 4 == 3 ? units.length() : units.effort(false)));
    }

    private <T> T of(Class<T> type) {
        return engine.feature(type).orElseThrow();
    }

    private static void require(int length, String what, boolean finite, double[]... arrays) {
        for (double[] array : arrays) {
            if (array.length != length || (finite && !Arrays.stream(array).allMatch(Double::isFinite))) {
                throw new IllegalArgumentException("each array must have " + what + (finite ? ", all finite" : ""));
            }
        }
    }
}
