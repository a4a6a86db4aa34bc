package dev.scree.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.InputException;
import dev.scree.api.Settings;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.Meshes;
import dev.scree.geometry.Tessellation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The same box, of 0.1 by 0.2 by 0.3 units, in each format. */
class MeshAssetReaderTest {
    private static final TriangleMesh BOX = Tessellation.mesh(new Shape.Box(new Vec3(0.05, 0.1, 0.15)));
    private static final AssimpMeshReader MESHES = new AssimpMeshReader();
    private static final MeshAssetReader READER = new MeshAssetReader(MESHES);

    @TempDir
    Path folder;

    @AfterAll
    static void endTheParser() {
        MESHES.close();
    }

    private static String point(int index) {
        return BOX.point(index).x() + " " + BOX.point(index).y() + " "
                + BOX.point(index).z();
    }

    private static String each(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining());
    }

    private static String face(int face, IntFunction<String> corner) {
        return each(3, at -> corner.apply(BOX.triangles()[3 * face + at]));
    }

    private static byte[] bytes(String name) {
        int points = BOX.pointCount();
        String text =
                switch (name) {
                    case "a.obj" ->
                        each(points, at -> "v " + point(at) + "\n")
                                + each(12, at -> "f" + face(at, corner -> " " + (corner + 1)) + "\n");
                    case "text.stl" ->
                        "solid a\n"
                                + each(
                                        12,
                                        at -> "facet normal 0 0 0\nouter loop\n"
                                                + face(at, corner -> "vertex " + point(corner) + "\n")
                                                + "endloop\nendfacet\n")
                                + "endsolid a\n";
                    case "a.ply" ->
                        "ply\nformat ascii 1.0\ncomment a/b\nelement vertex " + points
                                + "\nproperty float x\nproperty float y\nproperty float z\nelement face 12\nproperty list uchar int vertex_indices\nend_header\n"
                                + each(points, at -> point(at) + "\n")
                                + each(12, at -> "3" + face(at, corner -> " " + corner) + "\n");
                    case "a.dae" ->
                        """
                <COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1"><asset><unit meter="0.5"/><up_axis>X_UP</up_axis></asset>
                <library_geometries><geometry id="g"><mesh><source id="p"><float_array id="f" count="%d">%s</float_array>
                <technique_common><accessor source="#f" count="%d" stride="3"><param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/></accessor></technique_common></source>
                <vertices id="v"><input semantic="POSITION" source="#p"/></vertices><triangles count="12"><input semantic="VERTEX" source="#v" offset="0"/><p>%s</p></triangles></mesh></geometry></library_geometries>
                <library_visual_scenes><visual_scene id="s"><node><scale>-2 2 2</scale><instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
                <scene><instance_visual_scene url="#s"/></scene></COLLADA>
                """
                                .formatted(
                                        3 * points,
                                        each(points, at -> point(at) + " "),
                                        points,
                                        each(12, at -> face(at, corner -> corner + " ")));
                    default -> "";
                };
        return text.isEmpty() ? binary(name.endsWith("glb")) : text.getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] binary(boolean glb) {
        String json =
                """
            {"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
            "accessors":[{"bufferView":0,"componentType":5126,"count":36,"type":"VEC3"}],"bufferViews":[{"buffer":0,"byteLength":432}],"buffers":[{"byteLength":432}]}""";
        byte[] head = (json + " ".repeat(-json.length() & 3)).getBytes(StandardCharsets.US_ASCII);
        ByteBuffer out =
                ByteBuffer.allocate(glb ? 28 + head.length + 432 : 84 + 600).order(ByteOrder.LITTLE_ENDIAN);
        if (glb) {
            out.putInt(0x46546C67)
                    .putInt(2)
                    .putInt(out.capacity())
                    .putInt(head.length)
                    .putInt(0x4E4F534A)
                    .put(head)
                    .putInt(432)
                    .putInt(0x004E4942);
        } else {
            out.put("solid, though binary".getBytes(StandardCharsets.US_ASCII))
                    .position(80)
                    .putInt(12);
        }
        for (int at = 0; at < 36; at++) {
            Vec3 corner = BOX.point(BOX.triangles()[at]);
            out.position(out.position() + (!glb && at % 3 == 0 ? 12 : 0))
                    .putFloat((float) corner.x())
                    .putFloat((float) corner.y())
                    .putFloat((float) corner.z());
            out.position(out.position() + (!glb && at % 3 == 2 ? 2 : 0));
        }
        return out.array();
    }

    private Asset read(String name, byte[] bytes, Settings imports) throws IOException {
        return READER.read(
                Files.write(folder.resolve(name), bytes),
                ReadOptions.builder()
                        .visuals(true)
                        .findings(true)
                        .imports(imports)
                        .build());
    }

    private static Vec3 sizeOf(Asset asset) {
        Body body = asset.scene().bodies().get(0);
        return BodyOutline.ofColliders(body).bounds(body.pose()).size();
    }

    private static double massOf(Asset asset) {
        return asset.scene().bodies().get(0).mass().orElseThrow().massKg();
    }

    @ParameterizedTest
    @CsvSource({"a.obj,0.3", "text.stl,0.3", "BINARY.STL,0.3", "a.ply,0.3", "a.dae,0.3", "a.glb,0.2"})
    void eachFormatIsOneBodyAndEachAssumptionIsSaid(String name, double heightM) throws IOException {
        Asset asset = read(name, bytes(name), Settings.NONE);

        assertThat(massOf(asset)).isCloseTo(6, withinPercentage(1e-3));
        assertThat(sizeOf(asset).z()).isCloseTo(heightM, withinPercentage(1e-3));
        assertThat(asset.findings()).isEmpty();
        assertThat(String.join("\n", asset.warnings()))
                .contains("--unit", "--up", "weighs 6 kg")
                .doesNotContain("unlikely", "not closed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.obj", "text.stl", "a.ply"})
    void textReadsAlikeHoweverItIsSaved(String name) throws IOException {
        String text = "\uFEFF" + new String(bytes(name), StandardCharsets.UTF_8).replace("\n", "\r\n");

        assertThat(massOf(read("8" + name, text.getBytes(StandardCharsets.UTF_8), Settings.NONE)))
                .isCloseTo(6, withinPercentage(1e-3));
        assertThat(massOf(read("16" + name, text.getBytes(StandardCharsets.UTF_16LE), Settings.NONE)))
                .isCloseTo(6, withinPercentage(1e-3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.obj", "text.stl", "BINARY.STL", "a.ply", "a.dae", "a.glb"})
    void aFileThatIsCutShortIsRefusedByName(String name) {
        byte[] whole = bytes(name);
        for (int length : new int[] {0, 7, whole.length / 3, whole.length - 20}) {
            assertThatThrownBy(() -> read(length + name, Arrays.copyOf(whole, length), Settings.NONE))
                    .as("%d bytes", length)
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(length + name + ": ");
        }
    }

    @Test
    void optionsTakeThePlaceOfAssumptions() throws IOException {
        Asset asset = read("a.obj", bytes("a.obj"), Settings.of(Map.of("unit", "cm", "up", "x", "density", "2000")));

        assertThat(massOf(asset)).isCloseTo(12e-6, withinPercentage(1e-3));
        assertThat(sizeOf(asset).z()).isCloseTo(0.001, withinPercentage(1e-3));
        assertThat(String.join("\n", asset.warnings())).doesNotContain("--unit", "--up", "--density");
        assertThat(massOf(read("b.obj", bytes("a.obj"), Settings.NONE.with("mass", 3))))
                .isEqualTo(3);
        assertThat(read("c.obj", bytes("a.obj"), Settings.NONE.with("unit", 100))
                        .warnings())
                .anyMatch(said -> said.contains("30 m is unlikely"));
    }

    @Test
    void aMeshThatIsInsideOutIsTurnedInACopy() throws IOException {
        String inverted = new String(bytes("a.obj"), StandardCharsets.UTF_8).replaceAll("f (\\d+) (\\d+)", "f $2 $1");
        Asset asset = read("a.obj", inverted.getBytes(StandardCharsets.UTF_8), Settings.NONE);
        Path copy = READER.mend(asset, ReadOptions.standard(), asset.findings(), folder.resolve("out"))
                .file();

        assertThat(asset.findings()).singleElement().matches(finding -> finding.rule()
                .equals("VG.029"));
        assertThat(Meshes.signedVolume(Meshes.joined(MESHES.parts(copy)))).isCloseTo(0.006, withinPercentage(1e-3));
    }
}
