package dev.scree.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rays are built from camera.json alone, and marched through distance functions that share nothing with the renderer. */
class CameraShotTest {
    private static final String SCENE =
            """
#usda 1.0
(
    upAxis = "%s"
    metersPerUnit = 0.5
)
def Plane "Ground" (prepend apiSchemas = ["PhysicsCollisionAPI"]) {
    uniform token axis = "Z"
    uniform token purpose = "guide"
    double3 xformOp:translate = (0, 0, -3)
    uniform token[] xformOpOrder = ["xformOp:translate"]
}
def Sphere "Ball" (prepend apiSchemas = ["PhysicsRigidBodyAPI", "PhysicsCollisionAPI"]) {
}
def Xform "Box" (prepend apiSchemas = ["PhysicsRigidBodyAPI"]) {
    bool physics:rigidBodyEnabled = false
    def Cube "Seen" {
    }
    def Cube "Collider" (prepend apiSchemas = ["PhysicsCollisionAPI"]) {
        uniform token purpose = "guide"
    }
    double3 xformOp:translate = (3, 0, 0)
    float xformOp:rotateZ = 30
    uniform token[] xformOpOrder = ["xformOp:translate", "xformOp:rotateZ"]
}
def Cylinder "Can" (prepend apiSchemas = ["PhysicsRigidBodyAPI", "PhysicsCollisionAPI"]) {
    uniform token axis = "X"
    double3 xformOp:translate = (-3, 0, 0)
    uniform token[] xformOpOrder = ["xformOp:translate"]
}
def Capsule "Pill" (prepend apiSchemas = ["PhysicsRigidBodyAPI", "PhysicsCollisionAPI"]) {
    double3 xformOp:translate = (0, 3, 0)
    uniform token[] xformOpOrder = ["xformOp:translate"]
}
def Cone "Hat" (prepend apiSchemas = ["PhysicsRigidBodyAPI", "PhysicsCollisionAPI"]) {
    double3 xformOp:translate = (0, -3, 0)
    uniform token[] xformOpOrder = ["xformOp:translate"]
}
def Sphere "Egg" (prepend apiSchemas = ["PhysicsRigidBodyAPI", "PhysicsCollisionAPI"]) {
    double3 xformOp:translate = (3, 3, 0)
    float3 xformOp:scale = (1, 0.5, 2)
    uniform token[] xformOpOrder = ["xformOp:translate", "xformOp:scale"]
}
""";

    /** In the file's units. None is more than the true distance. */
    private static final Map<String, ToDoubleFunction<Vec3>> SOLIDS = Map.of(
            "/Ground", p -> p.z() + 3,
            "/Ball", p -> p.length() - 1,
            "/Box",
                    p -> {
                        Vec3 q = Quat.about(Vec3.UNIT_Z, -Math.PI / 6).rotate(p.minus(new Vec3(3, 0, 0)));
                        return Math.max(Math.abs(q.x()), Math.max(Math.abs(q.y()), Math.abs(q.z()))) - 1;
                    },
            "/Can", p -> Math.max(Math.abs(p.x() + 3), Math.hypot(p.y(), p.z())) - 1,
            "/Pill", p -> new Vec3(p.x(), p.y() - 3, Math.max(0, Math.abs(p.z()) - 0.5)).length() - 0.5,
            "/Hat", p -> Math.max(-1 - p.z(), (2 * Math.hypot(p.x(), p.y() + 3) + p.z() - 1) / Math.sqrt(5)),
            "/Egg", p -> (new Vec3(p.x() - 3, 2 * (p.y() - 3), p.z() / 2).length() - 1) / 2);

    private static final int WIDTH = 64;
    private static final int HEIGHT = 45;

    @TempDir
    Path folder;

    private final StringWriter printed = new StringWriter();

    private int render(String up, String words) throws IOException {
        Files.writeString(folder.resolve("scene.usda"), SCENE.formatted(up));
        return RenderCommandTest.render(folder, printed, words + " --out out");
    }

    private ByteBuffer array(String name) throws IOException {
        byte[] bytes = Files.readAllBytes(folder.resolve("out").resolve(name));
        return ByteBuffer.wrap(bytes, 128, bytes.length - 128).slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    Z | --camera 3.1,-4,3 --look-at 0,0,0                 | 7
                    Y | --camera 3.1,-4,3 --look-at 0,0,0                 | 7
                    Z | --camera 0,0,7 --look-at 0,0,6                    | 7
                    Z | --camera=-0.2,0.7,0.2 --look-at 9,0,0 --fov 150   | 4
                    Z | --camera 1.4,-0.1,0.52 --look-at 1.4,9,0 --fov 120 | 3
                    Z | --camera 300,-400,300 --look-at 0,0,0 --fov 0.45  | 7
                    Z | --fov 45                                          | 7
                    """)
    void depthsAndIdsAreThoseOfTheSolids(String up, String view, int bodies) throws IOException {
        assertThat(render(up, "scene.usda --depth --ids --pixels 64x45 " + view))
                .as(printed.toString())
                .isZero();
        JsonValue camera = JsonReader.read(folder.resolve("out/camera.json"));
        List<double[]> lens = camera.get("intrinsics").items().stream()
                .map(JsonValue::numbers)
                .toList();
        List<double[]> pose = camera.get("cameraToWorld").items().stream()
                .map(JsonValue::numbers)
                .toList();
        ByteBuffer depths = array("depth.npy");
        ByteBuffer ids = array("ids.npy");
        for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
            int row = pixel / WIDTH;
            Vec3 ray = new Vec3(
                    (pixel % WIDTH - lens.get(0)[2]) / lens.get(0)[0], (row - lens.get(1)[2]) / lens.get(1)[1], 1);
            Map.Entry<String, Double> hit = march(
                    new Vec3(pose.get(0)[3], pose.get(1)[3], pose.get(2)[3]),
                    new Vec3(
                            Vec3.from(pose.get(0), 0).dot(ray),
                            Vec3.from(pose.get(1), 0).dot(ray),
                            Vec3.from(pose.get(2), 0).dot(ray)));
            int id = ids.getInt(4 * pixel);
            assertThat(id == 0 ? "" : camera.get("ids").get("" + id).text()).isEqualTo(hit.getKey());
            assertThat((double) depths.getFloat(4 * pixel)).isCloseTo(hit.getValue(), within(1e-5 * hit.getValue()));
        }
        assertThat(IntStream.range(0, WIDTH * HEIGHT)
                        .map(pixel -> ids.getInt(4 * pixel))
                        .distinct()
                        .count())
                .isGreaterThanOrEqualTo(bodies);
        assertThat(ImageIO.read(folder.resolve("out/scene.png").toFile()).getWidth())
                .isEqualTo(WIDTH);
    }

    private static Map.Entry<String, Double> march(Vec3 eyeM, Vec3 ray) {
        for (double depth = 0; depth < 1e7; ) {
            Vec3 point = eyeM.plus(ray.times(depth)).times(2);
            String nearest = "";
            double gap = Double.POSITIVE_INFINITY;
            for (Map.Entry<String, ToDoubleFunction<Vec3>> solid : SOLIDS.entrySet()) {
                double distance = solid.getValue().applyAsDouble(point);
                nearest = distance < gap ? solid.getKey() : nearest;
                gap = Math.min(gap, distance);
            }
            if (gap < 1e-9) {
                return Map.entry(nearest, depth);
            }
            depth += gap / 2 / ray.length();
        }
        return Map.entry("", Double.POSITIVE_INFINITY);
    }

    @Test
    void aNewViewLeavesNoLabelsOfTheLast() throws IOException {
        render("Z", "scene.usda --depth --ids --pixels 8x8");
        render("Z", "scene.usda --ids --pixels 8x8 --camera 9,9,9");
        assertThat(folder.resolve("out/ids.npy")).exists();
        assertThat(folder.resolve("out/depth.npy")).doesNotExist();
    }

    @Test
    void theFirstFormatOfCameraJsonKeepsItsKeys() throws IOException {
        render("Z", "scene.usda --pixels 64x48 --fov 90 --camera 0,0,8 --look-at 0,0,0");
        assertThat(JsonReader.read(folder.resolve("out/camera.json")).plain())
                .isEqualTo(JsonReader.read(Path.of("src/test/resources/camera-1.json"))
                        .plain());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scene.usda --camera 1,2|--camera cannot be",
                "scene.usda --camera 0,5,0,5,1|decimal points",
                "scene.usda --look-at 1,NaN,0|--look-at cannot be",
                "scene.usda --camera 1,1,1 --look-at 1,1,1|stands on what it looks at",
                "scene.usda --pixels 9000x2|--pixels",
                "scene.usda --fov 180|--fov cannot be",
                "scene.usda scene.usda --depth|takes one asset",
                "wheat --ids|scree settle wheat"
            })
    void wrongUsageIsRefusedBeforeAnythingIsWritten(String wordsAndMessage) throws IOException {
        String[] halves = wordsAndMessage.split("\\|", 2);
        assertThat(render("Z", halves[0])).isEqualTo(2);
        assertThat(printed.toString()).contains(halves[1]).hasLineCount(1);
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
