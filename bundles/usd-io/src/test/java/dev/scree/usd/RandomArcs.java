package dev.scree.usd;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * Scenes of four layers whose few prim names are tied by random arcs of every kind. Each spec may have an opinion on a
 * cube's size, place and material, so the wrong order of strength shows in the physics.
 */
final class RandomArcs {
    /** The root prims of each file. Only the two classes recur, since shared names let implied arcs form cycles. */
    private static final List<List<String>> ROOTS = List.of(
            List.of("A", "B", "C", "K", "L"),
            List.of("A", "B", "C", "K", "L"),
            List.of("D", "E", "K", "L"),
            List.of("F", "G", "K", "L"));

    private static final Set<String> CLASSES = Set.of("K", "L");
    private static final List<String> ARCS = List.of("specializes", "inherits", "references", "payload");
    private static final List<String> CHILDREN = List.of("p", "q");
    private static final List<String> FILES = List.of("root", "sub", "asset", "part");

    private final Dice dice;

    private final Extra extra;

    /** A scene has one of these, since the oracle flattens the stage. The layers' own tests let them meet. */
    private enum Extra {
        SPECIALIZES,
        ARCS_TO_CHILDREN,
        INSTANCES
    }

    private RandomArcs(long seed) {
        dice = new Dice(seed);
        extra = Extra.values()[(int) (seed % Extra.values().length)];
    }

    /** Writes the layers into a new folder, and returns the root layer. */
    static Path write(Path parent, long seed) throws IOException {
        Path folder = Files.createDirectories(parent.resolve("arcs" + seed));
        RandomArcs arcs = new RandomArcs(seed);
        for (int file = 0; file < FILES.size(); file++) {
            Files.writeString(folder.resolve(FILES.get(file) + ".usda"), arcs.layer(file));
        }
        return folder.resolve("root.usda");
    }

    private String layer(int file) {
        StringBuilder text = new StringBuilder("#usda 1.0\n(\ndefaultPrim = \""
                + ROOTS.get(file).get(0) + "\"\n" + (file == 0 ? "subLayers = [@sub.usda@]\n" : "") + ")\n");
        for (String root : ROOTS.get(file)) {
            text.append(prim(new Place(file, root, "/" + root, 0, false), root));
        }
        return text.toString();
    }

    private record Place(int file, String root, String path, int depth, boolean inVariant) {}

    private String prim(Place place, String name) {
        return dice.pick("def", "def", "def", "def", "over", "class") + " " + dice.pick("Cube", "Cube", "") + " \""
                + name + "\" " + body(place);
    }

    private String body(Place place) {
        boolean hasSet = dice.chance(place.inVariant ? 0.1 : 0.2);
        String set = dice.pick("look", "size");
        StringBuilder text = new StringBuilder("(\n" + arcs(place) + metadata()
                + (hasSet ? "prepend variantSets = \"" + set + "\"\n" : "") + ") {\n" + opinions(place));
        for (String child : CHILDREN) {
            if (place.depth < 2 && dice.chance(place.depth == 0 && !place.inVariant ? 1 : 0.3)) {
                text.append(prim(
                        new Place(place.file, place.root, place.path + "/" + child, place.depth + 1, place.inVariant),
                        child));
            }
        }
        if (place.depth == 0 && dice.chance(0.5)) {
            text.append(
                    "def Material \"m\" (prepend apiSchemas = [\"PhysicsMaterialAPI\"]) {\nfloat physics:staticFriction = "
                            + dice.number(0, 1) + "\n}\n");
        }
        if (hasSet) {
            Place inside = new Place(place.file, place.root, place.path, place.depth, true);
            text.append("variantSet \"" + set + "\" = {\n\"x\" " + body(inside) + "\"y\" " + body(inside) + "}\n");
        }
        return text.append("}\n").toString();
    }

    private String metadata() {
        return dice.maybe(
                        0.5,
                        () -> dice.pick("prepend", "prepend", "prepend", "append", "delete")
                                + " apiSchemas = [\"PhysicsCollisionAPI\"]\n")
                + dice.maybe(
                        0.3,
                        () -> "variants = {\nstring " + dice.pick("look", "size") + " = \"" + dice.pick("x", "y")
                                + "\"\n}\n")
                + dice.maybe(
                        extra == Extra.INSTANCES ? 0.15 : 0,
                        () -> "instanceable = " + dice.pick("true", "true", "false") + "\n")
                + dice.maybe(0.02, () -> "active = " + dice.pick("true", "false") + "\n");
    }

    private String opinions(Place place) {
        return dice.maybe(0.3, () -> "double size = " + dice.number(1, 9) + "\n")
                + dice.maybe(
                        0.2,
                        () -> "double3 xformOp:translate = " + dice.vector(-9, 9)
                                + "\nuniform token[] xformOpOrder = [\"xformOp:translate\"]\n")
                // The oracle flattens the stage, which loses some bindings that lead out of a nested instance.
                + dice.maybe(
                        extra == Extra.INSTANCES ? 0 : 0.15,
                        () -> "rel material:binding:physics = </" + place.root + "/m>\n");
    }

    /** Arcs lead only to later roots, files and siblings, so that there are no cycles, and no two to the same prim. */
    private String arcs(Place place) {
        // OpenUSD 25.11 hangs on some scenes with denser specializes than these.
        boolean specializes = extra == Extra.SPECIALIZES;
        if (specializes && place.depth > 0) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        for (String arc : specializes && !place.inVariant ? ARCS : ARCS.subList(1, ARCS.size())) {
            String target = target(arc, place);
            if (!target.isEmpty()
                    && text.indexOf(target) < 0
                    && dice.chance(place.depth == 0 && !place.inVariant ? 0.3 : 0.05)) {
                text.append(dice.pick("prepend ", "prepend ", "append ", "") + arc + " = " + target + "\n");
            }
        }
        return text.toString();
    }

    /** As in real assets, one class is inherited, the other is specialized, and neither is referenced. */
    private String target(String arc, Place place) {
        if (CLASSES.contains(place.root)) {
            return arc.equals("specializes") && place.root.equals("K") ? "</L>" : "";
        }
        if (arc.equals("specializes")) {
            return "</L>";
        }
        if (extra == Extra.ARCS_TO_CHILDREN && place.depth == 1 && place.path.endsWith("/p") && dice.chance(0.5)) {
            return "</" + place.root + "/q>";
        }
        if (arc.equals("inherits")) {
            return "</K>";
        }
        if (place.file < 3 && dice.chance(0.7)) {
            int file = place.file == 2 || dice.chance(0.3) ? 3 : 2;
            return "@" + FILES.get(file) + ".usda@"
                    + dice.maybe(0.8, () -> "</" + ROOTS.get(file).get(dice.below(2)) + child() + ">");
        }
        List<String> roots = ROOTS.get(place.file);
        List<String> later = roots.subList(roots.indexOf(place.root) + 1, roots.size() - CLASSES.size());
        return later.isEmpty() ? "" : "</" + dice.pick(later) + child() + ">";
    }

    private String child() {
        return dice.maybe(extra == Extra.ARCS_TO_CHILDREN ? 0.25 : 0, () -> "/" + dice.pick(CHILDREN));
    }
}
