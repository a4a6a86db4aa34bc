package dev.scree.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserProcessTest {
    /** Does what a file's name says. */
    public static final class Obedient {
        private Obedient() {}

        public static void main(String[] arguments) throws IOException {
            ParserProcess.serve((file, answer) -> {
                System.out.print("noise without a line end");
                while (file.endsWith("hang")) {
                    LockSupport.park();
                }
                if (file.endsWith("crash")) {
                    Runtime.getRuntime().halt(139);
                }
                if (file.endsWith("refuse")) {
                    throw new IllegalArgumentException("two\nlines");
                }
                Files.write(answer, new byte[] {42});
            });
        }
    }

    @ParameterizedTest
    @CsvSource({"crash,crashed on it", "hang,and was stopped", "refuse,cannot read it: two lines"})
    void aBadFileCostsOnlyItself(String name, String cause) {
        try (ParserProcess parser = new ParserProcess(
                "The parser", List.of(Obedient.class), Duration.ofSeconds(name.equals("hang") ? 5 : 60))) {
            assertThatThrownBy(() -> parser.parse(Path.of(name), "Mend it"))
                    .isInstanceOf(InputException.class)
                    .hasMessageStartingWith(name + ": The parser")
                    .hasMessageEndingWith(cause + ". Mend it.");
            assertThat(parser.parse(Path.of("good"), "").get()).isEqualTo((byte) 42);
        }
    }
}
