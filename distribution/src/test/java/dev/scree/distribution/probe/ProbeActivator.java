package dev.scree.distribution.probe;

import dev.scree.api.check.CheckSuite;
import dev.scree.api.command.Command;
import dev.scree.api.command.Terminal;
import dev.scree.api.engine.EngineDefaults;
import java.util.List;
import java.util.Map;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** Starts the probe bundle, whose commands and suite misbehave on request. */
public final class ProbeActivator implements BundleActivator {
    @Override
    public void start(BundleContext context) {
        int version = context.getBundle().getVersion().getMajor();
        context.registerService(CheckSuite.class, new ProbeSuite(version), null);
        register(context, "jobs", new JobsCommand(context));
        register(context, "words", new WordsCommand(version));
        register(context, "throw", (arguments, terminal) -> {
            if (arguments.contains("memory")) {
                throw new OutOfMemoryError("Java heap space");
            }
            throw new IllegalStateException("two\nlines");
        });
        register(context, "defaults", (arguments, terminal) -> {
            terminal.out()
                    .println(context.getService(context.getServiceReference(EngineDefaults.class))
                            .of(arguments.get(0)));
            return Command.PASSED;
        });
    }

    @Override
    public void stop(BundleContext context) {}

    private static void register(BundleContext context, String name, Command command) {
        context.registerService(
                Command.class,
                command,
                FrameworkUtil.asDictionary(Map.of(Command.NAME, name, Command.SUMMARY, "Probes " + name + ".")));
    }

    /** Prints its bundle's version and the words that it got, and fails if one of them says so. */
    private record WordsCommand(int version) implements Command {
        @Override
        public int run(List<String> arguments, Terminal terminal) {
            terminal.out().println("v" + version + " " + String.join("|", arguments));
            return arguments.contains("fail") ? FAILED : PASSED;
        }

        @Override
        public List<String> complete(List<String> arguments) {
            return List.of("--completed-by-the-command");
        }
    }
}
