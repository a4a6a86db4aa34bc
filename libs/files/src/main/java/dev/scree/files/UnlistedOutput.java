package dev.scree.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Starts the ledger of an output folder that has none, as those of 0.1.0 and copies without hidden files. Such a folder
 * is known by a file that only Scree starts in that way, and that file tells which others came with it.
 */
final class UnlistedOutput {
    private static final int HEAD_BYTES = 2048;
    private static final String JSON = "\\{\\s*\"format\": ?1,\\s*";

    private record Kind(String marker, Pattern head, Function<Path, List<String>> companions) {
        Kind(String marker, String head, String... companions) {
            this(marker, Pattern.compile(head, Pattern.DOTALL), file -> List.of(companions));
        }
    }

    private static final List<Kind> KINDS = List.of(
            new Kind(
                    "report.json",
                    JSON + "\"title\":.*\"seconds\":",
                    "{report.html,junit.xml,results.csv}",
                    "report_files/replay-*.js",
                    "videos/[0-9]*-*.{mp4,gif}",
                    "replays/[0-9]*.replay.json"),
            new Kind(
                    "series.csv",
                    "seconds,particles,kinetic_energy_j,",
                    "final.{csv,png}",
                    "sand.{usdc,mp4,gif}",
                    "{grains,obstacles}.pvd",
                    "frames/[0-9]*.png",
                    "grains/[0-9]*.vtp",
                    "obstacles/[0-9]*.vtp"),
            new Kind("checkpoint/state.bin", "ScreeSnd", "checkpoint/[0-9]*.frame"),
            new Kind(
                    "packing.json",
                    JSON + "\"box\":.*\"positionsM\":",
                    "packing.png",
                    "{nodes,edges,surfaces,box}.pvd",
                    "nodes/[0-9]*.vtp",
                    "edges/[0-9]*.vtp",
                    "surfaces/[0-9]*.vtp",
                    "box/[0-9]*.vtp"),
            new Kind("{measurement,calibration}.json", JSON + "\"preset\":", "profile-*.png"),
            new Kind(
                    "*.json", JSON + "(\"script\":.*\"script_sha256\":|\"extends\":.*, calibrated in .* it stood at )"),
            new Kind(
                    "*.json",
                    Pattern.compile(JSON + "(\"to\":.*\"lengthScale\"|\"preset\":.*\"family\"):", Pattern.DOTALL),
                    UnlistedOutput::listedIn));

    private UnlistedOutput() {}

    static void adopt(Path folder) throws IOException {
        if (WriteLedger.existsIn(folder)) {
            return;
        }
        for (Kind kind : KINDS) {
            for (Path marker : OwnFiles.matching(folder, kind.marker)) {
                if (kind.head.matcher(headOf(marker)).lookingAt()
                        && !WriteLedger.read(marker.resolveSibling("")).lists(marker)) {
                    for (Path file : OwnFiles.matching(folder, kind.companions.apply(marker))) {
                        if (Files.isRegularFile(file)) {
                            WriteLedger.add(file, file);
                        }
                    }
                    WriteLedger.add(marker, marker);
                }
            }
        }
    }

    private static String headOf(Path file) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            return "";
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return new String(bytes.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
        }
    }

    /** A pack's manifest names its files by their roles, and an export's in a list. */
    private static List<String> listedIn(Path manifest) {
        return JsonReader.read(manifest).find("files").stream()
                .flatMap(files -> (files.isObject() ? files.members().values() : files.items()).stream())
                .map(JsonValue::text)
                .filter(name -> name.matches("[\\w-][\\w.-]*(/[\\w-][\\w.-]*){0,8}"))
                .toList();
    }
}
