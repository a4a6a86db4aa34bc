package dev.scree.platform.launcher;

/** Scree cannot start here. The message is one line with the cause and the fix. */
final class LaunchException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    LaunchException(String message) {
        super(message);
    }
}
