package dev.scree.studio.http;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * The token of one start, which comes from a key that only the user's account can read. A page that was let in holds
 * the key in its memory and never sends it, so it finds the next start's token itself. Whoever takes the port in between
 * gets a token that no studio accepts.
 */
public final class Login {
    private static final String MAC = "HmacSHA256";
    private static final int RANDOM_BYTES = 24;
    private static final Set<PosixFilePermission> PRIVATE = PosixFilePermissions.fromString("rw-------");

    private final String key;
    private final String start = random();

    /** If the file cannot be kept private, the key lasts for this start alone. */
    public Login(Path keyFile) {
        String kept;
        try {
            kept = keptIn(keyFile);
        } catch (IOException unusable) {
            kept = "";
        }
        key = kept.length() == 2 * RANDOM_BYTES ? kept : random();
    }

    private static String keptIn(Path file) throws IOException {
        if (Files.notExists(file)) {
            Files.createDirectories(file.resolveSibling(""));
            Files.writeString(Files.createFile(file, PosixFilePermissions.asFileAttribute(PRIVATE)), random());
        }
        PosixFileAttributes found = Files.readAttributes(file, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        boolean own = found.owner().equals(Files.getOwner(Path.of("/proc/self")));
        return own && found.permissions().equals(PRIVATE) ? Files.readString(file) : "";
    }

    private static String random() {
        byte[] bytes = new byte[RANDOM_BYTES];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    List<Route> routes() {
        return List.of(
                Route.open("/api/start", request -> Reply.json(Map.of("start", start))),
                Route.get("/api/key", request -> Reply.json(Map.of("key", key))));
    }

    String token(int port) {
        try {
            Mac mac = Mac.getInstance(MAC);
            mac.init(new SecretKeySpec(bytesOf(key), MAC));
            return HexFormat.of().formatHex(mac.doFinal(bytesOf(port + " " + start)), 0, RANDOM_BYTES);
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException("every Java has " + MAC, impossible);
        }
    }

    boolean accepts(String token, int port) {
        return MessageDigest.isEqual(bytesOf(token(port)), bytesOf(token));
    }

    private static byte[] bytesOf(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
