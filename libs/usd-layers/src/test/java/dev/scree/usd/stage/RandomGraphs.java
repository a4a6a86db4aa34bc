package dev.scree.usd.stage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Stages of one to three layers whose few prim names are tied by arcs of every kind, with instances, relocates and
 * variable expressions. Names recur in each layer, so that a class is often reached by several routes.
 */
final class RandomGraphs {
    private static final List<String> ROOTS = List.of("A", "B", "C", "K", "L");
    private static final List<String> CHILDREN = List.of("p", "q");
    private static final List<String> FILES = List.of("root", "asset", "part");
    private static final List<String> ARCS = List.of("inherits", "specializes", "references", "payload");

    private final Random random;
    private final int files;
    private final boolean sublayered;
    private final double arcChance;
    private final double childTargetChance;
    private final double instanceChance;
    private final double variantChance;
    private final double relocateChance;

    private record Place(int file, int root, String path, int depth, int variants) {}

    private RandomGraphs(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        files = pick(List.of(1, 2, 2, 3, 3, 3));
        sublayered = files > 1 && chance(0.2);
        arcChance = pick(List.of(0.1, 0.2, 0.3));
        childTargetChance = pick(List.of(0.0, 0.15, 0.3));
        instanceChance = pick(List.of(0.0, 0.15));
        variantChance = pick(List.of(0.0, 0.2));
        relocateChance = pick(List.of(0.0, 0.6));
    }

    /** Writes the layers into a new folder, and returns the root layer. */
    static Path write(Path parent, long seed) throws IOException {
        Path folder = Files.createDirectories(parent.resolve("graph" + seed));
        RandomGraphs graph = new RandomGraphs(seed);
        for (int file = 0; file < graph.files; file++) {
            Files.writeString(folder.resolve(FILES.get(file) + ".usda"), graph.layer(file));
        }
        return folder.resolve("root.usda");
    }

    private String layer(int file) {
        StringBuilder text = new StringBuilder("#usda 1.0\n(\ndefaultPrim = \"" + pick(ROOTS) + "\"\n");
        if (file == 0 && sublayered) {
            text.append("subLayers = [" + asset(1) + "]\n");
        }
        text.append("expressionVariables = {\nstring END = \"usda\"\n");
        if (file == 0 ? chance(0.5) : chance(0.8)) {
            text.append("string PICK = \"" + pick(List.of("x", "y")) + "\"\n");
        }
        text.append("}\n");
        Map<String, String> relocates = new TreeMap<>();
        while (relocates.size() < 3 && chance(relocateChance)) {
            relocate(relocates);
        }
        if (!relocates.isEmpty()) {
            text.append(relocates.entrySet().stream()
                    .map(move -> "<" + move.getKey() + ">: <" + move.getValue() + ">")
                    .collect(Collectors.joining(", ", "relocates = {", "}\n")));
        }
        text.append(")\n");
        for (int root = 0; root < ROOTS.size(); root++) {
            text.append(prim(new Place(file, root, "/" + ROOTS.get(root), 0, 0), ROOTS.get(root)));
        }
        return text.toString();
    }

    private void relocate(Map<String, String> relocates) {
        String root = "/" + pick(ROOTS.subList(0, 3));
        String source = root + "/" + pick(List.of("p", "q", "r", "p/q", "q/p", "r/p"));
        String target = chance(0.1) ? "" : root + "/" + pick(List.of("r", "r", "s", "q", "p/r", "q/r", "r/q"));
        if (target.isEmpty() || !((source + "/").startsWith(target + "/") || (target + "/").startsWith(source + "/"))) {
            relocates.put(source, target);
        }
    }

    private String prim(Place place, String name) {
        return pick(List.of("def", "def", "def", "over", "class")) + " \"" + name + "\" " + body(place);
    }

    private String body(Place place) {
        String set = pick(List.of("look", "size"));
        boolean hasSet = place.variants < 2 && chance(variantChance);
        StringBuilder text = new StringBuilder("(\n" + arcs(place));
        if (chance(2 * variantChance)) {
            text.append("variants = {\nstring " + pick(List.of("look", "size")) + " = \""
                    + pick(List.of("x", "y", "x", "y", "`if(defined('PICK'), ${PICK}, 'y')`")) + "\"\n}\n");
        }
        if (chance(instanceChance)) {
            text.append("instanceable = " + chance(0.8) + "\n");
        }
        text.append(hasSet ? "prepend variantSets = \"" + set + "\"\n) {\n" : ") {\n");
        if (chance(0.2)) {
            text.append("rel to = </" + ROOTS.get(place.root) + "/" + pick(List.of("p", "q", "p/q")) + ">\n");
        }
        for (String child : CHILDREN) {
            if (place.depth < 2 && chance(place.depth == 0 && place.variants == 0 ? 1 : 0.3)) {
                text.append(prim(
                        new Place(place.file, place.root, place.path + "/" + child, place.depth + 1, place.variants),
                        child));
            }
        }
        if (hasSet) {
            Place inside = new Place(place.file, place.root, place.path, place.depth, place.variants + 1);
            text.append("variantSet \"" + set + "\" = {\n\"x\" " + body(inside) + "\"y\" " + body(inside) + "}\n");
        }
        return text.append("}\n").toString();
    }

    private String arcs(Place place) {
        StringBuilder text = new StringBuilder();
        for (String arc : ARCS) {
            Set<String> targets = new LinkedHashSet<>();
            for (double likely = place.depth == 0 && place.variants == 0 ? arcChance : arcChance / 4;
                    chance(likely); ) {
                targets.add(target(arc, place));
            }
            targets.remove("");
            if (!targets.isEmpty()) {
                text.append(pick(List.of("prepend ", "prepend ", "append ", "")) + arc + " = " + targets + "\n");
            }
        }
        return text.toString();
    }

    /** Arcs lead to later siblings, roots and files, so that only implied ones can close a cycle. */
    private String target(String arc, Place place) {
        if (place.depth > 0 && place.path.endsWith("/p") && chance(2 * childTargetChance)) {
            return "<" + place.path.substring(0, place.path.length() - 1) + "q>";
        }
        String child = chance(childTargetChance) ? "/" + pick(CHILDREN) : "";
        int firstFile = sublayered ? 2 : place.file + 1;
        if (ARCS.indexOf(arc) >= 2 && Math.max(firstFile, place.file + 1) < files && chance(0.7)) {
            int file = random.nextInt(Math.max(firstFile, place.file + 1), files);
            return asset(file)
                    + (chance(0.05) ? "" : "</" + pick(ROOTS.subList(place.root, ROOTS.size())) + child + ">");
        }
        List<String> later = ROOTS.subList(place.root + 1, ROOTS.size());
        return later.isEmpty() ? "" : "</" + pick(later) + child + ">";
    }

    private String asset(int file) {
        return chance(0.1) ? "@`\"" + FILES.get(file) + ".${END}\"`@" : "@" + FILES.get(file) + ".usda@";
    }

    private boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
