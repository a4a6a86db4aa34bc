package dev.scree.studio.live;

import dev.scree.api.math.Quat;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandObstacle;
import dev.scree.files.JsonWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * What watchers see.
 *
 * @param run tells this scene from those that were open before it
 * @param serial rises with each moment
 * @param revision rises when the settings or the notes may have changed
 * @param frame the last good one
 * @param failure why the scene stands still until it is reset; empty if all is well
 * @param pace simulated seconds for each real one, of late
 */
public record LiveSnapshot(
        String run,
        long serial,
        long revision,
        SandFrame frame,
        boolean paused,
        boolean windOn,
        String failure,
        double stepSeconds,
        double pace) {
    private static final int FORMAT = 1;

    /** Values for {@link JsonWriter}. */
    public Map<String, Object> status() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("run", run);
        json.put("serial", serial);
        json.put("revision", revision);
        json.put("paused", paused);
        json.put("windOn", windOn);
        json.put("failure", failure);
        json.put("seconds", frame.seconds());
        json.put("steps", frame.steps());
        json.put("stepSeconds", stepSeconds);
        json.put("pace", pace);
        json.put("grains", frame.count() - frame.removed());
        json.put("kineticEnergyJ", frame.kineticEnergyJ());
        json.put("centerOfMassM", frame.centerOfMassM());
        json.put(
                "obstacles",
                frame.obstacles().stream().map(LiveSnapshot::describe).toList());
        return json;
    }

    private static Map<String, Object> describe(SandObstacle obstacle) {
        Quat turn = obstacle.pose().rotation();
        return new TreeMap<>(Map.of(
                "name",
                obstacle.name(),
                "kind",
                obstacle.kind().name().toLowerCase(Locale.ROOT),
                "positionM",
                obstacle.pose().position(),
                "rotation",
                List.of(turn.x(), turn.y(), turn.z(), turn.w()),
                "sizeM",
                obstacle.sizeM(),
                "loadN",
                obstacle.loadN()));
    }
}
