package dev.scree.usd.physics;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.stage.Prim;
import dev.scree.usd.stage.Warnings;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Names what could change the physics in another simulator, but has no effect in Scree. */
final class Unsupported {
    private static final String TENDONS = "Tendons are ignored";
    private static final String DEFORMABLES = "Deformable bodies other than OmniPhysics volumes are not simulated";
    private static final String PARTICLES = "Particles are not simulated";
    private static final String ENGINE_CONTACTS = "Contact settings for MuJoCo and Newton are ignored";

    /** By a part of the name of an API schema or a prim type. */
    private static final List<Map.Entry<String, String>> SCHEMAS = List.of(
            Map.entry("Tendon", TENDONS),
            Map.entry("Deformable", DEFORMABLES),
            Map.entry("PhysxParticle", PARTICLES),
            Map.entry("Attachment", "Attachments are ignored"),
            Map.entry("MjcEquality", "Equality constraints are read as plain joints, or ignored"),
            Map.entry("PhysxVehicle", "Vehicles are read as plain rigid bodies"),
            Map.entry("PhysxForce", "Applied forces and force fields are ignored"),
            Map.entry("PhysxSurfaceVelocity", "Surface velocities are ignored"),
            Map.entry("PhysxTrigger", "Triggers collide like other colliders"),
            Map.entry("PhysxSplinesSurfaceVelocity", "Surface velocities are ignored"),
            Map.entry("PhysxSceneQuasistatic", "Quasistatic bodies move like all others"),
            Map.entry("PhysxCharacterController", "Character controllers are ignored"),
            Map.entry("PhysxPhysicsJointInstancer", "Joint instancers are ignored"));

    /** By the name of an attribute, which matters unless it is zero or infinite. */
    private static final List<Map.Entry<Pattern, String>> ATTRIBUTES = List.of(
            attribute("physics:break(Force|Torque)", "Break forces are ignored, so these joints never break"),
            attribute(
                    "state:\\w+:physics:(position|velocity)",
                    "Joint states are ignored, so bodies start from their own transforms"),
            attribute("mjc:stiffness", "The springs of MuJoCo's joints are ignored"),
            attribute(
                    "physxLimit:\\w+:(stiffness|restitution)",
                    "Soft and bouncing joint limits are taken as hard stops"),
            attribute(
                    "physxRigidBody:disableGravity|mjc:gravcomp",
                    "Gravity acts on all bodies, even where it is disabled"),
            attribute("physics:startsAsleep", "Bodies that should start asleep start awake"),
            attribute("physxMaterial:compliantContactStiffness", "Compliant contacts are taken as rigid"),
            attribute(
                    "physxCollision:(minT|t)orsionalPatchRadius|(newton|mjc):(rolling|torsional)[fF]riction",
                    "Rolling and torsional friction are ignored, except scree:rollingResistance"),
            attribute("mjc:(margin|gap|priority)|newton:contact(Margin|Gap)", ENGINE_CONTACTS));

    private static final List<String> NAMESPACES =
            List.of("physics:break", "physics:startsAsleep", "state:", "physx", "mjc:", "newton:");
    private static final double LARGEST = 1e30;

    private Unsupported() {}

    static void warn(PlacedPrim placed) {
        Prim prim = placed.prim();
        Warnings warnings = prim.stage().warnings();
        if (prim.field(Fields.CLIPS) != null) {
            warnings.add("Value clips are not read", placed);
        }
        if (prim.field(Fields.RELOCATES) != null) {
            warnings.add("Relocates on prims are ignored, as in OpenUSD", placed);
        }
        warnOfSchema(prim.typeName(), placed);
        prim.apis().forEach(api -> warnOfSchema(api, placed));
        prim.forEachPropertyName(name -> warnOfAttribute(name, placed));
        boolean follows = prim.flag("physics:kinematicEnabled", false) && !placed.isFromInstancer();
        if (prim.hasApi(Schemas.RIGID_BODY) && !follows && Animation.moves(placed)) {
            warnings.add(
                    "Animated bodies that are dynamic or instanced start from their earliest sample, and do not follow the rest",
                    placed);
        }
    }

    private static void warnOfSchema(String name, PlacedPrim placed) {
        for (Map.Entry<String, String> schema : SCHEMAS) {
            if (name.contains(schema.getKey())
                    && !(name.equals("MjcEqualityJointAPI") && placed.prim().hasApi("NewtonMimicAPI"))
                    && !DeformablePrim.covers(name)) {
                placed.prim().stage().warnings().add(schema.getValue(), placed);
            }
        }
    }

    private static void warnOfAttribute(String name, PlacedPrim placed) {
        if (!isInNamespaces(name)) {
            return;
        }
        Prim prim = placed.prim();
        for (Map.Entry<Pattern, String> attribute : ATTRIBUTES) {
            if (attribute.getKey().matcher(name).matches()) {
                double size = Math.abs(prim.number(name, 0));
                if (size > 0 && size < LARGEST) {
                    prim.stage().warnings().add(attribute.getValue(), placed, name);
                }
                return;
            }
        }
        if (Stream.of("physx", "mjc:", "newton:").anyMatch(name::startsWith)
                && EngineAttributes.isPassedOver(prim, name)) {
            prim.stage().warnings().add("Settings of PhysX, Newton or MuJoCo are not applied", placed, name);
        }
    }

    /** Spares the patterns for the common attributes, of which a large scene has millions. */
    private static boolean isInNamespaces(String name) {
        for (String namespace : NAMESPACES) {
            if (name.startsWith(namespace)) {
                return true;
            }
        }
        return false;
    }

    private static Map.Entry<Pattern, String> attribute(String pattern, String warning) {
        return Map.entry(Pattern.compile(pattern), warning);
    }
}
