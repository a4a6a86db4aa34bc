package dev.scree.api.asset;

import dev.scree.api.InputException;
import java.nio.file.Path;
import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;

/** Reads one file format. Register one as a service and every check accepts its files. */
@ConsumerType
public interface AssetReader {
    /** The file name endings that it reads, in lower case and without the dot. */
    Set<String> extensions();

    /**
     * Reads a file and those it refers to, never from the network.
     *
     * @throws InputException if the file is missing, broken or past a limit
     */
    Asset read(Path file, ReadOptions options);

    /**
     * The other local files that this one uses under any variant, directly or not, so that a folder search can leave
     * them out. Broken and missing files are passed over.
     */
    default Set<Path> dependencies(Path file) {
        return Set.of();
    }

    /** What a file with one of its endings is, by a quick look. It never fails. */
    default Role role(Path file) {
        return Role.ASSET;
    }

    /** The keys of {@link ReadOptions#imports()} that it heeds, up to any dot. The user is told of the others. */
    default Set<String> importKeys() {
        return Set.of();
    }

    /** A folder search takes only the files of the first role that it finds. */
    enum Role {
        ASSET,
        /** Geometry with no physics, which more often serves an asset than is one. */
        MESH,
        /** What Scree has made of another asset. */
        DERIVED,
        /** Not of this format, or not whole. No search takes it. */
        OTHER
    }
}
