package dev.scree.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.Progress;
import dev.scree.api.command.Command;
import dev.scree.api.command.Terminal;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.api.grain.SieveCurve;
import dev.scree.shapes.family.CylinderFamily;
import dev.scree.shapes.family.RockFamily;
import dev.scree.shapes.family.SphereFamily;
import dev.scree.shapes.family.SuperellipsoidFamily;
import dev.scree.shapes.family.TubeFamily;
import dev.scree.shapes.pack.Generator;
import dev.scree.shapes.preset.PresetLibrary;
import dev.scree.usd.UsdAssetReader;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderCommandTest {
    private static final List<ShapeFamily> FAMILIES = List.of(
            new RockFamily(), new SuperellipsoidFamily(), new CylinderFamily(), new TubeFamily(), new SphereFamily());

    /** A blue cube to look at, with a ball as its collider. */
    private static final String CUBE =
            """
#usda 1.0
(
    defaultPrim = "Box"
    upAxis = "Z"
    metersPerUnit = 1
)
def Xform "Box" (prepend apiSchemas = ["PhysicsRigidBodyAPI"]) {
    def Cube "Seen" {
        color3f[] primvars:displayColor = [(0, 0, 0.8)]
    }
    def Sphere "Felt" (prepend apiSchemas = ["PhysicsCollisionAPI"]) {
        uniform token purpose = "guide"
    }
}
""";

    @TempDir
    Path folder;

    private final StringWriter printed = new StringWriter();

    private record Recording(PrintWriter out, PrintWriter err, Path workingFolder, boolean isInteractive)
            implements Terminal {}

    private int render(String words) {
        return render(folder, printed, words);
    }

    static int render(Path folder, StringWriter printed, String words) {
        return new RenderCommand(
                        new PresetLibrary(FAMILIES), new Generator(FAMILIES, List.of()), List.of(new UsdAssetReader()))
                .run(
                        List.of(words.split(" ", -1)),
                        new Recording(new PrintWriter(printed), new PrintWriter(printed), folder, false));
    }

    private BufferedImage picture(String name) throws IOException {
        return ImageIO.read(folder.resolve("output/render").resolve(name).toFile());
    }

    /** The share of pixels whose red exceeds their blue by a clear margin, or the reverse. */
    private static double share(BufferedImage image, boolean warm) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Arrays.stream(pixels)
                        .filter(color -> (((color >> 16) & 0xFF) - (color & 0xFF)) * (warm ? 1 : -1) > 30)
                        .count()
                / (double) pixels.length;
    }

    private static double brightness(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .map(color -> (color >> 8) & 0xFF)
                .average()
                .orElseThrow();
    }

    @Test
    void aPresetGetsItsShapesItsGradingAndDarkensWhenWet() throws IOException {
        assertThat(render("wheat --shapes 2 --cells 16 --json")).isZero();
        BufferedImage moisture = picture("wheat-moisture.png");
        assertThat(printed.toString()).contains("\"files\"", "wheat-shapes.png", "wheat-grading.png");
        assertThat(share(picture("wheat-shapes.png"), true)).isGreaterThan(0.1);
        assertThat(share(picture("wheat-grading.png"), false)).isGreaterThan(0.001);
        assertThat(brightness(moisture.getSubimage(624, 564, 600, 450)))
                .isLessThan(brightness(moisture.getSubimage(12, 56, 600, 450)) - 5);
    }

    @Test
    void aGalleryIsTheSameAtAnyThreadCount() throws IOException {
        String gallery = "--gallery cherry_tomatoes coal rice --shapes 3 --cells 16";
        assertThat(render(gallery + " --threads 1")).isZero();
        assertThat(render(gallery + " --threads 2 --out two")).isZero();
        assertThat(folder.resolve("two/gallery.png"))
                .hasSameBinaryContentAs(folder.resolve("output/render/gallery.png"));
        assertThat(share(picture("gallery.png").getSubimage(12, 56, 300, 225), true))
                .isGreaterThan(0.15);
    }

    @Test
    void anAssetShowsItsVisualsOrItsColliders() throws IOException {
        Files.writeString(folder.resolve("cube.usda"), CUBE);
        assertThat(render("cube.usda")).isZero();
        assertThat(render("cube.usda --colliders")).isZero();
        assertThat(share(picture("cube.png"), false)).isGreaterThan(0.2);
        assertThat(share(picture("cube-colliders.png"), true)).isGreaterThan(0.2);
    }

    @ParameterizedTest
    @CsvSource({
        "--colliders, nothing to draw",
        "wheet, wheat",
        "gone.usda, no such file",
        "empty.usda, no body or collider",
        "wheat --out empty.usda, cannot write"
    })
    void badInputGetsOneLine(String words, String message) throws IOException {
        Files.writeString(folder.resolve("empty.usda"), "#usda 1.0\n(\nupAxis = \"Z\"\nmetersPerUnit = 1\n)\n");
        assertThat(render(words)).isEqualTo(Command.BAD_INPUT);
        assertThat(printed.toString().lines().filter(line -> !line.startsWith("warning")))
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void gradingByMassFollowsTheHeavyGrains() throws InterruptedException {
        Preset preset = new PresetLibrary(FAMILIES)
                .find("glass_beads").toBuilder()
                        .size(new SieveCurve(List.of(new SieveCurve.Sieve(0.001, 0), new SieveCurve.Sieve(0.004, 1))))
                        .build();
        GrainPack pack = new Generator(FAMILIES, List.of())
                .generate(
                        GrainRequest.builder(preset)
                                .shapes(1)
                                .copies(2000)
                                .cells(16)
                                .build(),
                        Progress.NONE);
        assertThat(GradingCurve.byMass(pack).sizeM(50)).isCloseTo(0.002, withinPercentage(4));
    }
}
