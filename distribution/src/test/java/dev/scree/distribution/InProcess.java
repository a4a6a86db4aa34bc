package dev.scree.distribution;

import dev.scree.api.command.Command;
import dev.scree.api.command.Terminal;
import dev.scree.api.engine.Simulator;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/**
 * Runs the archive's commands in the tests' own JVM, where all share one Felix and its warm workers. A relative path
 * comes back as an absolute one. What needs its own environment, signals or a first start is run by {@link Scree}.
 */
record InProcess(Path workingFolder) {
    private static final BundleContext BUNDLES = start();

    Scree.Outcome run(String... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = command(words[0])
                .run(
                        List.of(words).subList(1, words.length),
                        new Captured(new PrintWriter(out), new PrintWriter(err), workingFolder, false));
        return new Scree.Outcome(status, out.toString(), err.toString());
    }

    private static Command command(String name) {
        try {
            ServiceReference<?>[] found =
                    BUNDLES.getAllServiceReferences(Command.class.getName(), "(" + Command.NAME + "=" + name + ")");
            return (Command) BUNDLES.getService(found[0]);
        } catch (InvalidSyntaxException failure) {
            throw new IllegalArgumentException(name, failure);
        }
    }

    private static BundleContext start() {
        System.setProperty("scree.cache", Scree.home().resolveSibling("cache").toString());
        dev.scree.platform.launcher.Scree scree = dev.scree.platform.launcher.Scree.start(Scree.home());
        Runtime.getRuntime().addShutdownHook(new Thread(scree::close));
        return FrameworkUtil.getBundle(scree.service(Simulator.class).getClass())
                .getBundleContext();
    }

    private record Captured(PrintWriter out, PrintWriter err, Path workingFolder, boolean isInteractive)
            implements Terminal {}
}
