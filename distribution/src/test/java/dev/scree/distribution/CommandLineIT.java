package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandLineIT {
    @TempDir
    Path folder;

    @Test
    void printsItsVersion() {
        assertThat(Scree.in(folder).run("--version"))
                .isEqualTo(new Scree.Outcome(0, "scree " + System.getProperty("scree.version") + "\n", ""));
    }

    @Test
    void offersTheNearestNameForAnUnknownCommand() {
        assertThat(Scree.in(folder).run("compleshun"))
                .isEqualTo(
                        new Scree.Outcome(2, "", "scree: unknown command \"compleshun\". Did you mean completion?\n"));
    }
}
