package dev.scree.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteKeepsTheEarlierFileAndLeavesNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("report.json"), "earlier");
        assertThatThrownBy(() -> WholeFile.writeText(file, writer -> {
                    writer.write("half");
                    writer.flush();
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("report.json")
                .hasMessageContaining("no space left on device");
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("report.json");
    }

    @Test
    void aFolderUnderAFileIsRefusedByName() throws IOException {
        Path blocked = Files.createFile(folder.resolve("file")).resolve("out");
        assertThatThrownBy(() -> WholeFile.prepareFolder(blocked))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(blocked + ": cannot write in this folder");
    }
}
