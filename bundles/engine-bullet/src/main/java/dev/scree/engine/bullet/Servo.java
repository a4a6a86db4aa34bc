package dev.scree.engine.bullet;

import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import org.bytedeco.bullet.BulletDynamics.btMultiBody;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyJointMotor;

/**
 * A joint's drive, damping and speed limit. Bullet's motor is rigid up to a force, and a plain torque is unstable once it is
 * stiff. So each step the joint gets a torque and a motor, which between them may exert anything from the last effort to that
 * which the present state asks for, and aim halfway to the speed at which the last effort would be right. A heavy joint
 * thus follows the law directly, and a light one converges on it. The export's load.py does the same.
 */
final class Servo {
    private static final double NEAR_TOP_SPEED = 0.99;

    /** The speed that the motor may take away in one step, to keep to a limit. */
    private static final double BRAKING = 30;

    private final btMultiBody multiBody;
    private final int link;
    private final Coordinate coordinate;
    private final double start;
    private final double inertia;
    private final btMultiBodyJointMotor motor;
    private final Drive drive;
    private double targetPosition;
    private double targetVelocity;
    private double torque;
    private double reach;
    private double step = 1;

    Servo(
            btMultiBody multiBody,
            int link,
            Coordinate coordinate,
            double start,
            double inertia,
            btMultiBodyJointMotor motor) {
        this.inertia = inertia;
        this.multiBody = multiBody;
        this.link = link;
        this.coordinate = coordinate;
        this.start = start;
        this.motor = motor;
        drive = coordinate.drive().orElse(Drive.toVelocity(0, 0));
        aim(drive.position().at(0), drive.velocity().at(0));
    }

    void aim(double position, double velocity) {
        targetPosition = position;
        targetVelocity = velocity;
    }

    double position() {
        return start + multiBody.getJointPos(link);
    }

    double velocity() {
        return multiBody.getJointVel(link);
    }

    /** The drive's part of the last step's effort. */
    double effort() {
        return coordinate.drive().isPresent() ? exerted() + coordinate.damping() * velocity() : 0;
    }

    void beforeStep(double seconds) {
        if (coordinate.drive().isEmpty() && coordinate.damping() == 0 && Double.isInfinite(coordinate.mostSpeed())) {
            return;
        }
        double last = exerted();
        double speed = velocity();
        double passive = coordinate.damping();
        double most = drive.mostEffort();
        double damping = drive.damping() + seconds * drive.stiffness();
        double pull = drive.stiffness() * (targetPosition - position()) + drive.damping() * targetVelocity;
        double asked = within(pull - damping * speed, most) - passive * speed;
        double balanced = damping + passive > 0 ? (pull - last) / (damping + passive) : speed;
        if (passive > 0 && Math.abs(pull - damping * balanced) > most) {
            balanced = (within(pull - damping * balanced, most) - last) / passive;
        }
        double aim = (speed + balanced) / 2;
        double low = Math.min(last, asked);
        double high = Math.max(last, asked);

        if (Math.abs(speed) >= NEAR_TOP_SPEED * coordinate.mostSpeed() && (asked - last) * speed >= 0) {
            double brake = Math.min(most, BRAKING * inertia / seconds);
            aim = Math.copySign(coordinate.mostSpeed(), speed);
            low = speed > 0 ? Math.min(low, -brake) : asked;
            high = speed > 0 ? asked : Math.max(high, brake);
        }
        step = seconds;
        // A torque that the motor must undo upsets the solver, so a light joint's range is widened around the last
        // effort.
        double middle = last + within((low + high) / 2 - last, inertia * Math.abs(aim - speed) / seconds);
        double wide = Math.max(high - middle, middle - low);
        double bound = Math.max(most, Math.max(high, -low));
        torque = (within(middle + wide, bound) + within(middle - wide, bound)) / 2;
        reach = within(middle + wide, bound) - torque;
        multiBody.addJointTorque(link, torque);
        motor.setVelocityTarget(within(aim, coordinate.mostSpeed()));
        motor.setMaxAppliedImpulse(reach * seconds);
    }

    /** A motor without force keeps its last impulse. */
    private double exerted() {
        return torque + (reach > 0 ? motor.getAppliedImpulse(0) / step : 0);
    }

    private static double within(double value, double bound) {
        return Math.max(-bound, Math.min(bound, value));
    }
}
