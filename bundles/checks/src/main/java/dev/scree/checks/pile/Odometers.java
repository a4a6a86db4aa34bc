package dev.scree.checks.pile;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import java.util.Arrays;

/** Adds up, for each body, a length that none of its points can have exceeded on its way so far. */
final class Odometers {
    private final BodyStates states;
    private final double[] radiiM;
    private final double[] travelledM;
    private final Vec3[] centers;
    private final Quat[] rotations;

    /** Each radius is that of a sphere about the body's centre of mass that holds all of it. */
    Odometers(BodyStates states, double[] radiiM) {
        this.states = states;
        this.radiiM = radiiM.clone();
        travelledM = new double[states.count()];
        centers = new Vec3[states.count()];
        rotations = new Quat[states.count()];
        Arrays.setAll(centers, states::center);
        Arrays.setAll(rotations, states::rotation);
    }

    /** Takes in the states, which have just been read. */
    void update() {
        for (int body = 0; body < travelledM.length; body++) {
            Vec3 center = states.center(body);
            Quat rotation = states.rotation(body);
            Quat turn = rotations[body].inverse().times(rotation);
            double chordM = 2 * radiiM[body] * new Vec3(turn.x(), turn.y(), turn.z()).length();
            travelledM[body] += center.minus(centers[body]).length() + chordM;
            centers[body] = center;
            rotations[body] = rotation;
        }
    }

    double travelledM(int body) {
        return travelledM[body];
    }
}
