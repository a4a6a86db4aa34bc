package dev.scree.export.urdf;

import dev.scree.api.export.ExportContext;
import dev.scree.api.scene.Material;
import dev.scree.files.XmlElement;
import java.util.function.ToDoubleFunction;

/**
 * Materials as PyBullet's contact element. Bullet multiplies the values of two links, so each link gets the factor that
 * gives the combined value against the typical material.
 */
final class ContactElements {
    private final ExportContext context;
    private final Material typical;
    private final Material amongTypical;

    ContactElements(ExportContext context) {
        this.context = context;
        typical = context.typicalMaterial();
        amongTypical = typical.against(typical);
    }

    XmlElement contact(Material material, boolean moves) {
        if (moves && !material.equals(typical)) {
            context.note(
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
        return new XmlElement("contact")
                .with(
                        UrdfElements.value("lateral_friction", friction),
                        UrdfElements.value("restitution", factor(material, Material::restitution)),
                        UrdfElements.value("rolling_friction", rolling),
                        UrdfElements.value("spinning_friction", rolling));
    }

    private double factor(Material material, ToDoubleFunction<Material> property) {
        double wanted = property.applyAsDouble(material.against(typical));
        double own = Math.sqrt(property.applyAsDouble(amongTypical));
        if (own == 0 && wanted > 0) {
            context.note(
                    "PyBullet multiplies friction and restitution, so a material that has none has none against anything.");
        }
        return own > 0 ? wanted / own : Math.sqrt(property.applyAsDouble(material.against(material)));
    }
}
