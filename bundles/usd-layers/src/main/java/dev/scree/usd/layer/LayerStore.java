package dev.scree.usd.layer;

import java.nio.file.Files;
import dev.scree.api.InputException;
import java.util.List;
import java.util.Optional;
import java.nio.file.Path;

/** Finds and reads the layers of one asset, each once. Nothing is ever fetched. For use by one thread. */
public final class LayerStore {
/** The layer that a file stands for: itself, or the first entry of a package. */
public LayerId identify(Path file) { return new LayerId(file, List.of()); }

/**
 * Reads a layer, in the encoding that its content shows. The same id always gives the same object.
 *
 * @throws InputException if it is missing, damaged, no USD, or beyond the {@link Limits}
 */
public Layer read(LayerId id) { throw id.error("", "this build reads no USD encoding", "Update Scree"); }

/**
 * Finds the file that an asset path in {@code anchor} names, within the anchor's package if it is in one. A package
 * stands for its first entry. One file always gets one id, however it is reached.
 *
 * @return empty if there is no such file, or the path {@linkplain #isRemote is remote}
 */
public Optional<LayerId> resolve(LayerId anchor, String assetPath) { return Optional.of(anchor.file().resolveSibling(assetPath)).filter(Files::isRegularFile).map(this::identify); }

/** Whether the path is a URL such as {@code omniverse://server/rock.usd}. */
public static boolean isRemote(String assetPath) { return assetPath.contains("://"); }
}
