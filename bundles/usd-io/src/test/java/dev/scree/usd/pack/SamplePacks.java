package dev.scree.usd.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.asset.Asset;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.Surface;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.CombineMode;
import dev.scree.api.scene.Elasticity;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TetMesh;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.usd.author.Specs;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Small packs with a box-shaped and a round grain, whose right values are known in closed form. */
final class SamplePacks {
    static final String AWKWARD_TEXT = "say \"hi\" \\ @x@ </World>\n) def \"Evil\" {} # é 砂";
    static final Vec3 CENTRE = new Vec3(0.1, -0.05, 0.02);
    static final Quat AXES = Quat.about(new Vec3(1, 2, 2).normalized(), 0.7);
    static final Vec3 UNIT_INERTIA = new Vec3(0.08, 0.11, 0.15);

    static final Elasticity ELASTICITY = new Elasticity(5e5, 0.375, 0.0625);
    static final TetMesh TETRAHEDRA = new TetMesh(
            boxCorners(), new int[] {0, 1, 3, 7, 0, 3, 2, 7, 0, 2, 6, 7, 0, 6, 4, 7, 0, 4, 5, 7, 0, 5, 1, 7});

    private static final int[] BOX_TRIANGLES = {
        0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5
    };

    private static final double FLOAT_PRECISION = 1e-6;

    private SamplePacks() {}

    /** Grains of 5 mm, 10 cm and 20 cm in turn; the smallest has an inertia that OpenUSD takes for zero. */
    static GrainPack pack(boolean moist, int grains) {
        List<Moisture> states = moist ? List.of(Moisture.values()) : List.of(Moisture.DRY);
        GrainPack.Builder pack = GrainPack.builder("sample")
                .shapes(shapes())
                .ground(ground())
                .label("gravel")
                .label(AWKWARD_TEXT)
                .description("seed", 7L)
                .description("note", AWKWARD_TEXT)
                .description("kind", "not a pack")
                .description("d50 (m)", 0.01)
                .description("sizes", Map.of("by mass", List.of(1, 2.5)));
        states.forEach(state -> pack.surface(state, surface(states.indexOf(state))));
        for (int i = 0; i < grains; i++) {
            double diameter = i % 3 == 0 ? 0.005 : 0.1 * (i % 3);
            Grain.Builder grain = Grain.builder("grain_" + i, i % 2, diameter)
                    .moisture(states.get(i % states.size()))
                    .color(new Color(0.8, 0.6, 0.4))
                    .pose(new Pose(new Vec3(0.3 * i, 0, 0.5), Quat.about(Vec3.UNIT_X, i)))
                    .groundTruth("diameter_m", diameter)
                    .groundTruth("mineral", AWKWARD_TEXT)
                    .groundTruth("I/L", 0.5)
                    .groundTruth("I_L", 1)
                    .groundTruth("moisture", "stale");
            states.forEach(
                    state -> grain.massKg(state, 1400 * Math.pow(diameter, 3) * (1 + 0.1 * states.indexOf(state))));
            pack.grain(grain.build());
        }
        return pack.build();
    }

    static GrainPack elastic(boolean moist, int grains) {
        GrainPack rigid = pack(moist, grains);
        return rigid.toBuilder()
                .elasticity(ELASTICITY)
                .shapes(rigid.shapes().stream()
                        .map(shape -> shape.toBuilder().tetrahedra(TETRAHEDRA).build())
                        .toList())
                .build();
    }

    /** Checks that an asset is this pack, with each grain in the given state. */
    static void assertHolds(Asset asset, GrainPack pack, Function<Grain, Moisture> state) {
        assertThat(asset.grainPack()).isTrue();
        assertThat(asset.warnings()).isEmpty();
        assertClose(asset.scene().gravityMps2(), new Vec3(0, 0, -9.81));
        Map<String, Body> bodies = asset.scene().bodies().stream().collect(Collectors.toMap(Body::path, body -> body));
        assertThat(bodies).hasSize(pack.grains().size() + 1);
        pack.grains()
                .forEach(grain -> assertGrain(
                        bodies.get(pack.pathOf(grain)),
                        grain,
                        grain.massesKg().get(state.apply(grain)),
                        pack.surfaces().get(state.apply(grain)).material()));
        Body ground = bodies.get("/World/Ground");
        assertThat(ground.motion()).isEqualTo(Body.Motion.STATIC);
        Collider box = ground.colliders().get(0);
        assertClose(ground.pose().times(box.pose()).position(), new Vec3(0, 0, -0.01));
        assertClose(((Shape.Box) box.shape()).halfExtentsM(), new Vec3(2, 3, 0.01));
        assertThat(box.material().staticFriction()).isCloseTo(0.6, within(FLOAT_PRECISION));
    }

    static void assertClose(Vec3 actual, Vec3 expected) {
        assertThat(actual.minus(expected).length())
                .as("%s against %s", actual, expected)
                .isLessThanOrEqualTo(FLOAT_PRECISION * expected.length());
    }

    private static void assertGrain(Body body, Grain grain, double massKg, Material material) {
        double size = grain.diameterM();
        MassProperties mass = body.mass().orElseThrow();
        assertThat(mass.massKg()).isCloseTo(massKg, within(FLOAT_PRECISION * massKg));
        assertClose(body.pose().transform(mass.centerOfMassM()), grain.pose().transform(CENTRE.times(size)));
        assertClose(mass.inertiaKgM2(), UNIT_INERTIA.times(massKg * size * size));
        assertClose(
                body.pose().rotation().times(mass.principalAxes()).rotate(CENTRE),
                grain.pose().rotation().times(AXES).rotate(CENTRE));
        assertThat(body.colliders()).hasSize(1);
        Collider collider = body.colliders().get(0);
        double reach = grain.shape() == 0
                ? ((Shape.Hull) collider.shape()).point(0).length()
                : ((Shape.Sphere) collider.shape()).radiusM();
        assertThat(reach / size).isCloseTo(grain.shape() == 0 ? Math.sqrt(0.5) : 0.5, within(FLOAT_PRECISION));
        assertThat(collider.material())
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> Math.abs(a - b) < FLOAT_PRECISION, Double.class)
                .isEqualTo(material);
    }

    private static Surface surface(int wetness) {
        Material material = Material.builder()
                .staticFriction(0.65 - 0.05 * wetness)
                .dynamicFriction(0.5 - 0.05 * wetness)
                .restitution(0.15 / (1 + wetness))
                .rollingResistanceM(1e-4 * wetness)
                .frictionCombine(wetness == 3 ? CombineMode.MIN : CombineMode.AVERAGE)
                .build();
        return Surface.builder(material)
                .albedoFactor(1 - 0.15 * wetness)
                .roughness(0.85 - 0.2 * wetness)
                .clearcoat(wetness / 3.0)
                .cohesionPa(500.0 * wetness)
                .build();
    }

    private static double[] boxCorners() {
        double[] corners = new double[24];
        Arrays.setAll(corners, i -> (((i / 3) >> (i % 3) & 1) - 0.5) * (1 - 0.2 * (i % 3)));
        return corners;
    }

    private static List<GrainShape> shapes() {
        double[] corners = boxCorners();
        TriangleMesh mesh = new TriangleMesh(Specs.floats(corners), BOX_TRIANGLES);
        MassProperties unitMass = new MassProperties(1, CENTRE, UNIT_INERTIA, AXES);
        return List.of(
                GrainShape.builder("box", mesh, new Shape.Hull(corners), unitMass)
                        .groundTruth("sphericity", 0.8)
                        .build(),
                GrainShape.builder("ball", mesh, new Shape.Sphere(0.5), unitMass)
                        .build());
    }

    private static Body ground() {
        Collider box = Collider.builder("/World/Ground", new Shape.Box(new Vec3(2, 3, 0.01)))
                .material(
                        Material.builder().staticFriction(0.6).restitution(0.1).build())
                .build();
        return Body.builder("/World/Ground", Body.Motion.STATIC)
                .pose(Pose.at(0, 0, -0.01))
                .collider(box)
                .build();
    }
}
