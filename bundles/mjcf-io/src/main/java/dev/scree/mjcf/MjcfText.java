package dev.scree.mjcf;

import dev.scree.files.XmlFile;
import dev.scree.files.XmlNode;
import dev.scree.mujoco.MujocoFile;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The XML of a model with its includes in place. It tells where things stand and which files are used, and never what they mean. */
final class MjcfText {
    private static final int MOST_INCLUDES = 1000;
    private static final List<String> GENERATORS = List.of("replicate", "attach", "composite", "flexcomp");

    private final Path file;
    private final XmlNode root;
    private final Set<Path> included = new LinkedHashSet<>();
    private final Map<List<String>, XmlNode> named = new HashMap<>();
    private int bodies;

    MjcfText(Path file) {
        this.file = file;
        root = XmlFile.read(file);
        for (List<XmlNode> includes = root.descendants("include");
                !includes.isEmpty();
                includes = root.descendants("include")) {
            includes.forEach(this::expand);
        }
        boolean countable =
                GENERATORS.stream().allMatch(tag -> root.descendants(tag).isEmpty());
        Map<String, Integer> counts = new HashMap<>();
        root.children("worldbody").forEach(world -> index(world, "world", counts, countable));
    }

    XmlNode root() {
        return root;
    }

    /** By tag and name, as {@link MujocoFile} names what has none. */
    Optional<XmlNode> element(List<String> tagAndName) {
        return Optional.ofNullable(named.get(tagAndName));
    }

    /** The includes, meshes, textures and models that it names and that exist. */
    Set<Path> files() {
        Set<Path> files = new LinkedHashSet<>(included);
        forEachFile((node, attribute, found) -> files.add(found));
        return files;
    }

    interface FileVisitor {
        void visit(XmlNode node, String attribute, Path found);
    }

    void forEachFile(FileVisitor visitor) {
        List<XmlNode> compilers = root.children("compiler");
        boolean stripped =
                compilers.stream().anyMatch(each -> each.find("strippath").equals(Optional.of("true")));
        for (XmlNode node : root.descendants("*")) {
            String kind = node.tag().equals("texture") ? "texturedir" : "meshdir";
            String folder = compilers.stream()
                    .flatMap(each -> each.find(kind).or(() -> each.find("assetdir")).stream())
                    .reduce("", (earlier, later) -> later);
            for (String side : List.of("", "right", "left", "up", "down", "front", "back")) {
                node.find("file" + side)
                        .map(name -> stripped ? name.replaceFirst(".*[/\\\\]", "") : name)
                        .flatMap(name -> locate(node, node.tag().equals("model") ? "" : folder, name))
                        .ifPresent(found -> visitor.visit(node, "file" + side, found));
            }
        }
    }

    /** MuJoCo looks beside the model first, and then beside the include that names it. */
    private Optional<Path> locate(XmlNode node, String folder, String name) {
        try {
            return Stream.of(
                            file.resolveSibling(folder).resolve(name),
                            node.file().resolveSibling(name))
                    .filter(Files::isRegularFile)
                    .findFirst();
        } catch (InvalidPathException noPath) {
            return Optional.empty();
        }
    }

    private void expand(XmlNode include) {
        String name = include.text("file");
        Path found = locate(include, "", name)
                .orElseThrow(() -> include.refusal(
                        name + " is not found", "Check the path, which starts from the model's folder"));
        if (!included.add(found.normalize()) || included.size() > MOST_INCLUDES) {
            throw include.refusal(
                    name + " is included twice, or is past the limit of " + MOST_INCLUDES + " includes",
                    "Include each file once");
        }
        include.replaceByContentOf(XmlFile.read(found));
    }

    private void index(XmlNode holder, String body, Map<String, Integer> counts, boolean countable) {
        for (XmlNode child : holder.children()) {
            String tag = child.tag().equals("freejoint") ? "joint" : child.tag();
            String counted = tag.equals("body")
                    ? "body" + ++bodies
                    : body + "/" + tag + counts.merge(body + "/" + tag, 1, Integer::sum);
            String name = child.find("name").orElse(countable ? counted : "");
            named.put(List.of(tag, name), child);
            index(child, tag.equals("body") ? name : body, counts, countable);
        }
    }
}
