package dev.scree.files;

import dev.scree.api.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * Which files of one folder Scree wrote. A hidden file there has a line for each, with its checksum and its size, so a
 * file that someone has changed since is theirs. Several processes may add to it at once.
 */
final class WriteLedger {
    static final String NAME = ".scree.written";

    private static final String HEADER = "format 1";

    /** Lines of files that were replaced or removed are dropped once they outnumber the rest by this many. */
    private static final int SLACK_LINES = 200;

    private final List<String> lines;
    private final Set<String> distinct;

    private WriteLedger(List<String> lines) {
        this.lines = lines;
        distinct = Set.copyOf(lines);
    }

    static boolean existsIn(Path folder) {
        return Files.exists(folder.resolve(NAME));
    }

    /** Java lets only one thread lock a file, and drops the lock when any thread closes that file. */
    static synchronized WriteLedger read(Path folder) throws IOException {
        if (!existsIn(folder)) {
            return new WriteLedger(List.of());
        }
        List<String> lines = new String(Files.readAllBytes(folder.resolve(NAME)), StandardCharsets.UTF_8)
                .lines()
                .toList();
        if (!lines.isEmpty()
                && lines.get(0).startsWith("format ")
                && !lines.get(0).equals(HEADER)) {
            throw InputException.in(
                    folder.resolve(NAME), "", "a newer Scree wrote in this folder", "Choose another --out");
        }
        return new WriteLedger(lines);
    }

    /** Whether the file is as Scree wrote it. */
    boolean lists(Path file) throws IOException {
        return !lines.isEmpty()
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && distinct.contains(line(file, file));
    }

    /** Lists a file with the content of its draft. It comes before the move, so that a kill leaves no file unlisted. */
    static void add(Path file, Path draft) throws IOException {
        String line = line(file, draft);
        synchronized (WriteLedger.class) {
            try (FileChannel ledger = lock(file.resolveSibling(NAME))) {
                String text = (ledger.size() == 0 ? HEADER + "\n" : "") + line + "\n";
                Channels.newOutputStream(ledger.position(ledger.size())).write(text.getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    /** Keeps a folder that is written again and again from growing its ledger without end. */
    void shorten(Path folder) throws IOException {
        List<Path> files = lines.size() > SLACK_LINES ? OwnFiles.matching(folder, "*") : List.of();
        if (lines.size() <= SLACK_LINES + 2 * files.size()) {
            return;
        }
        Set<String> outdated = new HashSet<>(lines);
        outdated.remove(HEADER);
        for (Path file : files) {
            outdated.remove(Files.isRegularFile(file) && Files.isReadable(file) ? line(file, file) : "");
        }
        synchronized (WriteLedger.class) {
            try (FileChannel ledger = lock(folder.resolve(NAME))) {
                String kept = new String(Channels.newInputStream(ledger).readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .filter(line -> !outdated.contains(line))
                        .distinct()
                        .collect(Collectors.joining("\n", "", "\n"));
                Channels.newOutputStream(ledger.truncate(0)).write(kept.getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private static FileChannel lock(Path ledger) throws IOException {
        FileChannel channel = FileChannel.open(
                ledger,
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                LinkOption.NOFOLLOW_LINKS);
        try {
            channel.lock();
        } catch (IOException unsupported) {
            // Some cluster file systems have no locks. A line that is lost there costs a refusal, and no data.
        }
        return channel;
    }

    private static String line(Path file, Path content) throws IOException {
        CRC32C sum = new CRC32C();
        try (InputStream bytes = new CheckedInputStream(Files.newInputStream(content), sum)) {
            long size = bytes.transferTo(OutputStream.nullOutputStream());
            return Long.toHexString(sum.getValue()) + " " + size + " "
                    + String.valueOf(file.getFileName()).replaceAll("\\R", " ");
        }
    }
}
