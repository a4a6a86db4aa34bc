package dev.scree.cli;

import dev.scree.api.Progress;
import dev.scree.api.command.Terminal;
import java.time.Duration;
import java.util.function.LongSupplier;

/** Progress on standard error: one line redrawn for a person, a line now and then for a log, nothing for quick work. */
final class ProgressLine implements Progress {
    private static final long REDRAW_NANOS = Duration.ofMillis(300).toNanos();
    private static final long LOG_NANOS = Duration.ofSeconds(10).toNanos();
    private static final String ERASE_LINE = "\r\033[K";

    private final Terminal terminal;
    private final LongSupplier clock;
    private long shownAt;
    private boolean drawn;

    ProgressLine(Terminal terminal, LongSupplier clock) {
        this.terminal = terminal;
        this.clock = clock;
        this.shownAt = clock.getAsLong();
    }

    @Override
    public synchronized void update(String task, long done, long total) {
        long now = clock.getAsLong();
        if (now - shownAt < (terminal.isInteractive() ? REDRAW_NANOS : LOG_NANOS)) {
            return;
        }
        shownAt = now;
        String line = Console.printable(task) + ": " + done + " of " + total;
        drawn = terminal.isInteractive();
        terminal.err().print(drawn ? ERASE_LINE + line : line + System.lineSeparator());
        terminal.err().flush();
    }

    /** Makes way for other output. */
    synchronized void clear() {
        if (drawn) {
            drawn = false;
            terminal.err().print(ERASE_LINE);
            terminal.err().flush();
        }
    }
}
