package dev.scree.render.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.raster.Picture;
import dev.scree.replay.Particles;
import dev.scree.replay.Recorder;
import dev.scree.replay.Replay;
import dev.scree.replay.ReplayFile;
import dev.scree.replay.ReplayVariant;
import dev.scree.replay.Track;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayVideoWriterTest {
    @TempDir
    Path folder;

    /** A cube that slides 30 of its sizes along +Y in the given time, then blows up. */
    private static ReplayVariant slide(double size, double seconds) {
        Scene scene = Scene.builder()
                .body(Body.builder("/Floor", Body.Motion.STATIC)
                        .collider(Collider.builder("/Floor", new Shape.Plane()).build())
                        .build())
                .body(Body.builder("/Cube", Body.Motion.KINEMATIC)
                        .collider(Collider.builder("/Cube", new Shape.Box(new Vec3(size, size, size)))
                                .pose(Pose.at(0, 20 * size, size))
                                .build())
                        .build())
                .build();
        Recorder recorder = new Recorder(scene, 30 / seconds);
        BodyStates states = new BodyStates(scene);
        for (int frame = 0; frame <= 30; frame++) {
            states.centersM()[4] = frame < 30 ? frame * size : Double.NaN;
            recorder.frame(states, Map.of());
        }
        return recorder.finish("physx", 0, false);
    }

    private static long orangePixels(Picture picture) {
        return IntStream.range(0, picture.width() * picture.height())
                .map(index -> picture.get(index % picture.width(), index / picture.width()))
                .filter(color -> (color >> 16) > (color & 0xFF) + 50)
                .count();
    }

    private static Clip clipOf(Picture... frames) {
        return new Clip() {
            @Override
            public int frames() {
                return frames.length;
            }

            @Override
            public Picture frame(int index) {
                return frames[index];
            }
        };
    }

    private Path saved(ReplayVariant... runs) {
        Path file = folder.resolve("run.json");
        ReplayFile.write(Replay.of(null, Map.of(), List.of(runs)), file);
        return file;
    }

    @ParameterizedTest
    @ValueSource(doubles = {3.5e-5, 1})
    void theCameraFollowsABodyOfAnySizeAndOutlivesItsBlowUp(double size) {
        Film film = new Film(List.of(slide(size, 2)));
        assertThat(orangePixels(film.frame(0))).isBetween(4000L, 10000L);
        assertThat(orangePixels(film.frame(36))).isBetween(4000L, 10000L);
        assertThat(orangePixels(film.frame(film.frames() - 1))).isZero();
    }

    @Test
    void particlesAreFilmedLooseOrAsASkin() {
        Track points = new Track(1, 3, Particles.WIDTH, new float[] {0, 0, 0, 0, 1, 0, 0, 0, 1});
        Recorder recorder = new Recorder(Scene.builder().build(), 30);
        recorder.frame(new BodyStates(Scene.builder().build()), Map.of());
        ReplayVariant empty = recorder.finish("sand", 0, false);
        // The balls have flat faces, and their darkest parts are not orange.
        assertThat(orangeArea(empty.withParticles(new Particles(points, 0.1, List.of()))) / (3 * Math.PI * 0.01))
                .isBetween(0.7, 1.0);
        assertThat(orangeArea(empty.withParticles(new Particles(points, 0.1, List.of(0, 1, 2)))))
                .isCloseTo(0.5, within(0.05));
    }

    private static double orangeArea(ReplayVariant run) {
        return orangePixels(new Film(List.of(run)).frame(0))
                * Math.pow(new ReplayStage(run).camera(0).metersPerPixel(), 2);
    }

    @ParameterizedTest
    @CsvSource({"0.05, 0.02", "1.9, 0.5", "10, 1", "100, 5", "0, 1"})
    void shortRunsAreSlowedAndLongOnesSpedUp(double seconds, double speed) {
        assertThat(Film.speedFor(seconds)).isCloseTo(speed, within(1e-12));
    }

    @Test
    void theJdkReadsBackEveryPixelOfAGif() throws IOException {
        Picture noise = new Picture(200, 150);
        Random random = new Random(1);
        IntStream.range(0, 200 * 150)
                .forEach(index -> noise.fill(index % 200, index / 200, 1, 1, 0x010101 * random.nextInt(256), 1));
        Gif.write(clipOf(new Picture(200, 150), noise), folder.resolve("a.gif"));
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream stream =
                ImageIO.createImageInputStream(folder.resolve("a.gif").toFile())) {
            reader.setInput(stream);
            BufferedImage read = reader.read(1);
            assertThat(IntStream.range(0, 200 * 150))
                    .allMatch(index ->
                            (read.getRGB(index % 200, index / 200) & 0xFFFFFF) == noise.get(index % 200, index / 200));
        }
    }

    @ParameterizedTest
    @CsvSource({"a.MP4, ftyp", "a.gif, GIF89a"})
    void theNameChoosesTheFormat(String name, String signature) throws IOException {
        Recorder recorder = new Recorder(Scene.builder().build(), 30);
        recorder.frame(new BodyStates(Scene.builder().build()), Map.of());
        new ReplayVideoWriter().write(saved(recorder.finish("still", 0, false)), folder.resolve(name), Progress.NONE);
        assertThat(Files.readString(folder.resolve(name), StandardCharsets.ISO_8859_1)
                        .substring(0, 8))
                .contains(signature);
    }

    @Test
    void refusesAnUnknownFormatAndAReplayWithoutFrames() {
        Path replay = saved();
        assertThatThrownBy(() -> new ReplayVideoWriter().write(replay, folder.resolve("a.avi"), Progress.NONE))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(".gif or .mp4");
        assertThatThrownBy(() -> new ReplayVideoWriter().write(replay, folder.resolve("a.mp4"), Progress.NONE))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no frame");
        assertThat(folder.resolve("a.mp4")).doesNotExist();
    }

    @Tag("peer")
    @ParameterizedTest
    @CsvSource({"mp4, h264", "gif, gif"})
    void ffmpegDecodesEveryFrameInItsTrueColours(String extension, String codec) throws Exception {
        Film film = new Film(List.of(slide(0.01, 0.2)));
        Picture drawn = film.frame(17);
        Path video = folder.resolve("run." + extension);
        Clip clip = clipOf(film.frame(15), film.frame(16), drawn);
        if (extension.equals("mp4")) {
            Mp4.write(clip, video);
        } else {
            Gif.write(clip, video);
        }
        assertThat(output(
                        "ffprobe",
                        "-v",
                        "warning",
                        "-count_frames",
                        "-show_entries",
                        "stream=codec_name,width,height,r_frame_rate,nb_read_frames",
                        "-of",
                        "csv=p=0",
                        video.toString()))
                .isEqualTo(codec + ",640,400,20/1,3");
        Path still = folder.resolve("still.png");
        assertThat(output(
                        "ffmpeg",
                        "-v",
                        "warning",
                        "-i",
                        video.toString(),
                        "-vf",
                        "select=eq(n\\,2)",
                        "-frames:v",
                        "1",
                        "-update",
                        "1",
                        still.toString()))
                .isEmpty();
        BufferedImage decoded = ImageIO.read(still.toFile());
        assertThat(IntStream.range(0, 640 * 400)
                        .map(index -> Math.abs(((decoded.getRGB(index % 640, index / 640) >> 16) & 0xFF)
                                - (drawn.get(index % 640, index / 640) >> 16)))
                        .average()
                        .orElseThrow())
                .isLessThan(3);
    }

    private static String output(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(text).isZero();
        return text.strip();
    }
}
