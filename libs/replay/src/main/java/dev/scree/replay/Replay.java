package dev.scree.replay;

import dev.scree.api.InputException;
import dev.scree.files.UserFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Recorded runs of one input.
 *
 * @param input the name of the file that was run, without its folder
 * @param inputSha256 that file's hash, in hexadecimal
 * @param versions of the programs that made it, by their names, such as {@code scree} and {@code physx}
 */
public record Replay(
        @Nullable String input,
        @Nullable String inputSha256,
        Map<String, String> versions,
        List<ReplayVariant> variants) {
    public Replay {
        versions = Collections.unmodifiableMap(new TreeMap<>(versions));
        variants = List.copyOf(variants);
    }

    /**
     * Hashes the input file, if there is one.
     *
     * @throws InputException if it cannot be read
     */
    public static Replay of(@Nullable Path input, Map<String, String> versions, List<ReplayVariant> variants) {
        return input == null
                ? new Replay(null, null, versions, variants)
                : new Replay(String.valueOf(input.getFileName()), sha256(input), versions, variants);
    }

    private static String sha256(Path file) {
        try (DigestOutputStream sink =
                new DigestOutputStream(OutputStream.nullOutputStream(), MessageDigest.getInstance("SHA-256"))) {
            Files.copy(file, sink);
            return HexFormat.of().formatHex(sink.getMessageDigest().digest());
        } catch (IOException failure) {
            throw UserFiles.unreadable(file, failure);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every Java has SHA-256", impossible);
        }
    }
}
