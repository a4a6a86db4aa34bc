package dev.scree.engine.mujoco;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.mujoco.MujocoBinding;
import dev.scree.support.adapter.NativeCache;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

@EnabledIf("dev.scree.engine.mujoco.Scenes#wasBuiltWithMujoco")
class MujocoLibraryTest {
    @Test
    void eachClassLoaderLoadsItsOwnCopyUnderTheHashOfTheBuild(@TempDir Path cache) throws Exception {
        assertThat(MujocoLibrary.failure()).isEmpty();

        try (URLClassLoader first = anotherLoader();
                URLClassLoader second = anotherLoader()) {
            assertThat(failureIn(first, cache)).isEqualTo(Optional.empty());
            assertThat(failureIn(second, cache)).isEqualTo(Optional.empty());
        }
        assertThat(cache.resolve("natives").toFile().list((folder, name) -> !name.endsWith(".lock")))
                .hasSize(2)
                .allMatch(name -> name.contains(MujocoBinding.buildHash()));
    }

    @Test
    void aCacheThatCannotBeWrittenMakesItUnavailableWithTheFix(@TempDir Path folder) throws Exception {
        try (URLClassLoader loader = anotherLoader()) {
            assertThat(failureIn(loader, Files.createFile(folder.resolve("file"))))
                    .asString()
                    .contains("scree.cache at a writable folder");
        }
    }

    private static URLClassLoader anotherLoader() {
        URL[] classes = Stream.of(MujocoLibrary.class, MujocoBinding.class, NativeCache.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        return new URLClassLoader(classes, ClassLoader.getPlatformClassLoader());
    }

    private static Object failureIn(ClassLoader loader, Path cache) throws Exception {
        System.setProperty("scree.cache", cache.toString());
        try {
            Method failure = loader.loadClass(MujocoLibrary.class.getName()).getDeclaredMethod("failure");
            failure.setAccessible(true);
            return failure.invoke(null);
        } finally {
            System.clearProperty("scree.cache");
        }
    }
}
