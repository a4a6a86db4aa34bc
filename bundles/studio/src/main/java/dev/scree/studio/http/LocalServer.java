package dev.scree.studio.http;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.scree.api.InputException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** Serves routes on the loopback address, behind the {@link Guard}. */
public final class LocalServer implements AutoCloseable {
    static final String ADDRESS = "127.0.0.1";
    private static final int THREADS = 32;
    private static final String LONGEST_REQUEST_SECONDS = "30";

    private final HttpServer server;
    private final Guard guard;
    private final Login login;
    private final List<Route> routes;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, work -> {
        Thread thread = new Thread(work, "scree-studio-http");
        thread.setDaemon(true);
        return thread;
    });

    /**
     * Listens at once, on the first of the ports that is free. Port 0 is any.
     *
     * @throws InputException if none can be had
     */
    public LocalServer(List<Integer> ports, Login login, List<Route> routes) {
        this.login = login;
        this.routes = Stream.concat(login.routes().stream(), routes.stream()).toList();
        server = bind(ports);
        guard = new Guard(server.getAddress().getPort());
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
    }

    private static HttpServer bind(List<Integer> ports) {
        int port = ports.get(0);
        // The JDK's server takes settings only so. Without the first, each small reply waits 40 ms for an ACK.
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
        System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", LONGEST_REQUEST_SECONDS);
        try {
            return HttpServer.create(new InetSocketAddress(InetAddress.getAllByName(ADDRESS)[0], port), 0);
        } catch (IOException failure) {
            if (ports.size() > 1) {
                return bind(ports.subList(1, ports.size()));
            }
            throw new InputException(
                    "cannot listen on port " + port + " ("
                            + String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT)
                            + "). Choose another --port, or leave it out to get a free one.",
                    failure);
        }
    }

    public URI url() {
        return URI.create("http://" + ADDRESS + ":" + server.getAddress().getPort() + "/?token=" + token());
    }

    public String token() {
        return login.token(server.getAddress().getPort());
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            answer(exchange).send(exchange);
        }
    }

    private Reply answer(HttpExchange exchange) throws IOException {
        try {
            guard.check(exchange);
            String path = exchange.getRequestURI().getPath();
            Route route = routes.stream()
                    .filter(candidate -> candidate.matches(path))
                    .findFirst()
                    .orElseThrow(Refusal::notFound);
            if (!route.method().equals(exchange.getRequestMethod())) {
                exchange.getResponseHeaders().set("Allow", route.method());
                throw new Refusal(HTTP_BAD_METHOD, "Use " + route.method() + " here.");
            }
            if (route.needsToken()
                    && !login.accepts(
                            Request.tokenOf(exchange), server.getAddress().getPort())) {
                throw new Refusal(
                        HTTP_FORBIDDEN,
                        "This studio needs its token. Open the whole address that \"scree studio\" printed when it started,"
                                + " or send the header \"Authorization: token TOKEN\".");
            }
            return route.handler()
                    .answer(Request.read(
                            exchange, path.substring(route.beginning().length())));
        } catch (Refusal refusal) {
            // A browser shows an answer to a typed address as it is.
            return String.valueOf(exchange.getRequestHeaders().getFirst("Accept"))
                            .contains("text/html")
                    ? Reply.sentence(refusal.status(), refusal.getMessage())
                    : Reply.error(refusal.status(), refusal.getMessage());
        } catch (InputException unusable) {
            return Reply.error(HTTP_BAD_REQUEST, unusable.getMessage());
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return Reply.error(HTTP_UNAVAILABLE, "The studio is stopping.");
        } catch (RuntimeException fault) {
            return Reply.error(HTTP_INTERNAL_ERROR, "Scree is at fault: " + fault);
        }
    }

    @Override
    public void close() {
        // The JDK's server frees its port on a thread of its own, and does not wait for that when it is interrupted.
        boolean interrupted = Thread.interrupted();
        server.stop(0);
        threads.shutdownNow();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
