package dev.scree.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.testkit.browser.TypeScript;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("peer")
class ScriptTypesTest {
    @Test
    void typeScriptFindsNoFaultInThePagesScripts() throws IOException, InterruptedException {
        assertThat(TypeScript.faults()).isEmpty();
    }
}
