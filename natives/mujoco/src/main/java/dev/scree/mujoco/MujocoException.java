package dev.scree.mujoco;

/** MuJoCo refused a model, or stopped with an error. The message is MuJoCo's own, on one line. */
public final class MujocoException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    MujocoException(RuntimeException fromNativeCode) {
        super(String.valueOf(fromNativeCode.getMessage()).strip().replaceAll("\\s+", " "), fromNativeCode);
    }

    /** Whether the model's {@code memory} was too small. */
    public boolean isOutOfMemory() {
        return String.valueOf(getMessage()).matches("(?i).*(out of memory|arena).*");
    }
}
