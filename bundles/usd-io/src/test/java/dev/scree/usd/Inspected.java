package dev.scree.usd;

import dev.scree.api.command.Terminal;
import dev.scree.usd.inspect.InspectCommand;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One run of {@code scree inspect}. */
record Inspected(int status, String out, String err) {
    static Inspected run(Path file, String... options) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        List<String> words =
                Stream.concat(Stream.of(file.toString()), Stream.of(options)).toList();
        int status = new InspectCommand(List.of(new UsdAssetReader()))
                .run(words, new Captured(new PrintWriter(out), new PrintWriter(err), Path.of(""), false));
        return new Inspected(status, out.toString(), err.toString());
    }

    private record Captured(PrintWriter out, PrintWriter err, Path workingFolder, boolean isInteractive)
            implements Terminal {}
}
