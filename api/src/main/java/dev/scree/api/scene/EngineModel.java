package dev.scree.api.scene;

import dev.scree.api.internal.Require;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A file in an engine's own format, which that engine runs in place of the scene that was made of it. The scene then says
 * which of its bodies take part and where they start, which joints are free, and what is added.
 *
 * @param engine the engine's id
 * @param links for each of the file's bodies, the path of the scene's body that it is or belongs to
 * @param shapes for the path of each collider, its name in the file
 * @param losses sentences on what the scene lacks of the file
 * @param intact false once the scene's drives, joints or filters are others than the file's, so that only the scene can run
 */
public record EngineModel(
        String engine,
        Path file,
        double stepSeconds,
        Map<String, String> links,
        Map<String, String> shapes,
        List<String> losses,
        boolean intact) {
    public EngineModel {
        Require.positive("a model's step", stepSeconds);
        links = Map.copyOf(links);
        shapes = Map.copyOf(shapes);
        losses = List.copyOf(losses);
    }

    public EngineModel altered() {
        return new EngineModel(engine, file, stepSeconds, links, shapes, losses, false);
    }
}
