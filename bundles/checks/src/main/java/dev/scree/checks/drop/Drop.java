package dev.scree.checks.drop;

import dev.scree.api.check.Check;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.scene.Scene;
import java.util.List;
import java.util.Map;

/** One drop's rig and rules, as it follows the specimen's box from frame to frame. */
interface Drop {
    /** The specimen in its place, and the rig. */
    Scene scene();

    /** How far the specimen can fall, which bounds its speed. */
    double fallM();

    /** Applies the rules to a frame, counted from 1. False once the verdict is in. */
    boolean observe(int frame, BodyStates states);

    /** The verdicts, with the one that best explains a failure first. */
    List<Check> checks(BodyStates last);

    /** Measurements by their names, without the suite's prefix. One that never happened is NaN. */
    Map<String, Object> metrics();

    /** The rig's own dimensions, in m. */
    Map<String, Object> dimensions();
}
