package dev.scree.studio.http;

import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_UNSUPPORTED_TYPE;

import com.sun.net.httpserver.HttpExchange;
import dev.scree.api.InputException;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * What a route is asked.
 *
 * @param rest the decoded path after the route's own
 * @param body an empty object unless the request is a POST
 */
public record Request(String rest, Map<String, String> query, JsonValue body) {
    private static final int LARGEST_BODY_BYTES = 4096;

    static Request read(HttpExchange exchange, String rest) throws IOException {
        String text = exchange.getRequestMethod().equals("POST") ? posted(exchange) : "";
        return new Request(rest, queryOf(exchange), JsonReader.parse(text.isBlank() ? "{}" : text, Path.of("request")));
    }

    /** From the header or the query. A cookie would go to every other port of the computer too. */
    static String tokenOf(HttpExchange exchange) {
        String header = exchange.getRequestHeaders().getFirst("Authorization");
        return header != null
                ? header.replaceFirst("(?i)^(token|bearer) +", "")
                : queryOf(exchange).getOrDefault("token", "");
    }

    private static Map<String, String> queryOf(HttpExchange exchange) {
        Map<String, String> query = new HashMap<>();
        for (String pair : Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "")
                .split("&", -1)) {
            String[] halves = pair.split("=", 2);
            query.put(halves[0], halves.length < 2 ? "" : URLDecoder.decode(halves[1], StandardCharsets.UTF_8));
        }
        return query;
    }

    /** No form can send JSON, and a foreign script must first ask for a permission that is never given. */
    private static String posted(HttpExchange exchange) throws IOException {
        String type = Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Content-Type"), "");
        if (!type.split(";", 2)[0].strip().equalsIgnoreCase(Reply.JSON)) {
            throw new Refusal(HTTP_UNSUPPORTED_TYPE, "Send the header Content-Type: " + Reply.JSON + ".");
        }
        byte[] bytes = exchange.getRequestBody().readNBytes(LARGEST_BODY_BYTES + 1);
        if (bytes.length > LARGEST_BODY_BYTES) {
            throw new Refusal(HTTP_ENTITY_TOO_LARGE, "A request may hold at most " + LARGEST_BODY_BYTES + " bytes.");
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** A whole number of the query. */
    public long whole(String name, long fallback) {
        String text = query.get(name);
        try {
            return text == null ? fallback : Long.parseLong(text.strip());
        } catch (NumberFormatException notWhole) {
            throw new InputException(
                    name + " cannot be \"" + text + "\". Use a whole number of at most 18 digits.", notWhole);
        }
    }
}
