package dev.scree.shapes.pack;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.asset.MeshReader;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.scene.Visual;
import dev.scree.geometry.MeshClosing;
import dev.scree.geometry.Meshes;
import dev.scree.shapes.draw.Streams;
import dev.scree.shapes.mesh.Prototype;
import dev.scree.shapes.mesh.PrototypeMaker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Makes a request's shapes of its preset's mesh files, which are taken in turn. */
final class Scans {
    private static final int MOST_TRIANGLES = 1_000_000;

    private Scans() {}

    static List<Prototype> make(GrainRequest request, MeshReader reader, Progress progress)
            throws InterruptedException {
        List<Path> files = new ArrayList<>(request.preset().scans());
        if (request.shapes() < files.size()) {
            Collections.shuffle(
                    files, new Random(new Streams(request.seed()).of("scans", 0).nextLong()));
        }
        List<Prototype> made = new ArrayList<>();
        for (int index = 0; index < request.shapes(); index++) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            String name = PrimNames.numbered("shape", index, 4);
            made.add(
                    index < files.size()
                            ? of(files.get(index), name, request, reader)
                            : made.get(index % files.size()).named(name));
            progress.update("Shapes", index + 1, request.shapes());
        }
        return made;
    }

    private static Prototype of(Path file, String name, GrainRequest request, MeshReader reader) {
        List<Visual> parts = reader.parts(file);
        if (parts.stream().mapToInt(part -> part.mesh().triangleCount()).sum() > MOST_TRIANGLES) {
            throw InputException.in(
                    file,
                    "",
                    "it has more triangles than the limit of " + MOST_TRIANGLES + " for a grain",
                    "Simplify it");
        }
        try {
            MeshClosing.Closed closed = MeshClosing.of(Meshes.joined(parts));
            Map<String, Object> truth = new LinkedHashMap<>();
            truth.put("family", request.preset().family());
            truth.put("scan", String.valueOf(file.getFileName()));
            truth.put("closed_holes", closed.holes());
            Prototype prototype = PrototypeMaker.of(name, closed.mesh(), truth);
            return request.preset().elasticity().isPresent() ? prototype.withTetrahedra() : prototype;
        } catch (IllegalArgumentException unusable) {
            throw InputException.in(
                    file,
                    "",
                    "it cannot be a grain: " + unusable.getMessage(),
                    "Mend it in a mesh editor, or leave it out");
        }
    }
}
