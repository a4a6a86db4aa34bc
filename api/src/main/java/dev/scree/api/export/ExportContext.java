package dev.scree.api.export;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.osgi.annotation.versioning.ProviderType;

/** What a format works with during one export. All but the asset is in the units of {@link #scale()}. */
@ProviderType
public interface ExportContext {
    /** As it was read, in real units. */
    Asset asset();

    ExportOptions options();

    /** What the files' names start with: letters and digits of any script, hyphens and underscores. */
    String name();

    /** Where the files will lie once all are written. */
    Path folder();

    UnitScale scale();

    /** The scene to simulate: the asset's bodies at their own indices, then the {@link #addedFloor()}. */
    Scene scene();

    /**
     * The same with only the shapes that a format has, and with convex pieces for the concave meshes that move.
     *
     * @throws InputException if the scene needs a capability that nothing can stand in for
     */
    Scene sceneWithin(Set<Capability> capabilities);

    /** The plane that is laid under an asset with nothing to rest on. */
    Optional<Body> addedFloor();

    /** Its frame is a fixed step that is short enough for the scene's fastest fall. */
    EngineSetup setup();

    /** What most moving colliders are made of, or most of all if none moves. A format with its own way of combining materials keeps contacts with this one exact. */
    Material typicalMaterial();

    /** Tells the user, in one sentence, of something that is approximated or left out. */
    void note(String sentence);

    /** Tells the user of a value that the files carry: a number, a boolean or a word. */
    void setting(String key, Object value);

    /** Sentences for the top of a file: its source, its units and the notes so far. */
    List<String> remarks();

    /**
     * Where to write a file. It takes its place in the folder once the format has written all without fault.
     *
     * @param name relative to the folder, with a slash after each subfolder
     */
    Path draft(String name);
}
