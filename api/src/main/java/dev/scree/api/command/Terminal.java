package dev.scree.api.command;

import java.io.PrintWriter;
import java.nio.file.Path;
import org.osgi.annotation.versioning.ProviderType;

/** Where a command prints. */
@ProviderType
public interface Terminal {
    /** For the answer. */
    PrintWriter out();

    /** For progress, warnings and refusals. */
    PrintWriter err();

    /** What relative paths start from. In the shell, it follows {@code cd}. */
    Path workingFolder();

    /** Whether a person is watching, so that progress can redraw its line. */
    boolean isInteractive();
}
