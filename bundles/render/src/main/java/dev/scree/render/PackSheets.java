package dev.scree.render;

import dev.scree.api.Progress;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.Moisture;
import dev.scree.api.scene.Material;
import dev.scree.files.Numbers;
import dev.scree.raster.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/** Sheets of pictures of generated grains. Their tiles are drawn side by side, each on one thread. */
final class PackSheets {
    /** How many grains lie on a tray. */
    static final int TRAY_GRAINS = 14;

    private static final int MOST_SHAPES = 24;
    private static final int SHAPE_COLUMNS = 6;
    private static final int GALLERY_COLUMNS = 5;
    private static final int SMALL_WIDTH = 240;
    private static final int GALLERY_WIDTH = 300;
    private static final int LARGE_WIDTH = 600;
    private static final double ASPECT = 0.75;

    private final int threads;
    private final Progress progress;

    PackSheets(int threads, Progress progress) {
        this.threads = threads;
        this.progress = progress;
    }

    /** The first shapes, each at the size and colour of its first grain. */
    Picture shapes(GrainPack pack) throws InterruptedException {
        List<Grain> grains = Tray.oneOfEachShape(pack, MOST_SHAPES);
        String title =
                pack.name() + ": " + grains.size() + " of " + pack.shapes().size() + " shapes";
        return Sheet.of(
                title,
                tiles(
                        grains,
                        grain -> new Sheet.Tile(
                                picture(new Tray(pack, List.of(grain), grain.shape()), Moisture.DRY, SMALL_WIDTH),
                                pack.shapes().get(grain.shape()).name(),
                                List.of())),
                SHAPE_COLUMNS);
    }

    /** The same grains in each of the pack's states. */
    Picture moisture(GrainPack pack) throws InterruptedException {
        Tray tray = tray(pack);
        List<Moisture> states = pack.surfaces().keySet().stream().sorted().toList();
        return Sheet.of(
                pack.name() + ": moisture states",
                tiles(
                        states,
                        state -> new Sheet.Tile(
                                picture(tray, state, LARGE_WIDTH), state.id(), List.of(describe(pack, state)))),
                2);
    }

    /** A tray of each pack. */
    Picture gallery(List<GrainPack> packs) throws InterruptedException {
        int width = packs.size() > 2 ? GALLERY_WIDTH : LARGE_WIDTH;
        return Sheet.of(
                "Scree's materials",
                tiles(packs, pack -> new Sheet.Tile(picture(tray(pack), Moisture.DRY, width), pack.name(), List.of())),
                GALLERY_COLUMNS);
    }

    private static Tray tray(GrainPack pack) {
        return new Tray(pack, Tray.oneOfEachShape(pack, TRAY_GRAINS), 0);
    }

    private static Picture picture(Tray tray, Moisture state, int width) {
        return tray.picture(state, width, (int) (ASPECT * width));
    }

    private static String describe(GrainPack pack, Moisture state) {
        Material material = Objects.requireNonNull(pack.surfaces().get(state)).material();
        double gain = 100 * (massKg(pack, state) / massKg(pack, Moisture.DRY) - 1);
        return "static friction " + Numbers.significant(material.staticFriction(), 2) + ", restitution "
                + Numbers.significant(material.restitution(), 2) + ", water " + Numbers.significant(gain, 2)
                + " % of dry mass";
    }

    private static double massKg(GrainPack pack, Moisture state) {
        return pack.grains().stream()
                .mapToDouble(grain -> grain.massesKg().getOrDefault(state, 0.0))
                .sum();
    }

    private <T> List<Sheet.Tile> tiles(List<T> subjects, Function<T, Sheet.Tile> draw) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Future<Sheet.Tile>> pending = subjects.stream()
                    .map(subject -> pool.submit(() -> draw.apply(subject)))
                    .toList();
            List<Sheet.Tile> tiles = new ArrayList<>();
            for (Future<Sheet.Tile> tile : pending) {
                tiles.add(tile.get());
                progress.update("drawing", tiles.size(), pending.size());
            }
            return tiles;
        } catch (ExecutionException failure) {
            throw new IllegalStateException("a picture could not be drawn", failure);
        } finally {
            pool.shutdownNow();
        }
    }
}
