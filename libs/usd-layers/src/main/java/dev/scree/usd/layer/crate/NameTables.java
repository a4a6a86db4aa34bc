package dev.scree.usd.layer.crate;

import dev.scree.usd.layer.UsdPath;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The tokens, strings and paths of the file being written. */
final class NameTables {
    private static final int NONE = -1;

    private final Map<String, Integer> tokens = new LinkedHashMap<>();
    private final Map<Integer, Integer> strings = new LinkedHashMap<>();
    // Runs of (parent, element), where the element is a token index, negated for a property.
    private final RunTable paths = new RunTable();
    private final IndexList key = new IndexList();

    NameTables() {
        // Token 0 cannot be negated, so it must be no property's name; and the root must be path 0.
        token("");
        path(UsdPath.ROOT);
    }

    int token(String text) {
        return tokens.computeIfAbsent(text, unused -> tokens.size());
    }

    int string(String text) {
        return strings.computeIfAbsent(token(text), unused -> strings.size());
    }

    int path(UsdPath path) {
        return switch (path.kind()) {
            case ROOT -> intern(NONE, 0);
            case EMPTY -> intern(NONE, NONE);
            case PRIM -> child(path(path.parent()), path.name());
            case PROPERTY ->
                path.parent().kind() == UsdPath.Kind.TARGET
                        ? child(path(path.parent()), "." + path.name())
                        : property(path(path.parent()), path.name());
            case VARIANT -> variant(path(path.parent()), path.name(), path.variantName());
            case TARGET -> child(path(path.parent()), "[" + path.name() + "]");
        };
    }

    int child(int parent, String name) {
        return intern(parent, token(name));
    }

    int property(int parent, String name) {
        return intern(parent, -token(name));
    }

    int variant(int parent, String set, String variant) {
        return child(parent, "{" + set + "=" + variant + "}");
    }

    void writeTokens(Bytes out) {
        Bytes text = new Bytes();
        for (String token : tokens.keySet()) {
            // A zero byte ends a token, so none may stand within one.
            byte[] encoded = token.replace('\0', '\uFFFD').getBytes(StandardCharsets.UTF_8);
            text.bytes(encoded, encoded.length).int8(0);
        }
        Lz4Blocks.write(text.array(), text.size(), out.int64(tokens.size()).int64(text.size()));
    }

    void writeStrings(Bytes out) {
        out.int64(strings.size());
        strings.keySet().forEach(out::int32);
    }

    /** Lays the tree out depth first. A parent's index is below its children's, so two sweeps do it. */
    void writePaths(Bytes out) {
        int[] sizes = new int[paths.size()];
        for (int path = sizes.length - 1; path >= 0; path--) {
            sizes[path]++;
            if (parent(path) != NONE) {
                sizes[parent(path)] += sizes[path];
            }
        }
        int[] indices = new int[sizes[0]];
        int[] elements = new int[sizes[0]];
        int[] jumps = new int[sizes[0]];
        int[] ends = new int[sizes.length];
        int[] nextFree = new int[sizes.length];
        ends[0] = sizes[0];
        nextFree[0] = 1;
        jumps[0] = jump(sizes[0], false);
        for (int path = 1; path < sizes.length; path++) {
            int parent = parent(path);
            if (parent != NONE) {
                int entry = nextFree[parent];
                nextFree[parent] += sizes[path];
                nextFree[path] = entry + 1;
                ends[path] = entry + sizes[path];
                indices[entry] = path;
                elements[entry] = paths.pool().get(paths.start(path) + 1);
                jumps[entry] = jump(sizes[path], ends[path] < ends[parent]);
            }
        }
        out.int64(paths.size()).int64(indices.length);
        for (int[] column : List.of(indices, elements, jumps)) {
            IntegerCoding.writeTable(column, out);
        }
    }

    private static int jump(int subtreeSize, boolean hasSibling) {
        if (subtreeSize > 1) {
            return hasSibling ? subtreeSize : Crate.Jump.ONLY_CHILD;
        }
        return hasSibling ? Crate.Jump.ONLY_SIBLING : Crate.Jump.NEITHER;
    }

    private int parent(int path) {
        return paths.pool().get(paths.start(path));
    }

    private int intern(int parent, int element) {
        return paths.intern(key.clear().add(parent).add(element));
    }
}
