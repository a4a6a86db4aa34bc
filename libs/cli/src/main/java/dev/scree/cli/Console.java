package dev.scree.cli;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.command.Terminal;
import dev.scree.files.FolderLock;
import dev.scree.files.JsonWriter;
import dev.scree.files.OwnFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a running command prints. With {@code --json}, standard output gets the JSON document and nothing else. */
public final class Console implements AutoCloseable {
    private final Terminal terminal;
    private final boolean json;
    private final ProgressLine progress;
    private final List<FolderLock> locks = new ArrayList<>();

    Console(Terminal terminal, boolean json) {
        this.terminal = terminal;
        this.json = json;
        this.progress = new ProgressLine(terminal, System::nanoTime);
    }

    /** For the answer that people read. It discards what it gets when JSON was asked for. */
    public PrintWriter text() {
        progress.clear();
        return json ? new PrintWriter(Writer.nullWriter()) : terminal.out();
    }

    public boolean wantsJson() {
        return json;
    }

    /** Prints the document, made of values for {@link JsonWriter}, if JSON was asked for. */
    public void json(Supplier<Object> document) {
        if (json) {
            progress.clear();
            try {
                JsonWriter.indented(document.get(), terminal.out());
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
        }
    }

    /** Prints a warning on standard error. */
    public void warn(String message) {
        tell("warning: " + message);
    }

    /** Prints one line on standard error. */
    public void tell(String message) {
        progress.clear();
        terminal.err().println(printable(message));
        terminal.err().flush();
    }

    /** Shows long work on standard error. */
    public Progress progress() {
        return progress;
    }

    /** The folder that {@code --out} gave, or else {@code output/NAME} in the working folder. */
    public Path outFolder(@Nullable Path given, String name) {
        return given != null ? given : resolve("output").resolve(name);
    }

    /**
     * Takes an output folder for this command alone, until it ends.
     *
     * @param outputs the {@linkplain OwnFiles patterns} of what it will write there
     * @throws InputException if the folder is in use or unwritable, or if someone else's file is in the way
     */
    public void claim(Path folder, Collection<String> outputs) {
        locks.add(FolderLock.take(folder));
        OwnFiles.requireFree(folder, outputs);
    }

    /** The path that a user's text means. Options of type {@link Path} are resolved already. */
    public Path resolve(String text) {
        return resolve(terminal.workingFolder(), text);
    }

    /** Paths stay as they were typed unless the shell has moved to another folder. */
    static Path resolve(Path workingFolder, String text) {
        try {
            return workingFolder.toAbsolutePath().equals(Path.of("").toAbsolutePath())
                    ? Path.of(text)
                    : workingFolder.resolve(text);
        } catch (InvalidPathException invalid) {
            throw new InputException(
                    "\"" + text + "\" is not a path on this system. Rename it, or use a UTF-8 locale.", invalid);
        }
    }

    /** Users' text with control characters replaced, so that it stays on its line and cannot drive the terminal. */
    public static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }

    @Override
    public void close() {
        progress.clear();
        locks.forEach(FolderLock::close);
    }
}
