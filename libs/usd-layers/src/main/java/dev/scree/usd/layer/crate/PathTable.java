package dev.scree.usd.layer.crate;

import dev.scree.usd.layer.UsdPath;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The tree of paths in a crate file, kept as indices: only paths that values name become objects. */
final class PathTable {
    static final int NONE = -1;

    private final Cursor in;
    private final String[] tokens;
    private final int root;
    // Each by path index. An element is a token index, negated for a property.
    private final int[] parents;
    private final int[] elements;
    private final int[] firstChildren;
    private final int[] nextSiblings;
    private final Map<Integer, UsdPath> built = new HashMap<>();

    PathTable(Cursor in, String[] tokens) {
        this.in = in;
        this.tokens = tokens;
        int size = in.allowed(in.int64(), Integer.BYTES);
        int count = in.allowed(in.int64(), Integer.BYTES);
        int[] indices = IntegerCoding.readInts(in, count);
        int[] storedElements = IntegerCoding.readInts(in, count);
        int[] jumps = IntegerCoding.readInts(in, count);
        // The empty path has an index but no entry; so, in some files, have a few others.
        in.require(count > 0 && size <= 2L * count, "it claims more paths than it holds");
        parents = unlinked(size);
        firstChildren = unlinked(size);
        nextSiblings = unlinked(size);
        elements = new int[size];
        root = in.index(indices[0], size);
        link(indices, storedElements, jumps);
    }

    int size() {
        return parents.length;
    }

    int root() {
        return root;
    }

    int firstChild(int path) {
        return firstChildren[path];
    }

    int nextSibling(int path) {
        return nextSiblings[path];
    }

    /** The last element: a name, {@code {set=variant}} or {@code [target]}. */
    String element(int path) {
        return tokens[Math.abs(elements[path])];
    }

    /** The path at an index that a value holds. */
    UsdPath path(int index) {
        return built.computeIfAbsent(in.index(index, size()), unused -> build(index, 0));
    }

    private UsdPath build(int index, int depth) {
        in.requireDepth(depth);
        if (parents[index] == NONE) {
            return index == root ? UsdPath.ROOT : UsdPath.EMPTY;
        }
        UsdPath parent = build(parents[index], depth + 1);
        String element = element(index);
        if (elements[index] < 0) {
            return parent.property(element);
        }
        if (element.startsWith("{")) {
            return withVariant(parent, element);
        }
        if (element.startsWith("[") && element.endsWith("]")) {
            return parent.target(element.substring(1, element.length() - 1));
        }
        return element.startsWith(".") ? parent.property(element.substring(1)) : parent.child(element);
    }

    UsdPath withVariant(UsdPath parent, String element) {
        int equals = element.indexOf('=');
        in.require(equals > 0 && element.endsWith("}"), "a variant has a false path");
        return parent.variant(element.substring(1, equals), element.substring(equals + 1, element.length() - 1));
    }

    /** Entries come depth first, so each one's parent is known from an earlier entry's jump. */
    private void link(int[] indices, int[] storedElements, int[] jumps) {
        int[] parentOfEntry = unlinked(indices.length);
        int[] lastChildren = new int[size()];
        for (int entry = 0; entry < indices.length; entry++) {
            int path = in.index(indices[entry], size());
            int parent = parentOfEntry[entry];
            if (entry > 0) {
                in.require(parent != NONE && path != root && parents[path] == NONE, "its paths form no tree");
                in.index(Math.abs(storedElements[entry]), tokens.length);
                parents[path] = parent;
                elements[path] = storedElements[entry];
                if (firstChildren[parent] == NONE) {
                    firstChildren[parent] = path;
                } else {
                    nextSiblings[lastChildren[parent]] = path;
                }
                lastChildren[parent] = path;
            }
            int jump = jumps[entry];
            if (jump > 0 || jump == Crate.Jump.ONLY_CHILD) {
                parentOfEntry[in.index(entry + 1, indices.length)] = path;
            }
            if (jump >= Crate.Jump.ONLY_SIBLING) {
                parentOfEntry[in.index(entry + Math.max(1, jump), indices.length)] = parent;
            }
        }
    }

    private static int[] unlinked(int length) {
        int[] links = new int[length];
        Arrays.fill(links, NONE);
        return links;
    }
}
