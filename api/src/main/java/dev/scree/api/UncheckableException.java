package dev.scree.api;

import org.jspecify.annotations.Nullable;

/**
 * Sound input that cannot be run here: an engine is unavailable or lacks a capability. It says nothing about the
 * asset. The message names what is missing; commands exit with status 3.
 */
public class UncheckableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UncheckableException(String message) {
        super(message);
    }

    public UncheckableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
