package dev.scree.runner.command;

import dev.scree.cli.Console;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Stack;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** Where reports go, and whether runs are filmed, as a mixin. */
final class ReportOptions {
    private static final String USUAL_VIDEO = "mp4";

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: a folder under output/).")
    private @Nullable Path out;

    @Option(
            names = "--video",
            paramLabel = "FORMAT",
            arity = "0..1",
            parameterConsumer = VideoFormat.class,
            description = "Film each run into videos/, as mp4 (the default) or gif.")
    private @Nullable String video;

    Path folder(Console console, String usualName) {
        return console.outFolder(out, usualName);
    }

    /** The ending of the videos' file names, if any are wanted. */
    Optional<String> videoFormat() {
        return Optional.ofNullable(video);
    }

    /** Takes the next word as the format only if it cannot be a path or a preset, so that {@code --video props} works. */
    static final class VideoFormat implements CommandLine.IParameterConsumer {
        private static final Pattern FORMAT = Pattern.compile("[A-Za-z0-9]{3}");

        @Override
        public void consumeParameters(Stack<String> words, ArgSpec option, CommandSpec command) {
            boolean named =
                    !words.isEmpty() && FORMAT.matcher(words.peek()).matches() && !Files.exists(Path.of(words.peek()));
            option.setValue(named ? words.pop().toLowerCase(Locale.ROOT) : USUAL_VIDEO);
        }
    }
}
