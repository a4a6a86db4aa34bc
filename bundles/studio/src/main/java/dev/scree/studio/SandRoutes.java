package dev.scree.studio;

import dev.scree.api.InputException;
import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandSimulation;
import dev.scree.files.JsonValue;
import dev.scree.files.OwnFiles;
import dev.scree.studio.http.Reply;
import dev.scree.studio.http.Request;
import dev.scree.studio.http.Route;
import dev.scree.studio.live.FrameFormat;
import dev.scree.studio.live.LiveSnapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Shows and controls the running scene. */
final class SandRoutes {
    private final OpenScene scene;
    private final SceneShelf shelf;

    SandRoutes(OpenScene scene, SceneShelf shelf) {
        this.scene = scene;
        this.shelf = shelf;
    }

    List<Route> routes() {
        return List.of(
                Route.get("/api/scene", request -> describe(scene.running())),
                Route.get("/api/scenes", request -> list()),
                Route.get("/api/status", request -> status(scene.live().newest())),
                Route.get("/api/frame", this::frame),
                Route.post("/api/open", this::open),
                Route.post("/api/save", this::save),
                Route.post("/api/set", this::set),
                Route.post("/api/pause", request -> status(scene.live().pause(isOn(request)))),
                Route.post("/api/wind", request -> drafted(scene.live().blow(isOn(request)))),
                Route.post("/api/step", request -> status(scene.live().step())),
                Route.post("/api/reset", request -> status(scene.live().reset())));
    }

    private Reply frame(Request request) throws InterruptedException {
        int most = (int) Math.max(1, Math.min(FrameFormat.MOST_GRAINS, request.whole("most", Long.MAX_VALUE)));
        return scene.live()
                .watch(request.whole("after", -1))
                .map(moment -> Reply.binary(FrameFormat.encode(moment, most)))
                .orElseGet(Reply::nothing);
    }

    private Reply list() {
        return Reply.json(shelf.scenes().stream()
                .map(file -> Map.of("file", file, "name", shelf.nameOf(file), "example", shelf.isExample(file)))
                .toList());
    }

    private Reply open(Request request) {
        request.body().allowOnly("file");
        String wanted = request.body().get("file").text();
        scene.open(shelf.scenes().stream()
                .filter(file ->
                        file.toString().equals(wanted) || shelf.nameOf(file).equals(wanted))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        wanted + " is not among the scenes, or no longer a scene. Choose one from the list.")));
        return status(scene.live().newest());
    }

    private Reply save(Request request) throws InterruptedException {
        request.body().allowOnly("name");
        Path file = shelf.placeFor(request.body().get("name").text());
        if (Files.exists(file) && !OwnFiles.isOwn(file)) {
            throw new InputException(file.getFileName()
                    + " is there already, and Scree did not write it as it is. Choose another name.");
        }
        OpenScene.Running running = scene.running();
        saveAs(running, file);
        OwnFiles.remove(List.of(running.draft()));
        String word = file.toString().matches("[\\w/.+-]+")
                ? file.toString()
                : "'" + file.toString().replace("'", "'\\''") + "'";
        return Reply.json(Map.of("file", file, "command", "scree sand " + word));
    }

    private static Path saveAs(OpenScene.Running running, Path file) throws InterruptedException {
        return running.live().read(simulation -> {
            simulation.saveScene(file);
            return file;
        });
    }

    private Reply set(Request request) throws InterruptedException {
        request.body().allowOnly("key", "value");
        JsonValue value = request.body().get("value");
        OpenScene.Running running = scene.running();
        try {
            return drafted(running.live()
                    .set(
                            request.body().get("key").text(),
                            value.isText() ? value.text() : Double.toString(value.number())));
        } catch (InputException refused) {
            // The page has little room for a folder.
            throw new InputException(
                    String.valueOf(refused.getMessage())
                            .replace(running.file().toString(), shelf.nameOf(running.file())),
                    refused);
        }
    }

    /** Keeps the tuning in a file, since the studio may be stopped or given another scene before it is saved. */
    private Reply drafted(LiveSnapshot moment) throws InterruptedException {
        Map<String, Object> status = moment.status();
        try {
            OpenScene.Running running = scene.running();
            status.put("draft", saveAs(running, running.draft()));
        } catch (InputException unwritable) {
            // The change has been made all the same.
            status.put("draftFailure", String.valueOf(unwritable.getMessage()));
        }
        return Reply.json(status);
    }

    private static boolean isOn(Request request) {
        request.body().allowOnly("on");
        return request.body().get("on").flag();
    }

    private static Reply status(LiveSnapshot moment) {
        return Reply.json(moment.status());
    }

    private Reply describe(OpenScene.Running running) throws InterruptedException {
        return Reply.json(running.live().read(simulation -> describe(running, simulation)));
    }

    private Map<String, Object> describe(OpenScene.Running running, SandSimulation simulation) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("run", running.live().newest().run());
        json.put("name", String.valueOf(running.file().getFileName()));
        json.put("file", running.file());
        json.put("saveAs", shelf.nameToSave(running.file()));
        json.put("hasWind", simulation.hasWind());
        json.put("longestStepSeconds", simulation.longestStepSeconds());
        json.put("up", simulation.up());
        json.put("bounds", corners(simulation.bounds()));
        simulation.box().ifPresent(box -> json.put("box", corners(box)));
        SandFrame frame = running.live().newest().frame();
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
