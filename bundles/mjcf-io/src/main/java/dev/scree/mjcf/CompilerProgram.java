package dev.scree.mjcf;
import java.io.IOException;
import dev.scree.mujoco.MujocoBinding;
import dev.scree.mujoco.MujocoFile;
import dev.scree.support.adapter.NativeCache;
import java.util.Optional;
import dev.scree.files.ParserProcess;

/** The process in which MuJoCo compiles users' files. */
public final class CompilerProgram {
    private CompilerProgram() {}

    public static void main(String[] arguments) throws IOException {
        Optional<String> missing = MujocoBinding.missingReason().or(() -> NativeCache.loadEngine("MuJoCo", "mujoco-" + MujocoBinding.buildHash(), "Linux", MujocoBinding::loadFrom));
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
