package dev.scree.usd.layer;

import dev.scree.api.InputException;
import dev.scree.files.UserFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds and reads the layers of one asset, each once. Nothing is ever fetched. For use by one thread. */
public final class LayerStore {
    private static final Pattern URL = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+://.*", Pattern.DOTALL);
    private static final Pattern LOCAL_URL_PREFIX = Pattern.compile("^file:(//)?(?=/)");
    private static final String FORMAT_ARGUMENTS = ":SDF_FORMAT_ARGS:";
    // Larger files are mapped, so that arrays which nobody asks for never reach the heap.
    private static final int LARGEST_COPIED_FILE = 1 << 22;

    private final Map<Path, LayerId> idsByRealPath = new HashMap<>();
    private final Map<LayerId, ByteBuffer> contents = new HashMap<>();
    private final Map<LayerId, PackageIndex> packages = new HashMap<>();
    private final Map<LayerId, Layer> layers = new HashMap<>();

    /**
     * The layer that a file stands for: itself, or the first entry of a package.
     *
     * @throws InputException if the file is missing, or is a damaged package
     */
    public LayerId identify(Path file) {
        return unwrap(fileId(file));
    }

    /**
     * Reads a layer, in the encoding that its content shows. The same id always gives the same object.
     *
     * @throws InputException if it is missing, damaged, no USD, or beyond the {@link Limits}
     */
    public Layer read(LayerId id) {
        return layers.computeIfAbsent(unwrap(id), this::decode);
    }

    /**
     * Finds the file that an asset path in {@code anchor} names, within the anchor's package if it is in one. A package
     * stands for its first entry. One file always gets one id, however it is reached.
     *
     * @return empty if there is no such file, or the path {@linkplain #isRemote is remote}
     */
    public Optional<LayerId> resolve(LayerId anchor, String assetPath) {
        if (isRemote(assetPath)) {
            return Optional.empty();
        }
        String path = LOCAL_URL_PREFIX
                .matcher(assetPath.split(FORMAT_ARGUMENTS, 2)[0])
                .replaceFirst("")
                .replace('\\', '/');
        String[] parts = path.endsWith("]") ? path.replace("]", "").split("\\[", -1) : new String[] {path};
        Optional<LayerId> found = anchor.members().isEmpty() || path.startsWith("/")
                ? besideFile(anchor.file(), parts[0])
                : besideEntry(anchor, parts[0]);
        for (String entry : List.of(parts).subList(1, parts.length)) {
            found = found.flatMap(container -> entry(container, entry));
        }
        return found.map(this::unwrap);
    }

    /** Whether the path is a URL such as {@code omniverse://server/rock.usd}. */
    public static boolean isRemote(String assetPath) {
        return URL.matcher(assetPath).matches()
                && !LOCAL_URL_PREFIX.matcher(assetPath).find();
    }

    /** As in OpenUSD, a path without a leading dot that is not beside its layer is sought beside the package's root. */
    private Optional<LayerId> besideEntry(LayerId anchor, String path) {

        LayerId container = containerOf(anchor);
        Optional<LayerId> beside = entry(container, folderOf(entryName(anchor)) + path);
        return beside.isPresent() || path.startsWith("./") || path.startsWith("../")
                ? beside
                : entry(container, folderOf(index(container).firstEntry()) + path);
    }

    private Optional<LayerId> besideFile(Path anchor, String path) {
        try {
            return Optional.of(anchor.resolveSibling(path).normalize())
                    .filter(Files::isRegularFile)
                    .map(this::fileId);
        } catch (InvalidPathException noFileHasThisName) {
            return Optional.empty();
        }
    }

    private Optional<LayerId> entry(LayerId container, String path) {
        Deque<String> names = new ArrayDeque<>();
        for (String name : path.split("/", -1)) {
            if (name.equals("..") && !names.isEmpty() && !names.getLast().equals("..")) {
                names.removeLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.addLast(name);
            }
        }
        String entry = String.join("/", names);
        return isPackage(container) && index(container).has(entry)
                ? Optional.of(container.member(entry))
                : Optional.empty();
    }

    private LayerId fileId(Path file) {
        UserFiles.requireFile(file);
        try {
            return idsByRealPath.computeIfAbsent(file.toRealPath(), unused -> new LayerId(file, List.of()));
        } catch (IOException failure) {
            throw UserFiles.unreadable(file, failure);
        }
    }

    private LayerId unwrap(LayerId id) {
        return isPackage(id) ? unwrap(id.member(index(id).firstEntry())) : id;
    }

    private boolean isPackage(LayerId id) {
        return Encoding.of(content(id)) == Encoding.PACKAGE;
    }

    private PackageIndex index(LayerId id) {
        if (id.members().size() >= Limits.MAX_PACKAGE_DEPTH) {
            throw id.error(
                    "",
                    "packages are nested deeper than the limit of " + Limits.MAX_PACKAGE_DEPTH,
                    "Unpack the outer ones");
        }
        ByteBuffer content = content(id);
        return packages.computeIfAbsent(id, unused -> new PackageIndex(id, content));
    }

    private ByteBuffer content(LayerId id) {
        ByteBuffer content = contents.get(id);
        if (content == null) {
            content = id.members().isEmpty() ? load(id) : index(containerOf(id)).content(entryName(id));
            contents.put(id, content);
        }
        return content;
    }

    private Layer decode(LayerId id) {
        ByteBuffer content = content(id);
        try {
            return Encoding.of(content).decode(id, content);
        } catch (OutOfMemoryError full) {
            // All that was taken belongs to the abandoned layer, so the process can go on.
            throw id.error(
                    "",
                    "it does not fit in Java's " + (Runtime.getRuntime().maxMemory() >> 20) + " MiB of memory",
                    "Give Java more with -Xmx, or split the asset");
        }
    }

    private static ByteBuffer load(LayerId id) {
        UserFiles.requireFile(id.file());
        try (FileChannel channel = FileChannel.open(id.file())) {
            long size = channel.size();
            if (size > Limits.MAX_FILE_BYTES) {
                throw id.error(
                        "", "it has " + size + " bytes, over the limit of 2 GiB", "Split it into several layers");
            }
            return size > LARGEST_COPIED_FILE
                    ? channel.map(FileChannel.MapMode.READ_ONLY, 0, size)
                    : ByteBuffer.wrap(Files.readAllBytes(id.file()));
        } catch (IOException failure) {
            throw UserFiles.unreadable(id.file(), failure);
        }
    }

    private static LayerId containerOf(LayerId entry) {
        return new LayerId(
                entry.file(), entry.members().subList(0, entry.members().size() - 1));
    }

    private static String entryName(LayerId entry) {
        return entry.members().get(entry.members().size() - 1);
    }

    private static String folderOf(String entry) {
        return entry.substring(0, entry.lastIndexOf('/') + 1);
    }
}
