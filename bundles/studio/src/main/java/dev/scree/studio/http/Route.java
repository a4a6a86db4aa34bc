package dev.scree.studio.http;

import dev.scree.api.InputException;

/** What answers at a path. A path that ends in {@code *} stands for all that begin with it. */
public record Route(String method, String path, Handler handler) {
    /** Answers on one of the server's threads. It may throw {@link Refusal} or {@link InputException}. */
    public interface Handler {
        Reply answer(Request request) throws InterruptedException;
    }

    public static Route get(String path, Handler handler) {
        return new Route("GET", path, handler);
    }

    public static Route post(String path, Handler handler) {
        return new Route("POST", path, handler);
    }

    boolean matches(String asked) {
        return path.endsWith("*") ? asked.startsWith(beginning()) : asked.equals(path);
    }

    String beginning() {
        return path.replace("*", "");
    }
}
