package dev.scree.studio;

import dev.scree.api.InputException;
import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandSimulation;
import dev.scree.files.JsonValue;
import dev.scree.studio.http.Reply;
import dev.scree.studio.http.Request;
import dev.scree.studio.http.Route;
import dev.scree.studio.live.FrameFormat;
import dev.scree.studio.live.LiveScene;
import dev.scree.studio.live.LiveSnapshot;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Shows and controls the running scene. */
final class SandRoutes {
    private final LiveScene scene;
    private final Path file;
    private final String name;

    SandRoutes(LiveScene scene, Path file) {
        this.scene = scene;
        this.file = file;
        name = String.valueOf(file.getFileName());
    }

    List<Route> routes() {
        return List.of(
                Route.get("/api/scene", request -> Reply.json(scene.read(this::describe))),
                Route.get("/api/status", request -> status(scene.newest())),
                Route.get("/api/frame", this::frame),
                Route.post("/api/set", this::set),
                Route.post("/api/pause", request -> status(scene.pause(isOn(request)))),
                Route.post("/api/wind", request -> status(scene.blow(isOn(request)))),
                Route.post("/api/step", request -> status(scene.step())),
                Route.post("/api/reset", request -> status(scene.reset())));
    }

    private Reply frame(Request request) throws InterruptedException {
        return scene.watch(request.whole("after", -1))
                .map(moment -> Reply.binary(FrameFormat.encode(moment, FrameFormat.MOST_GRAINS)))
                .orElseGet(Reply::nothing);
    }

    private Reply set(Request request) throws InterruptedException {
        request.body().allowOnly("key", "value");
        JsonValue value = request.body().get("value");
        try {
            return status(scene.set(
                    request.body().get("key").text(), value.isText() ? value.text() : Double.toString(value.number())));
        } catch (InputException refused) {
            // The page has little room, and the built-in scene's folder means nothing to the user.
            throw new InputException(String.valueOf(refused.getMessage()).replace(file.toString(), name), refused);
        }
    }

    private static boolean isOn(Request request) {
        request.body().allowOnly("on");
        return request.body().get("on").flag();
    }

    private static Reply status(LiveSnapshot moment) {
        return Reply.json(moment.status());
    }

    private Map<String, Object> describe(SandSimulation simulation) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", name);
        json.put("up", simulation.up());
        json.put("bounds", corners(simulation.bounds()));
        simulation.box().ifPresent(box -> json.put("box", corners(box)));
        SandFrame frame = scene.newest().frame();
        Map<String, Object> tools = new LinkedHashMap<>();
        frame.obstacles().forEach(obstacle -> obstacle.tool()
                .ifPresent(tool -> tools.put(
                        obstacle.name(),
                        Map.of(
                                "points",
                                tool.look().points(),
                                "triangles",
                                tool.look().triangles()))));
        json.put("tools", tools);
        json.put(
                "gauges",
                frame.gauges().stream()
                        .map(gauge -> Map.of("sink", gauge.sink(), "corners", corners(gauge.bounds())))
                        .toList());
        json.put("notes", simulation.notes());
        json.put(
                "settings",
                simulation.settings().stream()
                        .map(setting -> describe(setting, simulation.values()))
                        .toList());
        return json;
    }

    private static Map<String, Object> describe(Setting setting, Settings values) {
        return new TreeMap<>(Map.of(
                "key",
                setting.key(),
                "description",
                setting.description(),
                "value",
                values.choice(setting.key(), setting.defaultText()),
                "written",
                setting.defaultText(),
                "whole",
                setting.kind() == Setting.Kind.COUNT,
                "minimum",
                setting.minimum(),
                "maximum",
                setting.maximum(),
                "choices",
                setting.kind() == Setting.Kind.FLAG ? List.of("true", "false") : setting.choices()));
    }

    private static List<Vec3> corners(SandSimulation.Bounds bounds) {
        return List.of(bounds.minM(), bounds.maxM());
    }
}
