package dev.scree.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Reads the parts of a page. Names under {@code three/} and {@code web/} are shared, and the others are the page's own. */
public final class WebFiles {
    /** What scripts import as {@code "three"}. */
    public static final String THREE = "three/three.module.min.js";

    private WebFiles() {}

    /**
     * The text of a part, if there is one of that name.
     *
     * @param owner a class beside the page's own files
     */
    public static Optional<String> find(Class<?> owner, String name) {
        Class<?> holder = name.startsWith("three/") || name.startsWith("web/") ? WebFiles.class : owner;
        try (InputStream stream = holder.getResourceAsStream(name)) {
            return stream == null
                    ? Optional.empty()
                    : Optional.of(new String(stream.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The same, for a part that the build has put there. */
    public static String text(Class<?> owner, String name) {
        return find(owner, name).orElseThrow(() -> new IllegalStateException("the bundle lacks " + name));
    }
}
