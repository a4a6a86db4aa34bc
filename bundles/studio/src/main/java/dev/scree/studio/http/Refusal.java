package dev.scree.studio.http;

import java.net.HttpURLConnection;

/** A request that is not served. The message is one line for the user. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    /** The status is one of {@link HttpURLConnection}'s. */
    public Refusal(int status, String message) {
        super(message);
        this.status = status;
    }

    public static Refusal notFound() {
        return new Refusal(HttpURLConnection.HTTP_NOT_FOUND, "The studio has no such page.");
    }

    int status() {
        return status;
    }
}
