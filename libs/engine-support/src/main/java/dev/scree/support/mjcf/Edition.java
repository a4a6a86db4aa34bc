package dev.scree.support.mjcf;

import dev.scree.api.scene.Body;
import dev.scree.api.scene.Material;
import java.util.List;

/** Where a model for other programs differs from the one that Scree steps itself, which the defaults describe. */
public interface Edition {
    Edition FOR_SCREE = new Edition() {};

    /** Whether MuJoCo alone must load and step the model, without the binding's edits. */
    default boolean standsAlone() {
        return false;
    }

    default String nameOf(int body) {
        return "body" + body;
    }

    default void configure(Element compiler, Element flags) {
        compiler.set("angle", "radian").set("inertiafromgeom", false);
        flags.set("filterparent", "disable");
    }

    /** Adds to a collider's geom, and returns the material whose friction it gets. */
    default Material surface(Material material, Body body, Element geom) {
        return material;
    }

    /** Adds to a body's link, after its colliders. */
    default void complete(Body body, Element link, Element assets) {}

    /** Adds to the finished document. The links are in MuJoCo's order. */
    default void finish(Element root, Element world, List<Link> links) {}
}
