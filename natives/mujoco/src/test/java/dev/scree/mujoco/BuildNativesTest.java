package dev.scree.mujoco;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The native step of the build, on a machine that lacks something. */
@EnabledOnOs(OS.LINUX)
class BuildNativesTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({"CXX, a C++ compiler", "MUJOCO_HOME, correct it or unset it"})
    void whatIsMissingIsRecordedWithItsFixAndTheBuildGoesOn(String variable, String fix) throws Exception {
        assertThat(exitStatus(variable, false)).isZero();
        assertThat(folder.resolve("classes/dev/scree/mujoco/natives/missing.txt"))
                .content()
                .contains(fix);
    }

    @Test
    void theBuildFailsWhenMujocoIsRequired() throws Exception {
        assertThat(exitStatus("CXX", true)).isEqualTo(1);
        assertThat(folder.resolve("log")).content().startsWith("MuJoCo is required");
    }

    private int exitStatus(String variableToBreak, boolean required) throws IOException, InterruptedException {
        Path classes = Files.createDirectory(folder.resolve("classes"));
        ProcessBuilder step = new ProcessBuilder(
                "bash",
                "src/main/sh/build-natives",
                classes.toString(),
                "",
                System.getProperty("java.home"),
                String.valueOf(required));
        step.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        step.environment().put(variableToBreak, folder.resolve("absent").toString());
        return step.redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start()
                .waitFor();
    }
}
