package dev.scree.engine.physx;

import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.JointTargets;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Curve;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Scene;
import dev.scree.support.joints.JointTree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import physx.physics.PxArticulationAxisEnum;
import physx.physics.PxArticulationJointReducedCoordinate;

/** Commands and reads the coordinates of all articulations. */
final class PhysxDrives implements JointTargets, JointStates {
    /** In rad, or in a scene's units of length. */
    private static final double AT_LIMIT = 1e-3;

    /** An error below this is a hundred times the rounding of a position, or less. */
    private static final double ROUNDING = 1e-4;

    private final List<Articulation> articulations;
    private final List<Place> places = new ArrayList<>();
    private final double[] positions;
    private final double[] velocities;

    private record Place(Articulation tree, JointTree.Node node, Coordinate coordinate, double start) {
        PxArticulationJointReducedCoordinate joint() {
            return tree.jointAbove(node.body());
        }
    }

    PhysxDrives(Scene scene, List<Articulation> articulations) {
        this.articulations = articulations;
        List<Coordinate> coordinates = scene.coordinates();
        positions = new double[coordinates.size()];
        velocities = new double[coordinates.size()];
        for (Articulation each : articulations) {
            for (JointTree.Node node : each.tree().branches()) {
                node.freedom().ifPresent(only -> places.add(new Place(each, node, only, node.start(scene.bodies()))));
            }
        }
        set(firstTargets(coordinates, Drive::position), firstTargets(coordinates, Drive::velocity));
    }

    private static double[] firstTargets(List<Coordinate> coordinates, Function<Drive, Curve> kind) {
        return coordinates.stream()
                .mapToDouble(
                        each -> each.drive().map(kind).map(curve -> curve.at(0)).orElse(0.0))
                .toArray();
    }

    @Override
    public void set(double[] newPositions, double[] newVelocities) {
        for (Place place : places) {
            int at = place.node.coordinate();
            if (place.coordinate.drive().isPresent()) {
                positions[at] = newPositions[at];
                velocities[at] = newVelocities[at];
                PxArticulationAxisEnum axis = Articulation.axisOf(place.coordinate);
                place.joint().setDriveTarget(axis, PhysxVectors.single(positions[at] - place.start));
                place.joint().setDriveVelocity(axis, PhysxVectors.single(velocities[at]));
            }
        }
    }

    @Override
    public void read(double[] foundPositions, double[] foundVelocities, double[] efforts) {
        articulations.forEach(Articulation::fetchJointLoads);
        for (Place place : places) {
            int at = place.node.coordinate();
            PxArticulationAxisEnum axis = Articulation.axisOf(place.coordinate);
            foundPositions[at] = place.start + place.joint().getJointPosition(axis);
            foundVelocities[at] = place.joint().getJointVelocity(axis);
            efforts[at] = place.coordinate
                    .drive()
                    .map(drive -> effort(place, drive, foundPositions[at], foundVelocities[at]))
                    .orElse(0.0);
        }
    }

    /**
     * PhysX's drive obeys its law at the end of the step, but a stiff one multiplies the rounding of that state. Its effort is then
     * all that the joint passes on, unless a stop has a part in that.
     */
    private double effort(Place place, Drive drive, double position, double velocity) {
        Coordinate coordinate = place.coordinate;
        int at = place.node.coordinate();
        double wanted = drive.stiffness() * (positions[at] - position) + drive.damping() * (velocities[at] - velocity);
        boolean rounded = Math.abs(wanted) < ROUNDING * (drive.stiffness() + drive.damping());
        boolean stopped = Math.min(position - coordinate.lower(), coordinate.upper() - position) < AT_LIMIT
                || Math.abs(velocity) > (1 - AT_LIMIT) * coordinate.mostSpeed();
        double effort = (rounded || drive.accelerates()) && !stopped
                ? place.tree.jointLoad(place.node.body(), coordinate.turns()).x()
                : wanted;
        return Math.max(-drive.mostEffort(), Math.min(drive.mostEffort(), effort));
    }
}
