package dev.scree.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnFilesTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) {
        WholeFile.writeText(folder.resolve(name), writer -> writer.write(text));
        return folder.resolve(name);
    }

    @Test
    void itsOwnFileIsReplacedUntilSomeoneChangesIt() throws IOException {
        write("mug.obj", "one");
        Path file = write("mug.obj", "two");
        assertThat(file).hasContent("two");

        Files.writeString(file, "own");
        assertThatThrownBy(() -> write("mug.obj", "three"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Scree did not write it");
        assertThat(file).hasContent("own");
    }

    @Test
    void aLinkIsNeitherFollowedNorReplaced() throws IOException {
        Path target = Files.writeString(folder.resolve("thesis.txt"), "mine");
        Path link = Files.createSymbolicLink(folder.resolve("report.json"), target);

        assertThatThrownBy(() -> write("report.json", "{}")).isInstanceOf(InputException.class);
        assertThat(link).isSymbolicLink().hasContent("mine");
    }

    @Test
    void onlyItsOwnFilesAreRemoved() throws IOException {
        Path own = write("1.png", "frame");
        Path foreign = Files.writeString(folder.resolve("2.png"), "holiday");

        OwnFiles.remove(folder, List.of("*.png"));

        assertThat(own).doesNotExist();
        assertThat(foreign).exists();
    }

    @Test
    void aLedgerOfFormatOneIsReadAndANewerOneIsRefused() throws IOException {
        // The CRC-32C of these nine digits is the standard's check value.
        Files.writeString(folder.resolve("a b.txt"), "123456789");
        Path ledger = Files.writeString(folder.resolve(".scree.written"), "format 1\ne3069283 9 a b.txt\n");
        assertThat(write("a b.txt", "new")).hasContent("new");

        Files.writeString(ledger, "format 2\n");
        assertThatThrownBy(() -> write("a b.txt", "newer")).hasMessageContaining("a newer Scree");
    }

    @Test
    void theLedgerOfAFolderThatIsWrittenAgainAndAgainStaysShort() throws IOException {
        for (int round = 0; round < 500; round++) {
            write("state.txt", "round " + round);
        }
        assertThat(Files.readAllLines(folder.resolve(".scree.written"))).hasSizeLessThan(250);
    }

    @Test
    void aFolderHasOneWriterAtATime() {
        try (FolderLock first = FolderLock.take(folder)) {
            assertThatThrownBy(() -> FolderLock.take(folder)).hasMessageContaining("another run");
        }
        FolderLock.take(folder).close();
        assertThat(folder).isEmptyDirectory();
    }
}
