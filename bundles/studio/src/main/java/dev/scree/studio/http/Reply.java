package dev.scree.studio.http;

import static java.net.HttpURLConnection.HTTP_NO_CONTENT;
import static java.net.HttpURLConnection.HTTP_OK;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import dev.scree.files.JsonWriter;
import dev.scree.files.UserFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An answer, which is sent once. */
public final class Reply {
    static final String JSON = "application/json";
    private static final String NOTHING_ALLOWED = "default-src 'none'; frame-ancestors 'none'";
    private static final long NO_BODY = -1;
    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html; charset=utf-8",
            "css",
            "text/css; charset=utf-8",
            "js",
            "text/javascript; charset=utf-8",
            "json",
            JSON,
            "xml",
            "application/xml",
            "csv",
            "text/csv; charset=utf-8",
            "png",
            "image/png",
            "mp4",
            "video/mp4");

    private final int status;
    private final String type;
    private final long length;
    private final InputStream content;
    private final String policy;

    private Reply(int status, String type, long length, InputStream content, String policy) {
        this.status = status;
        this.type = type;
        this.length = length;
        this.content = content;
        this.policy = policy;
    }

    /** Takes what {@link JsonWriter} takes. */
    public static Reply json(Object value) {
        return text("json", JsonWriter.line(value));
    }

    /** The type is named by its files' extension, without the dot. */
    public static Reply text(String extension, String text) {
        return of(HTTP_OK, typeOf(extension), text.getBytes(StandardCharsets.UTF_8));
    }

    public static Reply binary(byte[] bytes) {
        return of(HTTP_OK, "application/octet-stream", bytes);
    }

    public static Reply nothing() {
        return of(HTTP_NO_CONTENT, JSON, new byte[0]);
    }

    /** Refuses a file that is not of a type that pages are made of. */
    public static Reply file(Path file) throws IOException {
        return new Reply(
                HTTP_OK,
                typeOf(UserFiles.extension(file)),
                Files.size(file),
                Files.newInputStream(file),
                NOTHING_ALLOWED);
    }

    static Reply error(int status, @Nullable String message) {
        return of(
                status,
                JSON,
                JsonWriter.line(Map.of("error", String.valueOf(message))).getBytes(StandardCharsets.UTF_8));
    }

    static Reply sentence(int status, @Nullable String message) {
        return of(status, "text/plain; charset=utf-8", String.valueOf(message).getBytes(StandardCharsets.UTF_8));
    }

    /** The same, with a Content-Security-Policy in place of one that allows nothing. */
    public Reply allowing(String allowed) {
        return new Reply(status, type, length, content, allowed);
    }

    void send(HttpExchange exchange) throws IOException {
        try (content) {
            Headers headers = exchange.getResponseHeaders();
            headers.set("Content-Type", type);
            headers.set("Content-Security-Policy", policy);
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Referrer-Policy", "same-origin");
            headers.set("Cache-Control", "no-store");
            boolean empty = length == 0 || exchange.getRequestMethod().equals("HEAD");
            exchange.sendResponseHeaders(status, empty ? NO_BODY : length);
            if (!empty) {
                content.transferTo(exchange.getResponseBody());
            }
        }
    }

    private static Reply of(int status, String type, byte[] bytes) {
        return new Reply(status, type, bytes.length, new ByteArrayInputStream(bytes), NOTHING_ALLOWED);
    }

    private static String typeOf(String extension) {
        return Optional.ofNullable(TYPES.get(extension)).orElseThrow(Refusal::notFound);
    }
}
