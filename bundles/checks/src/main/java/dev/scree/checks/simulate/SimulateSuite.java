package dev.scree.checks.simulate;

import dev.scree.api.Setting;
import dev.scree.api.asset.Asset;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Result;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.checks.BodyMotion;
import dev.scree.checks.Threshold;
import dev.scree.checks.WatchedRun;
import dev.scree.support.stock.ExportGround;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** The job behind {@code scree simulate}. Its one check is that the motion stays finite; its metrics say where bodies went. */
@Component
public final class SimulateSuite implements CheckSuite {
    private static final double LEAST_FRAMES_PER_SECOND = 240;

    /** With more bodies than this, a curve for each would drown the chart. */
    private static final int MOST_CURVES = 8;

    private static final Threshold SECONDS = Threshold.of(
            Setting.builder("seconds", Setting.Kind.TIME, "The simulated time.").maximum(3600), 2);
    private static final Threshold FPS = Threshold.of(
            Setting.builder("fps", Setting.Kind.NUMBER, "The replay's frames per simulated second.")
                    .minimum(1)
                    .maximum(100_000),
            30);

    private static final Setting SERIES = Setting.builder(
                    "series", Setting.Kind.FLAG, "Adds every joint and contact force to each frame of the replay.")
            .defaultText("false")
            .build();

    public SimulateSuite() {}

    @Override
    public String id() {
        return "simulate";
    }

    @Override
    public String summary() {
        return "Runs the scene with its own bodies and materials; it must stay finite.";
    }

    @Override
    public List<Setting> settings() {
        return Stream.concat(Stream.of(SECONDS.setting(), FPS.setting(), SERIES), SandGround.SETTINGS.stream())
                .toList();
    }

    @Override
    public Result run(CheckContext context) {
        Asset asset = context.asset();
        Scene own = ExportGround.sceneOf(context, asset);
        Optional<SandGround> sand = SandGround.of(context.job().suiteSettings(), own);
        Scene scene = sand.map(ground -> ground.under(own)).orElse(own);
        double seconds = SECONDS.in(context.job().suiteSettings());
        double fps = FPS.in(context.job().suiteSettings());
        double frames = Math.max(1, Math.ceil(seconds * fps * Math.ceil(LEAST_FRAMES_PER_SECOND / fps) - 1e-6));
        SimulationOptions options = context.job().simulation().toBuilder()
                .frameSeconds(seconds / frames)
                .build();
        int[] moving = IntStream.range(0, scene.bodies().size())
                .filter(index -> scene.bodies().get(index).motion() != Body.Motion.STATIC)
                .toArray();
        BodyStates start = new BodyStates(scene);
        BodyMotion motion = new BodyMotion(scene);
        try (WatchedRun run = new WatchedRun(context, scene, options, new WatchedRun.Span(seconds, 1 / fps))) {
            BodyStates states = run.states();
            Readings readings =
                    new Readings(run.simulation(), scene, asset.fileToScene(), sand.map(ground -> ground.layIn(run)));
            boolean detailed = context.job().suiteSettings().flag(SERIES.key(), false);
            Supplier<Map<String, Double>> series = () -> {
                Map<String, Double> curves = new LinkedHashMap<>();
                if (moving.length <= MOST_CURVES) {
                    for (int body : moving) {
                        curves.put(
                                scene.bodies().get(body).path() + " distance_m",
                                states.center(body).minus(start.center(body)).length());
                    }
                }
                curves.put("top_speed_mps", motion.topSpeedMps(states));
                curves.put("kinetic_energy_j", motion.translationalJ(states) + motion.rotationalJ(states));
                if (detailed && !run.brokeDown()) {
                    readings.update();
                    curves.putAll(readings.series(moving));
                }
                if (!run.brokeDown()) {
                    curves.putAll(readings.sandSeries(moving, detailed));
                }
                return curves;
            };
            List<Vec3> softStart = NodeCenters.of(scene.deformables(), run.nodesM());
            double[] nodesBefore = run.nodesM().clone();
            run.record(series);
            for (double[] nodes = nodesBefore;
                    run.advance();
                    nodes = run.nodesM().clone()) {
                nodesBefore = nodes;
                run.record(series);
            }
            if (!run.brokeDown()) {
                readings.update();
            }
            List<Map<String, Object>> journeys = new ArrayList<>();
            for (int body : moving) {
                journeys.add(journey(
                        asset,
                        scene.bodies().get(body).path(),
                        start.center(body),
                        states.center(body),
                        states.linearVelocity(body)));
                readings.contactForceN(body).ifPresent(force -> journeys.get(journeys.size() - 1)
                        .put("contactForceN", inFileAxes(asset, force)));
                journeys.get(journeys.size() - 1).putAll(readings.inSand(body));
            }
            // Engines give only the positions of nodes, so a deformable body's velocity is that over the last frame.
            List<Vec3> softBefore = NodeCenters.of(scene.deformables(), nodesBefore);
            List<Vec3> softEnd = NodeCenters.of(scene.deformables(), run.nodesM());
            for (int body = 0; body < softEnd.size(); body++) {
                journeys.add(journey(
                        asset,
                        scene.deformables().get(body).path(),
                        softStart.get(body),
                        softEnd.get(body),
                        softEnd.get(body).minus(softBefore.get(body)).times(frames / seconds)));
            }
            Result.Builder result =
                    run.result(List.of(run.finite())).metric("bodies", journeys).metric("joints", readings.joints());
            asset.warnings().forEach(result::note);
            sand.map(SandGround::note).ifPresent(result::note);
            return result.build();
        }
    }

    private static Map<String, Object> journey(Asset asset, String path, Vec3 startM, Vec3 endM, Vec3 velocityMps) {
        Map<String, Object> journey = new LinkedHashMap<>();
        journey.put("path", path);
        journey.put("startM", inFileAxes(asset, startM));
        journey.put("endM", inFileAxes(asset, endM));
        journey.put("velocityMps", inFileAxes(asset, velocityMps));
        journey.put("distanceM", endM.minus(startM).length());
        return journey;
    }

    private static List<Double> inFileAxes(Asset asset, Vec3 vector) {
        Vec3 turned = asset.fileToScene().inverse().rotate(vector);
        return List.of(turned.x(), turned.y(), turned.z());
    }
}
