package dev.scree.platform.shell;

import dev.scree.platform.command.Shell;
import dev.scree.platform.command.StreamTerminal;
import dev.scree.platform.spi.Container;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.felix.service.command.CommandProcessor;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Opens a Gogo session, and watches the deploy folder while it lasts. */
@Component
public final class GogoShell implements Shell {
    /** Gogo refuses an empty list of colours, so this one names only a kind that does not exist. */
    private static final String NO_COLOURS = "no=0";

    private final BundleContext context;
    private final Container container;
    private final CommandProcessor processor;

    @Activate
    public GogoShell(BundleContext context, @Reference Container container, @Reference CommandProcessor processor) {
        this.context = context;
        this.container = container;
        this.processor = processor;
    }

    @Override
    public int runInput() throws InterruptedException {
        // The start script says whether input and output are a terminal.
        if (Boolean.getBoolean("scree.keyboard")) {
            return new Prompt(context, container, processor).run();
        }
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        return runBatch(InputStream.nullInputStream(), session -> new Script(session, "")
                .runAll(input.lines().iterator()));
    }

    @Override
    public int runScript(String name, String text, List<String> arguments) throws InterruptedException {
        return runBatch(System.in, session -> {
            session.setArguments(name, arguments);
            new Script(session, name).runUntilError(text);
        });
    }

    private interface Batch {
        void run(Session session) throws InterruptedException;
    }

    private int runBatch(InputStream input, Batch batch) throws InterruptedException {
        PrintWriter err = StreamTerminal.standard().err();
        try (Session session = new Session(context, container, processor, input, err::println)) {
            // Gogo takes its streams for a terminal, and would put colour codes in a log.
            session.put("GREP_COLORS", NO_COLOURS);
            session.put("LS_COLORS", NO_COLOURS);
            batch.run(session);
            return session.status().ofScript();
        }
    }
}
