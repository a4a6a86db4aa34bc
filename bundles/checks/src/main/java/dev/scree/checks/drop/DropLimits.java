package dev.scree.checks.drop;

import dev.scree.api.Settings;
import dev.scree.api.check.Job;
import dev.scree.api.engine.Tuning;
import dev.scree.api.scene.Material;
import dev.scree.checks.Threshold;
import dev.scree.checks.WatchedRun;

/**
 * The thresholds of a drop, at the specimen's size. They are meant for props; for anything smaller, lengths shrink with
 * it and times with the root of that, so that it falls exactly as a prop would.
 */
public record DropLimits(double scale, Settings chosen) {
    public static final Threshold FULL_SIZE = Threshold.length(
            "fullSize", 0.1, "Below this size, the rig and its limits shrink with the asset; 0 turns that off.");
    static final Threshold STATIC_FRICTION = Threshold.number("staticFriction", 0.5, "The rig's static friction.");
    static final Threshold DYNAMIC_FRICTION = Threshold.number("dynamicFriction", 0.4, "The rig's dynamic friction.");
    static final Threshold FLOOR_MARGIN =
            Threshold.length("floorMargin", 0.1, "How far below the floor the asset may reach.");
    static final Threshold LONGEST = Threshold.time("maxSeconds", 10, "The longest simulated time.");

    private static final double FRAMES_PER_SECOND = 240;
    private static final double RECORDS_PER_SECOND = 30;

    public static DropLimits of(Specimen specimen, Job job) {
        double size = specimen.startBox().longestSide();
        double fullSize = FULL_SIZE.in(job.suiteSettings());
        boolean shrinks = job.simulation().tuning() != Tuning.AS_AUTHORED && size > 0 && size < fullSize * (1 - 1e-6);
        return new DropLimits(shrinks ? size / fullSize : 1, job.suiteSettings());
    }

    /** The threshold's value in this rig. */
    public double get(Threshold threshold) {
        return threshold.in(chosen)
                * switch (threshold.setting().kind()) {
                    case LENGTH -> scale;
                    case TIME -> Math.sqrt(scale);
                    default -> 1;
                };
    }

    /** A time threshold as a count of frames, at least one. */
    int frames(Threshold threshold) {
        return (int) Math.max(1, Math.round(get(threshold) / frameSeconds()));
    }

    public double frameSeconds() {
        return Math.sqrt(scale) / FRAMES_PER_SECOND;
    }

    public WatchedRun.Span span() {
        return new WatchedRun.Span(get(LONGEST), Math.sqrt(scale) / RECORDS_PER_SECOND);
    }

    Material surface() {
        return Material.builder()
                .staticFriction(get(STATIC_FRICTION))
                .dynamicFriction(get(DYNAMIC_FRICTION))
                .build();
    }
}
