package dev.scree.usd.layer;

import dev.scree.api.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a layer is stored. It prints as OpenUSD writes it: {@code props.usdz[parts/rock.usdc]}.
 *
 * @param members the entry within a usdz package, then within that entry if it is a package too; empty for a plain file
 */
public record LayerId(Path file, List<String> members) {
    public LayerId {
        members = List.copyOf(members);
    }

    /** An entry of this package. */
    public LayerId member(String name) {
        return new LayerId(
                file, Stream.concat(members.stream(), Stream.of(name)).toList());
    }

    /** An error that names this layer; see {@link InputException#in}. */
    public InputException error(String place, String cause, String fix) {
        String entry = members.isEmpty() ? "" : "entry " + String.join(" > ", members) + (place.isEmpty() ? "" : ", ");
        return InputException.in(file, oneLine(entry + place), oneLine(cause), fix);
    }

    /** Messages quote the file, which may hold anything. */
    private static String oneLine(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    @Override
    public String toString() {
        return members.isEmpty()
                ? file.toString()
                : file + "[" + String.join("[", members) + "]".repeat(members.size());
    }
}
