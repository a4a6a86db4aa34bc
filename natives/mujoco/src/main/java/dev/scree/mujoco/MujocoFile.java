package dev.scree.mujoco;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.LongSupplier;

/**
 * A user's MJCF file as MuJoCo parses it. A body without a name is called {@code body} and its number, and a joint or a geom
 * after its body, as in {@code torso/geom2}. Every method throws {@link MujocoException} if MuJoCo refuses.
 */
public final class MujocoFile implements AutoCloseable {
    private long handle;

    public MujocoFile(Path file) {
        handle = call(() -> Shim.openFile(bytes(file.toAbsolutePath().toString())));
    }

    /** Writes the compiled model's arrays. If MuJoCo refuses only its masses, they are set aside, and written beside its refusal. */
    public void describe(Path answer) {
        run(() -> Shim.describe(handle(), bytes(answer.toString())));
    }

    /** Lets a geom collide as the file has it. All others collide with nothing. */
    public void keep(String geom) {
        run(() -> Shim.keep(handle(), bytes(geom)));
    }

    /** Adds the bodies of another model, once, with a prefix to their names. They meet the file's geoms only in pairs. */
    public void attach(String mjcf, String prefix) {
        run(() -> Shim.attach(handle(), bytes(mjcf), bytes(prefix)));
    }

    /** Lets a geom meet an added one, with its own contact settings but for the sliding friction. */
    public void pair(String geom, String added, double friction) {
        run(() -> Shim.pair(handle(), bytes(geom), bytes(added), friction));
    }

    public MujocoWorld compile() {
        return new MujocoWorld(call(() -> Shim.compileFile(handle())));
    }

    @Override
    public void close() {
        if (handle != 0) {
            Shim.closeFile(handle);
            handle = 0;
        }
    }

    private long handle() {
        if (handle == 0) {
            throw new IllegalStateException("the MuJoCo file is closed");
        }
        return handle;
    }

    /** JNI's own strings are not UTF-8 beyond the basic plane. */
    static byte[] bytes(String text) {
        return (text + "\0").getBytes(StandardCharsets.UTF_8);
    }

    private static void run(Runnable step) {
        call(() -> {
            step.run();
            return 0;
        });
    }

    private static long call(LongSupplier step) {
        try {
            return step.getAsLong();
        } catch (RuntimeException refusal) {
            throw new MujocoException(refusal);
        }
    }
}
