package dev.scree.api.engine;

import org.jspecify.annotations.Nullable;

/** An engine could not go on. The simulation that threw it can only be closed. */
public class EngineException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Kind kind;

    public EngineException(Kind kind, String message) {
        this(kind, message, null);
    }

    public EngineException(Kind kind, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    /** What went wrong. A blow-up fails a check; the others mean that it could not be made. */
    public enum Kind {
        /** The motion stopped being finite. */
        BLOW_UP,
        /** The engine ran out of room and dropped contacts or constraints. */
        OVERFLOW,
        /** The engine would not accept the scene, or failed in another way. */
        REFUSED
    }
}
