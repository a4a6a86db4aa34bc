package dev.scree.usd;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Scenes of random bodies, shapes, transforms, units, mass rules, bindings and joints. */
final class RandomPhysics {
    private static final int MATERIALS = 3;
    private static final String DENTED_POINTS =
            "(1, 0, 0), (0, 1.2, 0), (-0.8, 0, 0), (0, -1, 0), (0.1, 0, 1.5), (0, 0.1, 0.4)";
    private static final String DENTED_FACES = "0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4, 1, 0, 5, 2, 1, 5, 3, 2, 5";

    private final Dice dice;
    private final boolean rigid;
    private final List<String> paths = new ArrayList<>();

    private RandomPhysics(long seed, boolean rigid) {
        dice = new Dice(seed);
        this.rigid = rigid;
    }

    /** @param rigid leaves out skew, mirrors and colliders on groups, for which OpenUSD has no inertia */
    static Path write(Path folder, long seed, boolean rigid) throws IOException {
        return Files.writeString(folder.resolve("physics" + seed + ".usda"), new RandomPhysics(seed, rigid).layer());
    }

    private String layer() {
        StringBuilder text = new StringBuilder("#usda 1.0\n(\n"
                + dice.maybe(0.8, () -> "metersPerUnit = " + dice.pick("1", "0.01", "0.001", "0.0254") + "\n")
                + dice.maybe(0.4, () -> "kilogramsPerUnit = " + dice.pick("0.001", "0.45359237") + "\n")
                + dice.maybe(0.7, () -> "upAxis = \"" + dice.pick("Y", "Z") + "\"\n") + ")\n");
        for (int i = 0; i < 4; i++) {
            text.append(prim("", "n" + i, 0));
        }
        for (int i = 0; i < MATERIALS; i++) {
            text.append(material(i));
        }
        for (int i = 0; i < 3; i++) {
            text.append(joint(i));
        }
        return text.toString();
    }

    private String prim(String parent, String name, int depth) {
        String path = parent + "/" + name;
        paths.add(path);
        boolean leaf = depth == 3 || dice.chance(0.3 + 0.15 * depth);
        String type = leaf
                ? dice.pick("Cube", "Sphere", "Capsule", "Cylinder", "Cone", "Mesh", "Mesh")
                : dice.pick("Xform", "Xform", "Xform", "Scope");
        List<String> apis = new ArrayList<>(List.of("MaterialBindingAPI"));
        StringBuilder text = new StringBuilder(transform(leaf) + (leaf ? geometry(type) : "") + bindings(path, apis));
        if (dice.chance(depth == 0 ? 0.8 : 0.1)) {
            apis.add("PhysicsRigidBodyAPI");
            text.append(dice.maybe(0.1, () -> "bool physics:rigidBodyEnabled = 0\n"))
                    .append(dice.maybe(0.1, () -> "bool physics:kinematicEnabled = 1\n"));
        }
        if (dice.chance(leaf ? 0.85 : rigid ? 0 : 0.3)) {
            apis.add("PhysicsCollisionAPI");
            text.append(dice.maybe(0.1, () -> "bool physics:collisionEnabled = 0\n"));
        }
        if (dice.chance(0.7)) {
            apis.add("PhysicsMeshCollisionAPI");
        }
        text.append(dice.maybe(
                0.7,
                () -> "uniform token physics:approximation = \""
                        + dice.pick("convexHull", "convexHull", "convexDecomposition", "sdf", "boundingCube")
                        + "\"\n"));
        if (dice.chance(0.6)) {
            apis.add("PhysicsMassAPI");
        }
        text.append(mass());
        for (int i = leaf ? 0 : 1 + dice.below(3); i > 0; i--) {
            text.append(prim(path, "n" + i, depth + 1));
        }
        return "def " + type + " \"" + name + "\" (prepend apiSchemas = " + Dice.quoted(apis) + ") {\n" + text + "}\n";
    }

    private String mass() {
        return dice.maybe(0.3, () -> "float physics:mass = " + (dice.chance(0.2) ? "0" : dice.number(0.5, 50)) + "\n")
                + dice.maybe(0.3, () -> "float physics:density = " + dice.number(0.5, 5) + "\n")
                + dice.maybe(0.25, () -> "point3f physics:centerOfMass = " + dice.vector(-1, 1) + "\n")
                + dice.maybe(
                        0.2,
                        () -> "float3 physics:diagonalInertia = " + dice.vector(10, 20)
                                + "\nquatf physics:principalAxes = " + dice.quaternion() + "\n");
    }

    private String geometry(String type) {
        if (type.equals("Mesh")) {
            boolean open = dice.chance(0.3);
            return "point3f[] points = [" + DENTED_POINTS + "]\nint[] faceVertexCounts = [3, 3, 3, 3, 3, 3, 3"
                    + (open ? "" : ", 3") + "]\nint[] faceVertexIndices = [" + DENTED_FACES + (open ? "" : ", 0, 3, 5")
                    + "]\n";
        }
        return dice.maybe(0.8, () -> "double size = " + dice.number(0.5, 3) + "\n")
                + dice.maybe(0.8, () -> "double radius = " + dice.number(0.5, 2) + "\n")
                + dice.maybe(0.8, () -> "double height = " + dice.number(0.5, 4) + "\n")
                + dice.maybe(0.7, () -> "uniform token axis = \"" + dice.pick("X", "Y", "Z") + "\"\n");
    }

    private String transform(boolean leaf) {
        List<String> order = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int i = dice.below(4); i > 0; i--) {
            String kind = dice.pick(
                    "translate",
                    "translateY",
                    "rotateX",
                    "rotateZ",
                    "rotateXYZ",
                    "rotateZXY",
                    "rotateYZX",
                    "rotateZYX",
                    "orient",
                    rigid ? "translate" : "scale",
                    rigid ? "rotateY" : "transform");
            String name = "xformOp:" + kind + ":n" + i;
            text.append(op(kind).replace("NAME", name)).append('\n');
            order.add(dice.maybe(0.15, () -> "!invert!") + name);
        }
        if (rigid && dice.chance(0.5)) {
            String uniform = dice.number(0.5, 2);
            text.append("float3 xformOp:scale = ")
                    .append(leaf ? dice.vector(0.5, 2) : "(" + String.join(", ", uniform, uniform, uniform) + ")")
                    .append('\n');
            order.add("xformOp:scale");
        }
        if (dice.chance(0.05)) {
            order.add(0, "!resetXformStack!");
        }
        return text + "uniform token[] xformOpOrder = " + Dice.quoted(order) + "\n";
    }

    private String op(String kind) {
        return switch (kind) {
            case "translate" -> "double3 NAME = " + dice.vector(-5, 5);
            case "translateY" -> "double NAME = " + dice.number(-5, 5);
            case "scale" ->
                "float3 NAME = (" + dice.pick("", "-") + dice.number(0.5, 2) + ", " + dice.number(0.5, 2) + ", "
                        + dice.pick("", "-") + dice.number(0.5, 2) + ")";
            case "orient" -> dice.pick("quatf", "quatd", "quath") + " NAME = " + dice.quaternion();
            case "transform" ->
                "matrix4d NAME = ((1, " + dice.number(-0.5, 0.5) + ", 0, 0), (0, 0, " + dice.number(1, 2)
                        + ", 0), (0.2, -1, 0, 0), (3, 2, " + dice.number(-5, 5) + ", 1))";
            case "rotateX", "rotateY", "rotateZ" ->
                "float NAME.timeSamples = {2: 10, -1: " + dice.number(-180, 180) + "}";
            default -> "float3 NAME = " + dice.vector(-180, 180);
        };
    }

    private String bindings(String path, List<String> apis) {
        StringBuilder text = new StringBuilder();
        for (String purpose : List.of("", ":physics", ":preview")) {
            text.append(dice.maybe(0.2, () -> "rel material:binding" + purpose + " = " + materialPath() + strength()));
        }
        for (String name : List.of("set10", "set9")) {
            if (dice.chance(0.15)) {
                apis.add("CollectionAPI:" + name);
                text.append("rel collection:" + name + ":includes = <" + path + dice.pick("", "/n1", "/n2") + ">\n")
                        .append(dice.maybe(0.4, () -> "rel collection:" + name + ":excludes = <" + path + "/n1/n1>\n"))
                        .append(dice.maybe(
                                0.2, () -> "uniform token collection:" + name + ":expansionRule = \"explicitOnly\"\n"))
                        .append("rel material:binding:collection:" + dice.pick("", "physics:") + name + " = [<" + path
                                + ".collection:" + name + ">, " + materialPath() + "]" + strength());
            }
        }
        return text.toString();
    }

    private String materialPath() {
        return "</M" + dice.below(MATERIALS) + ">";
    }

    private String strength() {
        return dice.maybe(0.25, () -> " (bindMaterialAs = \"strongerThanDescendants\")") + "\n";
    }

    private String material(int number) {
        return "def Material \"M" + number + "\" "
                + dice.maybe(0.85, () -> "(prepend apiSchemas = [\"PhysicsMaterialAPI\"])") + " {\n"
                + Stream.of("staticFriction", "dynamicFriction", "restitution", "density")
                        .map(name ->
                                dice.maybe(0.7, () -> "float physics:" + name + " = " + dice.number(0.1, 1) + "\n"))
                        .collect(Collectors.joining())
                + dice.maybe(
                        0.5,
                        () -> "uniform token physxMaterial:frictionCombineMode = \""
                                + dice.pick("min", "max", "multiply") + "\"\n")
                + "}\n";
    }

    private String joint(int number) {
        return "def Physics" + dice.pick("Fixed", "Fixed", "Revolute", "Prismatic", "Spherical", "Distance", "")
                + "Joint \"J" + number + "\" {\n"
                + dice.maybe(0.7, () -> "rel physics:body0 = <" + dice.pick(paths) + ">\n") + "rel physics:body1 = <"
                + dice.pick(paths) + ">\n" + dice.maybe(0.1, () -> "bool physics:jointEnabled = 0\n") + "}\n";
    }
}
