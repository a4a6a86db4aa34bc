package dev.scree.render.video;

import dev.scree.api.Progress;
import dev.scree.raster.Picture;
import java.util.List;
import java.util.stream.IntStream;

/** Makes a clip's frames a few at a time on all cores, for a reader that takes them in order. */
final class ParallelClip implements Clip {
    private static final int BATCH = Math.min(16, 2 * Runtime.getRuntime().availableProcessors());

    private final Clip source;
    private final Progress progress;
    private List<Picture> batch = List.of();
    private int first;

    ParallelClip(Clip source, Progress progress) {
        this.source = source;
        this.progress = progress;
    }

    @Override
    public int frames() {
        return source.frames();
    }

    @Override
    public Picture frame(int index) {
        if (index < first || index >= first + batch.size()) {
            first = index;
            batch = IntStream.range(index, Math.min(frames(), index + BATCH))
                    .parallel()
                    .mapToObj(source::frame)
                    .toList();
        }
        progress.update("filming", index + 1L, frames());
        return batch.get(index - first);
    }
}
