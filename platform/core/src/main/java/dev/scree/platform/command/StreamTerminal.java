package dev.scree.platform.command;

import dev.scree.api.command.Terminal;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** A terminal on two writers. */
public record StreamTerminal(PrintWriter out, PrintWriter err, Path workingFolder, boolean isInteractive)
        implements Terminal {
    /** The process's own. The start script says whether standard error is a terminal, which Java cannot tell. */
    public static StreamTerminal standard() {
        return of(
                StandardStream.OUT,
                StandardStream.ERR,
                Path.of("").toAbsolutePath(),
                Boolean.getBoolean("scree.interactive"));
    }

    /** Writes UTF-8. An answer is flushed line by line only when a person is watching. */
    public static StreamTerminal of(OutputStream out, OutputStream err, Path workingFolder, boolean isInteractive) {
        return new StreamTerminal(
                new PrintWriter(out, isInteractive, StandardCharsets.UTF_8),
                new PrintWriter(err, true, StandardCharsets.UTF_8),
                workingFolder,
                isInteractive);
    }
}
