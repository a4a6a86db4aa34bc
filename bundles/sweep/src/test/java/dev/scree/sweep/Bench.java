package dev.scree.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.Progress;
import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.check.Job;
import dev.scree.api.check.Report;
import dev.scree.api.check.Result;
import dev.scree.api.check.RunOptions;
import dev.scree.api.check.Status;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.WorkingScale;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.api.scene.Scene;
import dev.scree.api.sweep.Sweep;
import dev.scree.api.sweep.SweepOptions;
import dev.scree.checks.conformance.ConformanceSuite;
import dev.scree.checks.drop.SlopeDropSuite;
import dev.scree.checks.lint.LintSuite;
import dev.scree.checks.pile.PileSuite;
import dev.scree.shapes.family.CylinderFamily;
import dev.scree.shapes.family.RockFamily;
import dev.scree.shapes.family.SphereFamily;
import dev.scree.shapes.family.SuperellipsoidFamily;
import dev.scree.shapes.family.TubeFamily;
import dev.scree.shapes.pack.Generator;
import dev.scree.shapes.preset.PresetLibrary;
import dev.scree.shapes.store.FolderStore;
import dev.scree.usd.UsdAssetReader;
import dev.scree.usd.pack.UsdPackWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A sweeper with the real reader, presets and generator. Its jobs only weigh their assets, and are listed as they run. */
final class Bench {
    private static final List<ShapeFamily> FAMILIES = List.of(
            new RockFamily(), new SuperellipsoidFamily(), new CylinderFamily(), new TubeFamily(), new SphereFamily());

    final Path folder;
    final Path out;
    final List<Job> ran = Collections.synchronizedList(new ArrayList<>());
    String heavyVersion = "1";
    Settings heavyDefaults = Settings.NONE;
    RunOptions options = RunOptions.standard();
    UnaryOperator<Result> afterJob = result -> result;
    List<String> notes = List.of();

    private record NamedEngine(String id, String version) implements Engine {
        @Override
        public Set<Capability> capabilities() {
            return Set.of(Capability.HULL);
        }

        @Override
        public WorkingScale workingScale() {
            return WorkingScale.ANY;
        }

        @Override
        public List<Setting> settings() {
            return List.of(
                    Setting.builder("steps", Setting.Kind.COUNT, "Steps.").build());
        }

        @Override
        public Simulation open(Scene scene, EngineSetup setup) {
            throw new UnsupportedOperationException();
        }
    }

    Bench(Path folder) {
        this.folder = folder;
        out = folder.resolve("out");
    }

    FolderSweeper sweeper() {
        return new FolderSweeper(
                (jobs, run, results) -> jobs.forEachRemaining(job -> results.finished(job, weigh(job))),
                engine -> engine.equals("heavy") ? heavyDefaults : Settings.NONE,
                new PresetLibrary(FAMILIES),
                new Generator(FAMILIES, List.of()),
                new FolderStore(List.of(new UsdPackWriter())),
                List.of(new SlopeDropSuite(), new LintSuite(), new PileSuite(), new ConformanceSuite()),
                List.of(new NamedEngine("heavy", heavyVersion), new NamedEngine("light", "1")),
                List.of(new UsdAssetReader()),
                FAMILIES);
    }

    private Result weigh(Job job) {
        ran.add(job);
        Result.Builder result = Result.builder(job, Status.PASS);
        job.asset().ifPresent(file -> {
            Asset asset = new UsdAssetReader()
                    .read(file, ReadOptions.builder().variants(job.variants()).build());
            result.note("Weighed " + file + ".")
                    .metric(
                            "massKg",
                            asset.scene().bodies().stream()
                                    .flatMap(body -> body.mass().stream())
                                    .mapToDouble(mass -> mass.massKg())
                                    .sum());
        });
        return afterJob.apply(result.build());
    }

    /** The plan's members, with apostrophes for quotes. */
    SweepOptions.Builder plan(String members) throws IOException {
        return SweepOptions.builder(write("plan.json", "{" + members.replace('\'', '"') + "}"), out)
                .run(options);
    }

    /** Runs the plan; {@link #ran} then holds this run's jobs. */
    List<Result> sweep(String members) throws IOException, InterruptedException {
        return sweep(plan(members).build());
    }

    List<Result> sweep(SweepOptions plan) throws InterruptedException {
        ran.clear();
        try (Sweep sweep = sweeper().open(plan)) {
            assertThat(sweep.run(Progress.NONE)).isEqualTo(ran.size());
            Report report = sweep.report(Progress.NONE);
            notes = report.notes();
            return List.copyOf(report.results());
        }
    }

    Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    Path ball(String name, double massKg) throws IOException {
        return write(
                name,
                """
                #usda 1.0
                (
                    defaultPrim = "Ball"
                    metersPerUnit = 1
                    upAxis = "Z"
                )
                def Sphere "Ball" (apiSchemas = ["PhysicsRigidBodyAPI", "PhysicsCollisionAPI", "PhysicsMassAPI"]) {
                    float physics:mass = %s
                }
                """
                        .formatted(massKg));
    }

    List<Path> storedFiles() throws IOException {
        try (Stream<Path> files = Files.walk(out.resolve("results"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    static double mass(Result result) {
        return ((Number) result.metrics().get("massKg")).doubleValue();
    }

    /** The asset's file name, the parameters, the suite and the engine. */
    static String line(Result result) {
        return (Path.of(result.asset()).getFileName() + " " + result.parameters() + " " + result.suite() + " "
                        + result.engine())
                .strip();
    }
}
