package dev.scree.support.mjcf;

import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.support.joints.JointTree;
import java.util.List;

/** Where a model for other programs differs from the one that Scree steps itself, which the defaults describe. */
public interface MjcfEdition {
    MjcfEdition FOR_SCREE = new MjcfEdition() {};

    /** Whether MuJoCo alone must load and step the model, without the binding's edits. */
    default boolean standsAlone() {
        return false;
    }

    default String nameOf(int body) {
        return "body" + body;
    }

    default void configure(MjcfElement compiler, MjcfElement flags) {
        compiler.set("angle", "radian").set("inertiafromgeom", false);
        flags.set("filterparent", "disable");
    }

    /** Adds to a collider's geom, and returns the material whose friction it gets. */
    default Material surface(Collider collider, Body body, MjcfElement geom) {
        return collider.material();
    }

    /** Adds to a body's link, after its colliders. */
    default void complete(Body body, MjcfElement link, MjcfElement assets) {}

    /** Adds to the finished document. The links are in MuJoCo's order. */
    default void finish(MjcfElement root, MjcfElement world, List<JointTree.Node> links) {}
}
