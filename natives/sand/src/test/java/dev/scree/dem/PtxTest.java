package dev.scree.dem;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

class PtxTest {
    @Test
    void theShippedKernelsWereCompiledFromTodaysSources() throws Exception {
        List<String> header = SandBinding.ptx().lines().limit(2).toList();
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        for (String source : header.get(0).replace("// Sources: ", "").split(" ", -1)) {
            digest.update(Files.readAllBytes(Path.of("src/main/cpp", source)));
        }
        assertThat(header.get(1))
                .as("Run src/main/sh/build-ptx")
                .endsWith(HexFormat.of().formatHex(digest.digest()));
    }
}
