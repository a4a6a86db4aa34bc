package dev.scree.sand.scene;

import dev.scree.api.Settings;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandObstacle;
import dev.scree.files.JsonValue;
import dev.scree.files.Numbers;
import dev.scree.particles.PeriodicBox;
import dev.scree.sand.scene.Section.Dial;
import dev.scree.sand.wind.Air;
import dev.scree.sand.wind.Region;
import dev.scree.sand.wind.Up;
import dev.scree.sand.wind.Vortex;
import dev.scree.sand.wind.Wind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one scene from a file's JSON. */
final class SceneReader {
    private static final Dial GRAVITY = new Dial("gravity", -1e4, 1e4, "Gravity in m/s2.");
    private static final Dial SEED = new Dial(
            "seed", 0, Integer.MAX_VALUE, "Chooses the sizes and places of the grains that are added from now on.");
    /** A period must hold a cell of the neighbour grid, and a grain must not be held by two images of another. */
    private static final double SHORTEST_PERIOD_IN_RADII = 8;

    private final Dials dials;
    private final SceneObjects outline;
    private final Section top;
    private final @Nullable ParticleList particles;
    private final List<String> notes = new ArrayList<>();
    private final boolean sandbox;
    private final Up up;

    SceneReader(JsonValue json, Settings overrides, @Nullable ParticleList particles) {
        dials = new Dials(overrides);
        outline = new SceneObjects(json, dials);
        top = outline.top();
        this.particles = particles;
        sandbox = !outline.all("sandbox").isEmpty();
        up = top.choice("up", sandbox ? List.of("y", "z") : List.of("z", "y")).equals("y") ? Up.Y : Up.Z;
    }

    SandScene read(Path folder, @Nullable PresetCatalog presets, ToolFiles toolFiles, double presentSpeedMps) {
        List<GrainMaterial> materials = materials(new MaterialReader(folder, presets, notes));
        List<GrainSource> sources = sources(materials);
        PropReader obstacles = new PropReader(materials.size(), up, sandbox);
        PeriodicBox periodic = outline.single("box").map(obstacles::box).orElse(PeriodicBox.OPEN);
        Stream.concat(outline.all("plane").stream(), outline.all("plate").stream())
                .forEach(obstacles::plane);
        outline.all("sphere").forEach(obstacles::sphere);
        outline.all("tool")
                .forEach(tool ->
                        obstacles.tool(new ToolReader(tool, up, name -> toolFiles.read(folder.resolve(name)), notes)));
        List<Zone> zones = Stream.concat(
                        outline.all("gauge").stream().map(gauge -> Zone.read(gauge, false)),
                        outline.all("sink").stream().map(sink -> Zone.read(sink, true)))
                .toList();
        Region box = outline.single("box").map(Section::corners).orElse(null);
        Region bounds = obstacles.toolWays().stream().reduce(bounds(sources, obstacles.props(), box), Region::union);
        Air air = air(new WindReader(
                up,
                box != null ? box : bounds,
                periodic,
                2 * materials.get(0).sizes().medianRadius()));
        Vec3 gravity = top.vectorDial(GRAVITY, up.point(0, 0, sandbox ? -9.8 : -9.81));
        Demands demands = new Demands(materials, sources, particles);
        requireRoom(periodic, demands.largestRadius());
        double speed = demands.topSpeed(gravity, bounds, obstacles.props(), air);
        Timing timing =
                Timing.read(top, sandbox, demands.limits(speed, presentSpeedMps, air, obstacles.props()), notes);
        demands.softness(speed).ifPresent(notes::add);
        int seed = top.wholeDial(SEED, 1);
        dials.requireAllUsed();
        return new SandScene(
                up,
                gravity,
                seed,
                materials,
                sources,
                particles,
                demands.largestRadius(),
                obstacles.props(),
                zones,
                box,
                periodic,
                withVortices(bounds, air),
                air,
                outline.singleOrEmpty("air").flag("calm"),
                timing,
                dials.settings(),
                dials.values(),
                List.copyOf(notes));
    }

    private List<GrainMaterial> materials(MaterialReader reader) {
        List<Section> elastic = outline.all("material");
        if (sandbox == !elastic.isEmpty()) {
            throw sandbox
                    ? top.json()
                            .refusal(
                                    "it has both a sandbox and a material, whose contact laws do not mix",
                                    "Keep one of them")
                    : top.json()
                            .refusal(
                                    "it has no \"sandbox\" and no \"material\"", "Add one, to say what the grains are");
        }
        return sandbox
                ? outline.all("sandbox").stream().map(MaterialReader::sandbox).toList()
                : elastic.stream().map(reader::material).toList();
    }

    /** They are read even when a particles file replaces them, so that a fault in them is not hidden. */
    private List<GrainSource> sources(List<GrainMaterial> materials) {
        SourceReader reader = new SourceReader(materials, up);
        List<GrainSource> sources = new ArrayList<>();
        outline.all("grain").forEach(section -> sources.add(reader.single(section)));
        List<Section> sandboxes = outline.all("sandbox");
        for (int kind = 0; kind < sandboxes.size(); kind++) {
            sources.add(SourceReader.sandbox(sandboxes.get(kind), kind));
        }
        outline.all("fill").forEach(section -> sources.add(reader.fill(section)));
        outline.all("emitter").forEach(section -> sources.add(reader.emitter(section)));
        if (sources.isEmpty() && particles == null) {
            throw top.json()
                    .refusal(
                            "it has no grains",
                            "Add a \"fill\", an \"emitter\" or a \"grain\", or give \"scree sand\" its grains with --particles FILE.csv");
        }
        return particles == null ? List.copyOf(sources) : List.of();
    }

    private @Nullable Air air(WindReader reader) {
        List<Section> winds = outline.all("wind");
        return winds.isEmpty() && !top.has("air") ? null : reader.air(outline.singleOrEmpty("air"), winds);
    }

    /** Of a plane, only the height counts, since it may be far wider than the sand. */
    private Region bounds(List<GrainSource> sources, List<Prop> props, @Nullable Region box) {
        Region bounds = particles != null
                ? particles.region()
                : sources.stream()
                        .map(GrainSource::region)
                        .reduce(Region::union)
                        .orElseThrow();
        for (Prop prop : props) {
            Vec3 origin = prop.pose().position();
            bounds = bounds.union(
                    prop.kind() == SandObstacle.Kind.SPHERE
                            ? Region.around(origin, prop.size().x() / 2)
                            : Region.around(
                                    up.point(
                                            bounds.center().x(),
                                            bounds.center().get(up.across()),
                                            origin.get(up.axis())),
                                    0));
        }
        return box == null ? bounds : bounds.union(box);
    }

    /** A vortex carries grains to about its top. */
    private Region withVortices(Region bounds, @Nullable Air air) {
        Region all = bounds;
        for (Wind wind : air == null ? List.<Wind>of() : air.winds()) {
            if (wind instanceof Vortex vortex) {
                double ceiling = vortex.region().max().get(up.axis()) - vortex.radiusM();
                all = all.union(Region.around(vortex.center().plus(up.vector().times(ceiling)), vortex.radiusM()));
            }
        }
        return all;
    }

    private void requireRoom(PeriodicBox periodic, double largestRadius) {
        double shortest = SHORTEST_PERIOD_IN_RADII * largestRadius;
        for (int axis = 0; axis < 3; axis++) {
            if (periodic.repeats(axis) && periodic.periods().get(axis) < shortest) {
                throw top.json()
                        .get("box")
                        .refusal(
                                "a periodic side of "
                                        + Numbers.brief(periodic.periods().get(axis)) + " m is too short for grains "
                                        + Numbers.brief(2 * largestRadius) + " m wide",
                                "Make it at least " + Numbers.brief(shortest) + " m, and check that sizes are in m");
            }
        }
    }
}
