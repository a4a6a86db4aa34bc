package dev.scree.support.mjcf;

import dev.scree.api.math.Pose;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import java.util.stream.DoubleStream;

/** What a body of the scene is as a body of MuJoCo's tree. */
public final class MjcfLink {
    private MjcfLink() {}

    /** The link's frame within the body's: at the centre of mass and along the principal axes, which steps fastest. */
    public static Pose frameOf(Body body) {
        return body.mass()
                .map(mass -> new Pose(mass.centerOfMassM(), mass.principalAxes().normalized()))
                .orElse(Pose.IDENTITY);
    }

    /** A frame on a body, or on the world, within the link's. */
    public static Pose inLink(Scene scene, int body, Pose frame) {
        return body == Joint.WORLD
                ? frame
                : frameOf(scene.bodies().get(body)).inverse().times(frame);
    }

    public static DoubleStream dynamicMassesKg(Scene scene) {
        return scene.bodies().stream()
                .filter(body -> body.motion() == Body.Motion.DYNAMIC)
                .mapToDouble(body -> body.mass().orElseThrow().massKg());
    }
}
