package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.platform.spi.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingIT {
    @TempDir
    Path folder;

    /** Turkish has a decimal comma, and an i whose capital is not I. */
    @Test
    void theExampleRunsInAHostWithAnotherLocaleAndLeavesNothingBehind() throws IOException {
        Scree.Outcome outcome = java(Scree.home().resolve("examples/embed/src/dev/scree/example/Embed.java"));
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.out())
                .contains("pile in physx: PASS", "physx: the ball fell 1.2 m", "bullet: the ball fell 1.2 m");
        assertThat(Folders.list(folder, name -> name.startsWith("scree-run-"))).isEmpty();
    }

    @Test
    void misuseIsNamed() throws IOException {
        Path source = Files.writeString(
                folder.resolve("Misuse.java"),
                """
                import dev.scree.platform.launcher.Scree;

                public class Misuse {
                    public static void main(String[] arguments) {
                        attempt(() -> Scree.start(java.nio.file.Path.of("nowhere")));
                        Scree scree = Scree.start();
                        attempt(Scree::start);
                        attempt(() -> scree.service(Thread.class));
                        scree.close();
                        scree.close();
                        attempt(() -> scree.services(Thread.class));
                    }

                    static void attempt(Runnable action) {
                        try {
                            action.run();
                        } catch (IllegalStateException refused) {
                            System.out.println(refused.getMessage());
                        }
                    }
                }
                """);
        assertThat(java(source).out())
                .containsSubsequence(
                        "nowhere is not an installation",
                        "has started Scree before",
                        "no bundle offers java.lang.Thread",
                        "Scree is closed");
    }

    private Scree.Outcome java(Path source) {
        return Scree.in(folder)
                .withProgram(System.getProperty("java.home") + "/bin/java")
                .run(
                        "-Duser.language=tr",
                        "-Duser.country=TR",
                        "-Djava.io.tmpdir=" + folder,
                        "-cp",
                        Scree.home() + "/lib/*",
                        source.toString());
    }
}
