package dev.scree.sand.command;

import dev.scree.api.InputException;
import dev.scree.api.Settings;
import dev.scree.api.sand.SandDevice;
import dev.scree.api.sand.SandOptions;
import dev.scree.cli.Ranges;
import dev.scree.cli.ThreadsOption;
import dev.scree.sand.scene.Timing;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code scree sand} takes. */
@CommandLine.Command(
        name = "sand",
        description = SandCommand.PURPOSE,
        footer = {
            "  scree sand examples/sand/sandstorm.json --record picture,mp4",
            "  scree sand examples/sand/heap.json --set material.moisture=damp --record vtk,usd"
        })
final class SandArguments {
    private static final long MOST_FRAMES = 1_000_000;
    private static final double USUAL_CHECKPOINT_SECONDS = 60;

    /** Whether the scene's winds blow. */
    enum WindSwitch {
        ON,
        OFF
    }

    @Parameters(paramLabel = "SCENE.json", description = "The scene.")
    Path scene = Path.of("");

    @Option(
            names = "--seconds",
            paramLabel = "T",
            description = "How long to run (default: the scene's seconds, or 2).")
    @Nullable
    Double seconds;

    @Option(names = "--steps", paramLabel = "N", description = "The same, in steps.")
    @Nullable
    Long steps;

    @Option(
            names = {"-n", "--frames"},
            paramLabel = "N",
            description = "The same, in frames.")
    @Nullable
    Long frames;

    @Option(
            names = {"-m", "--fps"},
            paramLabel = "F",
            description = "Frames for each simulated second (default: 30, or 90 for a sandbox).")
    @Nullable
    String fps;

    @Option(
            names = {"-t", "--steps-per-frame"},
            paramLabel = "N",
            description = "Steps in a frame (default: enough, or 30 for a sandbox). Long ones are split.")
    @Nullable
    String stepsPerFrame;

    @Option(names = "--time-step", paramLabel = "T", description = "Force a step in s. An unstable one is refused.")
    @Nullable
    String timeStep;

    @Option(
            names = "--particles",
            paramLabel = "FILE.csv",
            description = "Grains (x,y,z,diameter) that replace the scene's.")
    @Nullable
    Path particles;

    @Option(
            names = "--wind",
            paramLabel = "on|off",
            description = "Whether the winds blow (default: on, unless the scene's air is calm).")
    @Nullable
    WindSwitch wind;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Replace a value of the scene, such as sandbox.mu=0.8. May be repeated.")
    Map<String, String> values = new LinkedHashMap<>();

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the grains' sizes and places (default: 1).")
    @Nullable
    String seed;

    @Option(
            names = "--record",
            split = ",",
            paramLabel = "FORMAT",
            description = "What to write, such as picture, plot, png, mp4, gif, vtk, usd, replay or csv.")
    List<String> formats = new ArrayList<>();

    @Option(
            names = {"-s", "--out"},
            paramLabel = "DIR",
            description = "Where to write (default: output/sand-SCENE).")
    @Nullable
    Path out;

    @Option(
            names = "--checkpoint",
            paramLabel = "SECONDS",
            description = "Clock time between checkpoints (default: 60). If given, one is kept at the end.")
    @Nullable
    Double checkpointSeconds;

    @Option(names = "--resume", description = "Continue from the checkpoint of the same command.")
    boolean resume;

    @Option(names = "--restart", description = "Delete the checkpoint of an earlier run, and start anew.")
    boolean restart;

    @Option(
            names = "--device",
            paramLabel = "cpu|cuda|java",
            description = "What steps the grains (default: cpu, the native solver, where it was built).")
    @Nullable
    SandDevice device;

    @Mixin
    ThreadsOption threads;

    SandOptions options() {
        Map<String, String> all = new LinkedHashMap<>(values);
        BiConsumer<String, @Nullable String> put =
                (key, text) -> Optional.ofNullable(text).ifPresent(given -> all.put(key, given));
        put.accept("fps", fps);
        put.accept("steps_per_frame", stepsPerFrame);
        put.accept("time_step", timeStep);
        put.accept("seed", seed);
        SandOptions.Builder options =
                SandOptions.builder().threads(threads.count()).settings(Settings.of(all));
        Optional.ofNullable(particles).ifPresent(options::particles);
        Optional.ofNullable(device).ifPresent(options::device);
        return options.build();
    }

    long totalSteps(Timing timing) {
        if (Stream.of(seconds, steps, frames).filter(Objects::nonNull).count() > 1) {
            throw new InputException("The run's length is given twice. Keep one of --seconds, --steps and --frames.");
        }
        long most = MOST_FRAMES * timing.stepsPerFrame();
        if (steps != null) {
            return (long) Ranges.number("--steps", (double) steps, 0, (double) most);
        }
        if (frames != null) {
            return Math.round(Ranges.number("--frames", (double) frames, 0, MOST_FRAMES)) * timing.stepsPerFrame();
        }
        double length =
                Ranges.number("--seconds", seconds != null ? seconds : timing.seconds(), 0, MOST_FRAMES / timing.fps());
        return Math.round(length / timing.stepSeconds());
    }

    Duration checkpointInterval() {
        double interval = checkpointSeconds == null
                ? USUAL_CHECKPOINT_SECONDS
                : Ranges.number("--checkpoint", checkpointSeconds, 0, 1e6);
        return Duration.ofMillis(Math.round(1e3 * interval));
    }

    String runName() {
        return "sand-" + String.valueOf(scene.getFileName()).replaceFirst("\\.[^.]*$", "");
    }
}
