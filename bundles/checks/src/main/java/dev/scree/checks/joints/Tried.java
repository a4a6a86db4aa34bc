package dev.scree.checks.joints;

import dev.scree.api.check.Check;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Joint;
import dev.scree.files.Numbers;
import dev.scree.jobs.Verdicts;
import java.util.List;

/**
 * One coordinate as the suite sees it.
 *
 * @param least the lowest position that it is taken to
 * @param degree what counts as a degree: in rad, or for a slide a hundredth of its span
 * @param bodies those that are rigid with its moving side
 * @param inLoop whether it cannot move unless others do
 * @param inertia what it moves while all others are held
 */
record Tried(
        Joint joint,
        Coordinate coordinate,
        double least,
        double degree,
        List<Integer> bodies,
        boolean inLoop,
        double inertia) {
    /** How far a joint is taken where it has no stop, as in SimReady. */
    private static final double OPEN_DEGREES = 30;

    /** A stop that is farther than this from home is not visited. */
    private static final double FARTHEST_DEGREES = 1000;

    /** How the suite commands a joint at most, in degrees a second. */
    private static final double PACE_DEGREES = 230;

    /** In rad/s. */
    private static final double SERVO_FREQUENCY = 30;

    /** In degrees: the error at which the suite's own servo gives no more force. */
    private static final double SERVO_REACH = 12;

    String name() {
        return coordinate.name();
    }

    boolean follows() {
        return coordinate.mimic().isPresent();
    }

    double within(double position) {
        return Math.max(coordinate.lower(), Math.min(coordinate.upper(), position));
    }

    /** Where a sweep from home ends, in direction -1 or 1. */
    double end(double home, int direction) {
        double stop = direction < 0 ? coordinate.lower() : coordinate.upper();
        double farthest = inLoop ? OPEN_DEGREES : coordinate.turns() ? 360 : FARTHEST_DEGREES;
        return Math.max(
                least,
                Math.abs(stop - home) <= farthest * degree * (1 + 1e-6)
                        ? stop
                        : home + direction * OPEN_DEGREES * degree);
    }

    double pace() {
        return PACE_DEGREES * degree;
    }

    /** Strong enough to move it and its followers, and no more, so that a stop is met as in use. */
    Drive servo(List<Tried> followers) {
        double moved = inertia
                + followers.stream()
                        .mapToDouble(each -> each.inertia
                                * Math.pow(each.coordinate.mimic().orElseThrow().ratio(), 2))
                        .sum();
        double stiffness = moved * SERVO_FREQUENCY * SERVO_FREQUENCY;
        return Drive.toPosition(0, stiffness, 2 * moved * SERVO_FREQUENCY).limitedTo(stiffness * SERVO_REACH * degree);
    }

    /** A check that an angle, or a distance, is at most some degrees. */
    Check.Builder atMost(String check, double amount, double mostDegrees) {
        return Verdicts.atMost(check, shown(amount), shown(mostDegrees * degree))
                .unit(unit())
                .prim(name());
    }

    /** In {@link #unit()}. */
    double shown(double amount) {
        return coordinate.turns() ? Math.toDegrees(amount) : amount;
    }

    String unit() {
        return coordinate.turns() ? "deg" : "m";
    }

    String effortUnit() {
        return coordinate.turns() ? "N m" : "N";
    }

    String text(double amount) {
        return Numbers.brief(shown(amount)) + (coordinate.turns() ? " degrees" : " m");
    }
}
