package dev.scree.api.sand;

import dev.scree.api.InputException;
import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Vec3;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A sand scene in motion, in SI units and the scene's own axes. One thread uses it at a time. It holds threads until it
 * is closed, and then refuses to move or be read with {@link IllegalStateException}.
 */
@ProviderType
public interface SandSimulation extends AutoCloseable {
    /**
     * Moves time on. A step can take long in a large scene, so a live view calls this with few steps and watches the clock.
     *
     * @throws EngineException if the motion blows up, and again on each later step or read until {@link #reset()}
     */
    void advance(long steps);

    /** The time that a step covers. A change of a setting may change it. */
    double stepSeconds();

    /** The longest that the setting {@code time_step} may be. */
    double longestStepSeconds();

    /** The steps between two frames at the scene's frame rate. */
    int stepsPerFrame();

    /** A copy of the present state, which any thread may keep. */
    SandFrame frame();

    /** What can be changed while it runs, with keys such as {@code fps}, {@code gravity.y} and {@code sandbox.k_r}. */
    List<Setting> settings();

    /** The present value of each setting. */
    Settings values();

    /**
     * Changes a setting from the next step on.
     *
     * @throws InputException if the key is unknown or the scene cannot run with the value; nothing has then changed
     */
    void set(String key, String value);

    boolean hasWind();

    /** Whether the scene's winds blow. Still air keeps its drag. */
    boolean windOn();

    void setWindOn(boolean on);

    /**
     * Writes a scene file that runs as this one does after a {@link #reset()}: with its settings, and its wind on or off.
     *
     * @throws InputException if it cannot be written, or would replace a file that Scree did not write
     */
    void saveScene(Path file);

    /** Puts grains and obstacles back to time zero. Settings and the wind stay as they are. */
    void reset();

    /** The unit vector along Y or Z that is up. */
    Vec3 up();

    /** The box around where the grains start and are expected to go, for a camera. */
    Bounds bounds();

    /** The scene's box of walls or periodic faces, if it has one. Its walls are among a frame's obstacles too. */
    Optional<Bounds> box();

    /** What steps it. */
    SandDevice device();

    /** Sentences for the user on what was chosen or changed to make the scene run. */
    List<String> notes();

    /** A second call does nothing. */
    @Override
    void close();

    /** A box along the axes. */
    record Bounds(Vec3 minM, Vec3 maxM) {}
}
