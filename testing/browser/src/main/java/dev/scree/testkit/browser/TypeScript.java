package dev.scree.testkit.browser;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Checks JSDoc types. It needs Node, and the compiler that this module unpacks under the peers profile. */
public final class TypeScript {
    private TypeScript() {}

    /** What is wrong with the scripts that the working folder's {@code tsconfig.json} names; empty if nothing is. */
    public static String faults() throws IOException, InterruptedException {
        Path script = Path.of(System.getProperty("scree.root"), "testing/browser/target/typescript/tsc.js");
        Process compiler = new ProcessBuilder("node", script.toString(), "--project", "tsconfig.json")
                .redirectErrorStream(true)
                .start();
        String faults = new String(compiler.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        int status = compiler.waitFor();
        return status == 0 ? faults : faults + "exit status " + status;
    }
}
