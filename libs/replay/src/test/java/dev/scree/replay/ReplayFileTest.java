package dev.scree.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.InputException;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.Visual;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.geometry.Tessellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayFileTest {
    private static final double SAND_M = 7e-5;

    /** As the Steel tutorials write it: a ball at (1, 2, 3) and one particle, for one frame. */
    private static final String FOREIGN =
            """
{"script":"t.py","script_sha256":"ab","newton_commit":null,"newton_version":"1.9.0","warp_version":"1.19.0",
"gpu":"RTX","fps":30,"variants":[{"label":"min","fps":30,"ghost":false,"slot":null,"scene":null,"bodies":1,
"frames":1,"poses":"AACAPwAAAEAAAEBAAAAAAAAAAAAAAAAAAACAPw==",
"shapes":[{"b":0,"t":3,"s":[0.5,0,0],"x":[0,0,0,0,0,0,1]}],"metric":[{"mu":null}],"awake":null,
"particles":{"count":1,"frames":"AACAPwAAAEAAAEBA","radius":0.1,"tris":null},"wall_s":0.5,"overflow":true}]}
""";

    @TempDir
    Path folder;

    private static ReplayVariant sandRun() {
        Shape grain =
                new Shape.Hull(new double[] {0, 0, 0, 1.2345, 0, 0, 0, 1, 0, 0, 0, 1, 0.1, 0.1, 0.1}).scaled(SAND_M);
        Scene scene = Scene.builder()
                .body(Body.builder("/Floor", Body.Motion.STATIC)
                        .pose(Pose.at(0, 0, -1))
                        .collider(Collider.builder("/Floor", new Shape.Plane())
                                .pose(Pose.at(0, 0, 0.25))
                                .build())
                        .build())
                .body(Body.builder("/Grain", Body.Motion.KINEMATIC)
                        .collider(Collider.builder("/Grain", grain).build())
                        .build())
                .build();
        Recorder recorder = new Recorder(scene, 2500.5);
        BodyStates states = new BodyStates(scene);
        recorder.frame(states, Map.of("energy", 1.234567e-12));
        states.centersM()[5] = SAND_M;
        states.awake()[1] = false;
        recorder.frame(states, Map.of("energy", Double.POSITIVE_INFINITY));
        return recorder.finish("physx", 0.12345, false);
    }

    private Path saved(Replay replay) {
        Path file = folder.resolve("replay.json");
        ReplayFile.write(replay, file);
        return file;
    }

    @Test
    void sandKeepsItsPrecisionThroughAFile() {
        ReplayVariant run = ReplayFile.read(saved(Replay.of(null, Map.of(), List.of(sandRun()))))
                .variants()
                .get(0);
        ReplayShape grain = run.shapes().get(1);
        assertThat(grain.mesh().pointCount()).isEqualTo(4);
        assertThat(IntStream.range(0, 4)
                        .mapToDouble(
                                i -> grain.mesh().point(i).y() * grain.size().y()
                                        + grain.pose().position().y())
                        .max()
                        .orElseThrow())
                .isCloseTo(SAND_M, withinPercentage(0.01));
        assertThat(run.pose(1, 0).position().z()).isCloseTo(SAND_M, withinPercentage(1e-4));
        assertThat(run.metrics()).containsExactly(Map.of("energy", 1.23457e-12), Map.of("energy", Double.NaN));
        assertThat(run.fps()).isEqualTo(2500.5);
        assertThat(run.awake()).containsExactly(List.of(1), List.of(0));
    }

    @Test
    void staticBodiesBecomeShapesInTheWorld() {
        ReplayVariant run = sandRun();
        assertThat(run.names()).containsExactly("/Grain");
        assertThat(run.shapes()).extracting(ReplayShape::body).containsExactly(-1, 0);
        assertThat(run.shapes().get(0).pose().position().z()).isEqualTo(-0.75);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "0.05, 1", "0.5, 2"})
    void aVisualIsRecordedOnlyWhenItStraysFromTheColliders(double offset, int shapes) {
        Shape cube = new Shape.Box(new Vec3(1, 1, 1));
        Visual visual = Visual.builder("/Seen", Tessellation.mesh(cube.scaled(0.5)))
                .scale(2)
                .pose(Pose.at(0, 0, offset))
                .build();
        Scene scene = Scene.builder()
                .body(Body.builder("/A", Body.Motion.KINEMATIC)
                        .collider(Collider.builder("/A", cube).build())
                        .visual(visual)
                        .build())
                .build();
        ReplayVariant run = ReplayFile.read(
                        saved(Replay.of(null, Map.of(), List.of(new Recorder(scene, 30).finish("a", 0, false)))))
                .variants()
                .get(0);
        assertThat(run.shapes())
                .hasSize(shapes)
                .filteredOn(ReplayShape::visualOnly)
                .hasSize(shapes - 1)
                .allMatch(shape ->
                        shape.size().x() == 1 && shape.pose().position().z() == offset);
    }

    @Test
    void writesEveryKeyOfTheFormatAndHashesTheInput() throws IOException {
        Path input = Files.writeString(folder.resolve("in.usda"), "abc");
        JsonValue ours = JsonReader.read(saved(
                Replay.of(input, Map.of("scree", "0.1.0"), List.of(sandRun().asGhostOf(2)))));
        JsonValue theirs = JsonReader.parse(FOREIGN, input);
        JsonValue variant = ours.get("variants").items().get(0);
        assertThat(ours.members().keySet())
                .containsAll(theirs.members().keySet())
                .contains("format");
        assertThat(variant.members().keySet())
                .containsAll(theirs.get("variants").items().get(0).members().keySet());
        assertThat(ours.get("script_sha256").text()).startsWith("ba7816bf8f01cfea");
        assertThat(ours.get("versions").get("scree").text()).isEqualTo("0.1.0");
        assertThat(variant.get("ghost").flag()).isTrue();
        assertThat(variant.get("slot").number()).isEqualTo(2);
        assertThat(variant.get("wall_s").number()).isEqualTo(0.123);
    }

    @Test
    void readsAndRewritesATutorialsFile() throws IOException {
        Replay replay = ReplayFile.read(saved(ReplayFile.read(Files.writeString(folder.resolve("t.json"), FOREIGN))));
        ReplayVariant run = replay.variants().get(0);
        assertThat(replay.versions()).containsEntry("newton", "1.9.0");
        assertThat(run.pose(0, 0)).isEqualTo(Pose.at(1, 2, 3));
        assertThat(run.particles().positions().position(0, 0)).isEqualTo(new Vec3(1, 2, 3));
        assertThat(run.overflow()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
"bodies":1      | "bodies":2000000000 | variants[0].poses
AACAPwAAAEAAAEBAA | *               | variants[0].poses
"t":3           | "t":2               | unknown shape type 2
"b":0           | "b":4               | a body that the run lacks
"tris":null     | "tris":[0,1,2]      | three of the particles
0,0,0,0,0,0,1   | 0,0,0               | a pose has 3 numbers
"gpu":"RTX"     | "format":2          | newer format
"variants"      | "results"           | not a replay
""")
    void refusesABrokenFileByPlace(String sound, String broken, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.json"), FOREIGN.replace(sound, broken));
        assertThatThrownBy(() -> ReplayFile.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("bad.json", message);
    }
}
