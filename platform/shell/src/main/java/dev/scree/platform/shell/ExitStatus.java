package dev.scree.platform.shell;

import dev.scree.api.command.Command;
import org.jspecify.annotations.Nullable;

/** What the shell will exit with. */
final class ExitStatus {
    private int worst = Command.PASSED;
    private @Nullable Integer requested;

    synchronized void record(int status) {
        worst = Math.max(worst, status);
    }

    synchronized void request(int status) {
        requested = status;
    }

    /** What {@code exit} asked for, or else the highest status of any command. */
    synchronized int ofScript() {
        return requested != null ? requested : worst;
    }

    /** A person has seen each failure already. */
    synchronized int ofPrompt() {
        return requested != null ? requested : Command.PASSED;
    }
}
