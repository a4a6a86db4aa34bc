package dev.scree.studio.http;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_REQ_TOO_LONG;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Keeps other sites out. Listening on loopback is not enough, since any page in the user's browser can reach it. */
final class Guard {
    private static final int LONGEST_ADDRESS = 2048;
    private static final int UNWRITTEN_PORT = 80;
    /** What browsers say of a request by the page itself, and of an address that the user typed. */
    private static final Set<String> OWN_SITES = Set.of("same-origin", "none");

    private final List<String> hosts;

    Guard(int port) {
        String suffix = port == UNWRITTEN_PORT ? "" : ":" + port;
        hosts = List.of(LocalServer.ADDRESS + suffix, "localhost" + suffix);
    }

    void check(HttpExchange exchange) {
        Headers headers = exchange.getRequestHeaders();
        // A foreign name that has been made to resolve to this computer still arrives as the Host.
        String host = joined(headers, "Host", "");
        if (!hosts.contains(host)) {
            throw new Refusal(HTTP_FORBIDDEN, "The studio answers only as " + String.join(" or ", hosts) + ".");
        }
        String origin = "http://" + host;
        String address = exchange.getRequestURI().toString();
        // An image or a script tag sends no Origin, but could still keep the simulation busy.
        boolean foreignCall = exchange.getRequestURI().getPath().startsWith("/api/")
                && !OWN_SITES.contains(joined(headers, "Sec-Fetch-Site", "none"));
        if (foreignCall || !joined(headers, "Origin", origin).equals(origin)) {
            throw new Refusal(HTTP_FORBIDDEN, "The studio answers only its own page.");
        }
        if (address.length() > LONGEST_ADDRESS) {
            throw new Refusal(HTTP_REQ_TOO_LONG, "An address may have at most " + LONGEST_ADDRESS + " characters.");
        }
    }

    /** A repeated header is joined, and so matches nothing. */
    private static String joined(Headers headers, String name, String fallback) {
        List<String> values = headers.get(name);
        return values == null ? fallback : String.join(",", values).toLowerCase(Locale.ROOT);
    }
}
