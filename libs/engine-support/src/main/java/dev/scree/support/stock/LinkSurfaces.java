package dev.scree.support.stock;

import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Tuning;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.support.scene.SceneMeasure;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/** Bullet multiplies the values of two links, so each link gets the factor that gives the combined value against the typical material. */
public final class LinkSurfaces {
    private final Consumer<String> notes;
    private final boolean combines;
    private final boolean anchors;
    private final Material typical;
    private final Material amongTypical;

    /**
     * The values of a link's contact element.
     *
     * @param rollingM for rolling and for spinning alike
     * @param anchored whether a contact that holds is drawn back to where it began. Without that, a bed creeps for ever.
     */
    public record Surface(double friction, double restitution, double rollingM, boolean anchored) {}

    public LinkSurfaces(Scene scene, EngineSetup setup, Consumer<String> notes) {
        this.notes = notes;
        combines = !setup.nativeContacts();
        anchors = setup.tuning() != Tuning.AS_AUTHORED;
        typical = SceneMeasure.typicalMaterial(scene);
        amongTypical = typical.against(typical);
    }

    public Surface of(Material material, boolean moves) {
        // An anchor drives a body that rolls, so only those that resist rolling get one, as all grains do.
        boolean anchored = anchors && moves && material.rollingResistanceM() > 0;
        if (!combines) {
            return new Surface(
                    material.dynamicFriction(), material.restitution(), material.rollingResistanceM(), anchored);
        }
        if (moves && !material.equals(typical)) {
            notes.accept(
                    "Friction and restitution are exact in contacts with the commonest moving material, and estimates in others.");
        }
        double friction = factor(material, Material::dynamicFriction);
        // A pair's rolling resistance is the sum of each link's own times the other's friction.
        double typicalFriction = factor(typical, Material::dynamicFriction);
        double rolling = typicalFriction > 0
                ? Math.max(
                        0,
                        (material.against(typical).rollingResistanceM()
                                        - friction * amongTypical.rollingResistanceM() / (2 * typicalFriction))
                                / typicalFriction)
                : 0;
        return new Surface(friction, factor(material, Material::restitution), rolling, anchored);
    }

    private double factor(Material material, ToDoubleFunction<Material> property) {
        double wanted = property.applyAsDouble(material.against(typical));
        double own = Math.sqrt(property.applyAsDouble(amongTypical));
        if (own == 0 && wanted > 0) {
            notes.accept(
                    "PyBullet multiplies friction and restitution, so a material that has none has none against anything.");
        }
        return own > 0 ? wanted / own : Math.sqrt(property.applyAsDouble(material.against(material)));
    }
}
