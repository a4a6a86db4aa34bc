package dev.scree.shapes;

import static dev.scree.shapes.Packs.truth;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.grain.Aspect;
import dev.scree.api.grain.GrainBody;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.grain.Law;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.ShapeDraw;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.api.grain.ShapeParameter;
import dev.scree.api.grain.SizeLaw;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.MeshTopology;
import dev.scree.geometry.Solid;
import dev.scree.shapes.pack.Generator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Families written against the API alone, whose measures have closed forms. */
class FamilyPluginTest {
    private static final ShapeParameter WIDTH = ShapeParameter.number("plateWidth", Aspect.SHAPE, 0.1, 1, 0.6);

    @Test
    void anEllipsoidHasItsClosedForms() throws InterruptedException {
        GrainShape shape =
                make(draw -> GrainBody.regular(GrainBody.sphere().field(), new Vec3(1, draw.value(WIDTH), 0.3)));
        double length = Math.cbrt(1 / (0.6 * 0.3));
        assertThat(shape.groundTruth()).containsEntry("drawn_plate_width", 0.6);
        // The mesh is inscribed, and loses about 0.3 % of the volume.
        assertThat(truth(shape, "long_axis")).isCloseTo(length, withinPercentage(0.3));
        assertThat(truth(shape, "sieve_size")).isCloseTo(length * Math.sqrt((0.36 + 0.09) / 2), withinPercentage(1));
        assertThat(Solid.of(shape.unitMass()).inertia().zz())
                .isCloseTo(length * length * 1.36 / 20, withinPercentage(0.3));
        // By Thomsen's formula for the area, which is good to 1.1 %.
        double area = Math.PI
                * length
                * length
                * Math.pow((Math.pow(0.6, 1.6) + Math.pow(0.3, 1.6) + Math.pow(0.18, 1.6)) / 3, 1 / 1.6);
        assertThat(truth(shape, "sphericity")).isCloseTo(Math.PI / area, withinPercentage(1.1));
    }

    @Test
    void aPlatePassesTheSieveOnItsDiagonal() throws InterruptedException {
        GrainShape shape = make(draw -> GrainBody.regular(
                (x, y, z) -> Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z))) - 1.001, new Vec3(1, 0.6, 0.1)));
        assertThat(truth(shape, "sieve_size") / truth(shape, "long_axis"))
                .isCloseTo(0.7 / Math.sqrt(2), withinPercentage(2));
    }

    @Test
    void noiseStillGivesAClosedManifold() throws InterruptedException {
        Random random = new Random(1);
        TriangleMesh mesh = make(draw -> GrainBody.regular(
                        (x, y, z) -> x * x + y * y + z * z < 0.1
                                ? -1
                                : Math.abs(x) + Math.abs(y) + Math.abs(z) > 1.6
                                        ? Double.NaN
                                        : random.nextDouble() - 0.5,
                        new Vec3(1, 1, 1)))
                .mesh();
        int[] corners = mesh.triangles();
        Set<List<Integer>> sides = new HashSet<>();
        for (int i = 0; i < corners.length; i++) {
            sides.add(List.of(corners[i], corners[i - i % 3 + (i + 1) % 3]));
        }
        assertThat(sides.size()).isEqualTo(corners.length).isGreaterThan(50_000);
        assertThat(MeshTopology.isClosed(mesh)).isTrue();
    }

    @Test
    void aBodyThatMissesTheOriginIsRefusedByItsFamilysName() {
        assertThatThrownBy(() -> make(draw -> GrainBody.regular((x, y, z) -> 1, new Vec3(1, 1, 1))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("the family plugin cannot make shape_0000")
                .hasMessageContaining("origin");
    }

    @Test
    void everyBuiltInFamilyWorksAtTheEndsOfItsRanges() {
        Random random = new Random(2);
        for (ShapeFamily family : Packs.FAMILIES) {
            for (int trial = 0; trial < 25; trial++) {
                Preset.Builder preset = Preset.builder("extreme", family.id(), new SizeLaw.LogNormal(0.01, 0));
                family.parameters()
                        .forEach(each -> preset.shape(
                                each.name(), Law.fixed(random.nextBoolean() ? each.minimum() : each.maximum())));
                GrainPack pack = Packs.generate(GrainRequest.builder(preset.build())
                        .shapes(1)
                        .copies(1)
                        .seed(trial)
                        .cells(24));
                assertThat(MeshTopology.isClosed(pack.shapes().get(0).mesh())).isTrue();
            }
        }
    }

    private static GrainShape make(Function<ShapeDraw, GrainBody> bodies) throws InterruptedException {
        ShapeFamily family = new ShapeFamily() {
            @Override
            public String id() {
                return "plugin";
            }

            @Override
            public List<ShapeParameter> parameters() {
                return List.of(WIDTH);
            }

            @Override
            public GrainBody body(ShapeDraw draw) {
                return bodies.apply(draw);
            }
        };
        Preset preset =
                Preset.builder("test", "plugin", new SizeLaw.LogNormal(0.01, 0)).build();
        // 68 cells put nodes on the faces of a body from -1 to 1, so that a box keeps its edges.
        return new Generator(List.of(family), List.of())
                .generate(
                        GrainRequest.builder(preset)
                                .shapes(1)
                                .copies(1)
                                .cells(68)
                                .build(),
                        Progress.NONE)
                .shapes()
                .get(0);
    }
}
