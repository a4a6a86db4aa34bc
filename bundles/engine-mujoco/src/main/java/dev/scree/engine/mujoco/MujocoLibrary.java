package dev.scree.engine.mujoco;

import dev.scree.mujoco.MujocoBinding;
import dev.scree.support.adapter.NativeCache;
import java.util.Optional;

/** Loads MuJoCo's native libraries on first use. */
final class MujocoLibrary {
    private static final Optional<String> FAILURE = MujocoBinding.missingReason()
            .map(reason -> "Scree was built without MuJoCo: " + reason)
            .or(() -> NativeCache.loadEngine(
                    "MuJoCo", "mujoco-" + MujocoBinding.buildHash(), "Linux", MujocoBinding::loadFrom));

    private MujocoLibrary() {}

    /** Why the libraries cannot be used, with the fix. */
    static Optional<String> failure() {
        return FAILURE;
    }
}
