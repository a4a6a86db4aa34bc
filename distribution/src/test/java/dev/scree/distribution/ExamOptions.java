package dev.scree.distribution;

import dev.scree.platform.spi.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ops4j.pax.exam.CoreOptions;
import org.ops4j.pax.exam.Option;

/** Sets up Pax Exam's framework. */
final class ExamOptions {
    /** The framework property that names the engine. Pax Exam runs an inherited test on any of the subclasses. */
    static final String ENGINE = "scree.test.engine";

    private ExamOptions() {}

    /** The archive's bundles, less the platform's and the other engines'. */
    static Option[] forEngine(String id) {
        List<Option> options = new ArrayList<>();
        for (Path jar : Folders.withExtension(Scree.home().resolve("bundles"), ".jar")) {
            if (!jar.getFileName()
                    .toString()
                    .matches("scree-(platform-|sand-|mjcf-|(engine|native)-(?!support|" + id + ")).*")) {
                options.add(CoreOptions.bundle(jar.toUri().toString()));
            }
        }
        options.add(CoreOptions.frameworkProperty(ENGINE).value(id));
        options.add(CoreOptions.junitBundles());
        options.add(CoreOptions.systemProperty("org.ops4j.pax.logging.DefaultServiceLog.level")
                .value("WARN"));
        options.add(CoreOptions.systemPackages("org.assertj.core.api", "org.assertj.core.data"));
        options.add(CoreOptions.systemProperty("scree.cache")
                .value(Scree.home().resolveSibling("cache").toString()));
        return options.toArray(Option[]::new);
    }
}
