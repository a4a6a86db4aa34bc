package dev.scree.render.video;

import dev.scree.files.Numbers;
import dev.scree.raster.Camera;
import dev.scree.raster.Lettering;
import dev.scree.raster.Picture;
import dev.scree.raster.Renderer;
import dev.scree.raster.ScaleBar;
import dev.scree.replay.ReplayVariant;
import java.util.List;
import java.util.Locale;

/** The runs of a replay in panels, each under its label and the simulated time. */
final class Film implements Clip {
    /** Both are whole numbers of H.264's 16-pixel blocks. */
    static final int PANEL_WIDTH = 640;

    static final int PANEL_HEIGHT = 400;
    private static final int MOST_PANELS = 4;
    private static final int COLUMNS = 2;
    /** Shorter runs are slowed down, and longer ones sped up, by a round factor. */
    private static final double SHORTEST_SECONDS = 2;

    private static final double LONGEST_SECONDS = 30;
    private static final int MARGIN = 14;
    private static final int BAND = 36;

    private final List<ReplayStage> stages;
    private final double seconds;
    private final double speed;

    /** Takes runs that have at least one frame each. */
    Film(List<ReplayVariant> runs) {
        List<ReplayVariant> shown = runs.stream().limit(MOST_PANELS).toList();
        stages = shown.stream().map(ReplayStage::new).toList();
        seconds = shown.stream().mapToDouble(ReplayVariant::seconds).max().orElseThrow();
        speed = speedFor(seconds);
    }

    /** Simulated seconds for each second of video. */
    static double speedFor(double seconds) {
        if (seconds > LONGEST_SECONDS) {
            return 1 / ScaleBar.roundDown(LONGEST_SECONDS / seconds);
        }
        return seconds > 0 && seconds < SHORTEST_SECONDS ? ScaleBar.roundDown(seconds / SHORTEST_SECONDS) : 1;
    }

    @Override
    public int frames() {
        return 1 + (int) Math.round(seconds / speed * FPS);
    }

    @Override
    public Picture frame(int index) {
        int columns = Math.min(COLUMNS, stages.size());
        Picture frame = new Picture(columns * PANEL_WIDTH, (stages.size() + columns - 1) / columns * PANEL_HEIGHT);
        for (int panel = 0; panel < stages.size(); panel++) {
            frame.paste(
                    panel(stages.get(panel), index * speed / FPS),
                    panel % columns * PANEL_WIDTH,
                    panel / columns * PANEL_HEIGHT);
        }
        return frame;
    }

    private Picture panel(ReplayStage stage, double time) {
        double shown = Math.min(time, stage.run().seconds());
        Camera camera = stage.camera(shown);
        Picture picture =
                Renderer.render(stage.models(shown, camera), camera, stage.bodyRadiusM(), Renderer.Quality.VIDEO);
        int decimals = Math.max(0, (int) Math.ceil(-Math.log10(speed / FPS)));
        String clock = (speed == 1 ? "" : Numbers.brief(speed) + "x speed    ")
                + String.format(Locale.ROOT, "%." + decimals + "f s", shown);
        picture.fill(0, 0, PANEL_WIDTH, BAND, Picture.PAPER, 0.8);
        picture.fill(PANEL_WIDTH - 1, 0, 1, PANEL_HEIGHT, Picture.PAPER, 1);
        Lettering.LABEL.draw(
                picture, Lettering.LABEL.fitted(stage.run().label(), PANEL_WIDTH * 0.6), MARGIN, BAND - 12);
        Lettering.CAPTION.drawRight(picture, clock, PANEL_WIDTH - MARGIN, BAND - 12);
        ScaleBar.draw(picture, camera.metersPerPixel(), PANEL_WIDTH / 5.0, PANEL_WIDTH - MARGIN, PANEL_HEIGHT - MARGIN);
        return picture;
    }
}
