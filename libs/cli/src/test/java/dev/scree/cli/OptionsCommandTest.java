package dev.scree.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.command.Command;
import dev.scree.api.command.Terminal;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

class OptionsCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final Terminal terminal = new Captured(new PrintWriter(out), new PrintWriter(err), Path.of(""), false);

    private record Captured(PrintWriter out, PrintWriter err, Path workingFolder, boolean isInteractive)
            implements Terminal {}

    @CommandLine.Command(name = "count", footer = "scree count --threads 2")
    static final class Arguments {
        @Mixin
        ThreadsOption threads = new ThreadsOption();
    }

    private static final class Count extends OptionsCommand<Arguments> {
        @Override
        protected Arguments newArguments() {
            return new Arguments();
        }

        @Override
        protected int execute(Arguments arguments, Console console) {
            int threads = arguments.threads.count();
            console.text().println(threads + " threads");
            console.warn("few\nthreads");
            console.json(() -> List.of(threads));
            return PASSED;
        }
    }

    @Test
    void withJsonStandardOutputHoldsOnlyTheDocument() {
        assertThat(new Count().run(List.of("--threads", "3", "--json"), terminal))
                .isZero();
        assertThat(out.toString().strip()).isEqualTo("[ 3 ]");
        assertThat(err.toString().strip()).isEqualTo("warning: few threads");
    }

    @Test
    void helpHasAnExample() {
        assertThat(new Count().run(List.of("--help"), terminal)).isZero();
        assertThat(out.toString()).contains("Usage: scree count", "Example:", "scree count --threads 2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--thraeds=2 | Did you mean --threads?",
                "--threads=0 | from 1 to 1024",
                "--threads=two | is not a whole number",
                "extra | unexpected argument"
            })
    void wrongUsageIsOneLineAndStatusTwo(String word, String expected) {
        assertThat(new Count().run(List.of(word), terminal)).isEqualTo(Command.BAD_INPUT);
        assertThat(err.toString()).hasLineCount(1).startsWith("scree count: ").contains(expected);
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void completesOptions() {
        assertThat(new Count().complete(List.of("--th"))).containsExactly("--threads");
    }

    @Test
    void aLogGetsProgressOnlyNowAndThen() {
        AtomicLong nanos = new AtomicLong();
        ProgressLine line = new ProgressLine(terminal, nanos::get);
        for (int second = 1; second <= 25; second++) {
            nanos.set(Duration.ofSeconds(second).toNanos());
            line.update("meshing", second, 25);
        }
        assertThat(err.toString().lines()).containsExactly("meshing: 10 of 25", "meshing: 20 of 25");
    }
}
