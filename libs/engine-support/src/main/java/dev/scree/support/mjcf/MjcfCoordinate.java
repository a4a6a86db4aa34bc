package dev.scree.support.mjcf;

import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;

/**
 * A coordinate of the scene in the model. MuJoCo's joint is at 0 where the scene starts.
 *
 * @param joint MuJoCo's number of it
 * @param actuator MuJoCo's number of its drive; -1 without one
 * @param coordinate with the gains that the model has
 */
public record MjcfCoordinate(int joint, int actuator, double start, Coordinate coordinate) {
    /** The control is the target less the scene's own: a position, or a velocity for a drive without stiffness. */
    public double control(double position, double velocity) {
        Drive drive = coordinate.drive().orElseThrow();
        return (drive.stiffness() * (position - drive.position().at(0))
                        + drive.damping() * (velocity - drive.velocity().at(0)))
                / gain(drive);
    }

    static double gain(Drive drive) {
        return drive.stiffness() > 0 ? drive.stiffness() : drive.damping();
    }
}
