package dev.scree.support.mjcf;

import dev.scree.api.math.Pose;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * A body of MuJoCo's tree. A joint that closes a loop leads to a twin of one of its bodies, which is welded to the
 * original and takes a share of its mass.
 *
 * @param body the index of the body in the scene
 * @param joint what ties it to its parent; none for a free or static root
 */
public record MjcfLink(int body, @Nullable Joint joint, boolean twin, List<MjcfLink> children) {
    /** The link's frame within the body's: at the centre of mass and along the principal axes, which steps fastest. */
    public static Pose frameOf(Body body) {
        return body.mass()
                .map(mass -> new Pose(mass.centerOfMassM(), mass.principalAxes().normalized()))
                .orElse(Pose.IDENTITY);
    }

    public static DoubleStream dynamicMassesKg(Scene scene) {
        return scene.bodies().stream()
                .filter(body -> body.motion() == Body.Motion.DYNAMIC)
                .mapToDouble(body -> body.mass().orElseThrow().massKg());
    }
}
