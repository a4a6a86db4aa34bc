package dev.scree.mjcf;

import dev.scree.files.ParserProcess;
import dev.scree.mujoco.MujocoBinding;
import dev.scree.mujoco.MujocoFile;
import dev.scree.support.adapter.NativeCache;
import java.io.IOException;
import java.util.Optional;

/** The process in which MuJoCo compiles users' files. */
public final class CompilerProgram {
    private CompilerProgram() {}

    public static void main(String[] arguments) throws IOException {
        Optional<String> missing = MujocoBinding.missingReason()
                .or(() -> NativeCache.loadEngine(
                        "MuJoCo", "mujoco-" + MujocoBinding.buildHash(), "Linux", MujocoBinding::loadFrom));
        ParserProcess.serve((file, answer) -> {
            missing.ifPresent(reason -> {
                throw new IllegalStateException(reason);
            });
            try (MujocoFile parsed = new MujocoFile(file)) {
                parsed.describe(answer);
            }
        });
    }
}
