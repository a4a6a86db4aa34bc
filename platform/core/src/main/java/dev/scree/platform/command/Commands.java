package dev.scree.platform.command;

import dev.scree.api.InputException;
import dev.scree.api.command.Command;
import dev.scree.api.command.Terminal;
import dev.scree.cli.Console;
import dev.scree.files.Suggestions;
import dev.scree.platform.spi.Container;
import dev.scree.platform.spi.Faults;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/** The commands that are registered now. Only the one that is asked for is activated. */
public final class Commands {
    private final BundleContext context;
    private final Container container;

    public Commands(BundleContext context, Container container) {
        this.context = context;
        this.container = container;
    }

    /** Each command's summary, sorted by name. */
    public Map<String, String> summaries() {
        Map<String, String> summaries = new TreeMap<>();
        references()
                .forEach((name, reference) ->
                        summaries.put(name, Objects.toString(reference.getProperty(Command.SUMMARY), "")));
        return summaries;
    }

    /** Returns the exit status. Whatever goes wrong becomes one line on the terminal. */
    public int run(String name, List<String> arguments, Terminal terminal) {
        long generation = container.generation();
        String who = "scree " + name;
        try {
            return use(name, command -> command.run(arguments, terminal)).orElseGet(() -> refuse(name, terminal));
        } catch (InputException unusable) {
            terminal.err().println(who + ": " + Console.printable(String.valueOf(unusable.getMessage())));
            return Command.BAD_INPUT;
        } catch (RuntimeException | Error fault) {
            if (Thread.currentThread().isInterrupted()) {
                terminal.err().println(who + ": stopped before it finished.");
            } else if (container.generation() != generation) {
                terminal.err()
                        .println(who + ": a bundle was swapped while it ran (" + Faults.cause(fault)
                                + "). Run it again.");
            } else {
                Faults.print(who, fault, terminal.err());
            }
            return Command.NOT_CHECKED;
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    /** The words that could stand for the last one. The first word is a command's name. */
    public List<String> complete(List<String> words) {
        if (words.size() > 1) {
            return use(words.get(0), command -> command.complete(words.subList(1, words.size())))
                    .orElse(List.of());
        }
        String typed = words.isEmpty() ? "" : words.get(0);
        return references().keySet().stream()
                .filter(name -> name.startsWith(typed))
                .toList();
    }

    /** The service is not released, so that what it uses, such as idle workers, is still there for the next command. */
    private <T> Optional<T> use(String name, Function<Command, T> action) {
        return Optional.ofNullable(references().get(name))
                .map(context::getService)
                .map(action);
    }

    private int refuse(String name, Terminal terminal) {
        Optional<String> fault = new Components(context).faultOfCommand(name);
        if (fault.isPresent()) {
            terminal.err()
                    .println("scree " + name + ": cannot start, since " + fault.get() + ". See \"scree doctor\".");
            return Command.NOT_CHECKED;
        }
        terminal.err()
                .println("scree: unknown command \"" + Console.printable(name) + "\". "
                        + Suggestions.fix(name, references().keySet(), "See \"scree --help\"."));
        return Command.BAD_INPUT;
    }

    /** Of two services with one name, the higher ranking wins. */
    private Map<String, ServiceReference<Command>> references() {
        Map<String, ServiceReference<Command>> references = new TreeMap<>();
        try {
            context.getServiceReferences(Command.class, "(" + Command.NAME + "=*)").stream()
                    .sorted()
                    .forEach(reference ->
                            references.put(String.valueOf(reference.getProperty(Command.NAME)), reference));
        } catch (InvalidSyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
        return references;
    }
}
