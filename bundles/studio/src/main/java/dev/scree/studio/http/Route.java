package dev.scree.studio.http;

import dev.scree.api.InputException;

/** What answers at a path. A path that ends in {@code *} stands for all that begin with it. */
public record Route(String method, String path, boolean needsToken, Handler handler) {
    /** Answers on one of the server's threads. It may throw {@link Refusal} or {@link InputException}. */
    public interface Handler {
        Reply answer(Request request) throws InterruptedException;
    }

    public static Route get(String path, Handler handler) {
        return new Route("GET", path, true, handler);
    }

    /** For what holds nothing of the user's, or has a secret path. */
    public static Route open(String path, Handler handler) {
        return new Route("GET", path, false, handler);
    }

    public static Route post(String path, Handler handler) {
        return new Route("POST", path, true, handler);
    }

    boolean matches(String asked) {
        return path.endsWith("*") ? asked.startsWith(beginning()) : asked.equals(path);
    }

    String beginning() {
        return path.replace("*", "");
    }
}
