package dev.scree.support.adapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeCacheTest {
    @TempDir
    Path root;

    private final AtomicInteger unpackings = new AtomicInteger();

    @Test
    void unpacksOnceHoweverManyLoadAtOnce() {
        IntStream.range(0, 16).parallel().forEach(start -> assertThatCode(this::load)
                .doesNotThrowAnyException());
        assertThat(unpackings).hasValue(1);
    }

    @Test
    void unpacksAgainWhenALibraryIsCutShortOrGone() throws IOException {
        load();
        Files.writeString(root.resolve("engine/lib.so"), "who");
        load();
        Files.delete(root.resolve("engine/lib.so"));
        load();
        assertThat(unpackings).hasValue(3);
    }

    @Test
    void neverTrustsWhatAFailedLoadLeft() throws IOException {
        assertThatThrownBy(() -> new NativeCache(root).load("engine", (folder, unpacked) -> {
                    Files.writeString(folder.resolve("half.so"), "half");
                    throw new IOException("disk full");
                }))
                .hasMessage("disk full");
        load();
        assertThat(unpackings).hasValue(1);
        assertThat(root.resolve("engine/half.so")).doesNotExist();
    }

    @Test
    void followsTheCachePropertyWhileItIsSet() throws IOException {
        NativeCache.withProperties(Map.of("scree.cache", root.toString()), () -> NativeCache.standard()
                .load("engine", this::unpack));
        assertThat(root.resolve("natives/engine/lib.so")).hasContent("whole");
        assertThat(System.getProperty("scree.cache")).isNotEqualTo(root.toString());
    }

    @Test
    void explainsAFailureOnOneLineWithItsRootCauseAndTheFix() {
        String reason = NativeCache.explain(
                "PhysX", "Linux", new IllegalStateException(new UnsatisfiedLinkError("no exec\nmore")));
        assertThat(reason).contains("PhysX", "no exec", "scree.cache").hasLineCount(1);
    }

    private void load() throws IOException {
        new NativeCache(root).load("engine", this::unpack);
    }

    private void unpack(Path folder, boolean unpacked) throws IOException {
        if (!unpacked) {
            unpackings.incrementAndGet();
            Files.writeString(folder.resolve("lib.so"), "whole", StandardOpenOption.CREATE_NEW);
        }
        assertThat(folder.resolve("lib.so")).hasContent("whole");
    }
}
