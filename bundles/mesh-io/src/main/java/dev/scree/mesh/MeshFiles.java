package dev.scree.mesh;

import dev.scree.api.InputException;
import dev.scree.api.scene.Visual;
import dev.scree.files.JsonReader;
import dev.scree.files.Numbers;
import dev.scree.files.UserFiles;
import dev.scree.geometry.MeshTopology;
import dev.scree.geometry.Meshes;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** What Assimp does not tell about a file. */
final class MeshFiles {
    private MeshFiles() {}

    /** The files beside a glTF file that hold its geometry. */
    static List<Path> buffersOf(Path file) {
        if (!UserFiles.extension(file).equals("gltf")) {
            return List.of();
        }
        try {
            return JsonReader.read(file).get("buffers").items().stream()
                    .map(buffer -> buffer.get("uri").text())
                    .filter(uri -> !uri.startsWith("data:"))
                    .map(uri -> file.resolveSibling(URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8)))
                    .filter(Files::isRegularFile)
                    .toList();
        } catch (InputException | IllegalArgumentException forAssimpToWord) {
            return List.of();
        }
    }

    /** Assimp reads a text file that is cut short as far as it goes. */
    static void requireWhole(Path file, List<Visual> parts) {
        try (BufferedReader text = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
            boolean whole =
                    switch (UserFiles.extension(file)) {
                        case "stl" ->
                            !isTextStl(file)
                                    || text.lines().anyMatch(line -> line.replace("\0", "")
                                            .toLowerCase(Locale.ROOT)
                                            .contains("endsolid"));
                        case "ply" -> hasAllRows(text);
                        // An OBJ file has no counts and no end. A cut leaves half a line, an open surface, and points
                        // that no face has.
                        case "obj" ->
                            endsWithLine(file)
                                    || MeshTopology.isClosed(Meshes.joined(parts))
                                    || endsWithUsedPoints(text);
                        default -> true;
                    };
            if (!whole) {
                throw InputException.in(file, "", "it is cut short", "Copy or export it again");
            }
        } catch (IOException failure) {
            throw UserFiles.unreadable(file, failure);
        }
    }

    /** A binary one has a head of 80 bytes, a count, and 50 bytes for each triangle. */
    private static boolean isTextStl(Path file) throws IOException {
        try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "r")) {
            bytes.seek(80);
            return bytes.length() < 84 || bytes.length() != 84 + 50L * Integer.reverseBytes(bytes.readInt());
        }
    }

    private static boolean hasAllRows(BufferedReader ply) {
        List<String> head =
                ply.lines().takeWhile(line -> !line.startsWith("end_header")).toList();
        double rows = head.stream()
                .filter(line -> line.startsWith("element "))
                .mapToDouble(line ->
                        Numbers.plain(line.strip().replaceFirst(".*\\s", "")).orElse(0.0))
                .sum();
        return head.stream().noneMatch(line -> line.startsWith("format ascii"))
                || ply.lines().count() >= rows;
    }

    private static boolean endsWithLine(Path file) throws IOException {
        try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "r")) {
            bytes.seek(bytes.length() - 1);
            return "\r\n".indexOf(bytes.read()) >= 0;
        }
    }

    /** Whether the last line is no face, or a whole one after which no point is left over. */
    private static boolean endsWithUsedPoints(BufferedReader obj) {
        Set<String> used = new HashSet<>();
        int points = 0;
        String[] last = {""};
        for (Iterator<String> lines = obj.lines().iterator(); lines.hasNext(); ) {
            last = lines.next().strip().split("\\s+", -1);
            points += last[0].equals("v") ? 1 : 0;
            if (last[0].equals("f")) {
                Stream.of(last).skip(1).forEach(corner -> used.add(corner.replaceFirst("/.*", "")));
            }
        }
        return !last[0].equals("f") || (last.length > 3 && (used.size() >= points || used.contains("-1")));
    }
}
