package dev.scree.sand.scene;

import dev.scree.api.math.Vec3;
import dev.scree.particles.PeriodicBox;
import dev.scree.sand.wind.Region;

/** A box in which grains are counted, or from which a sink removes them. It may be flat. */
public record Zone(String name, Region region, boolean sink) {
    static Zone read(Section section, boolean sink) {
        section.json().allowOnly("min", "max");
        return new Zone(section.name(), section.corners(), sink);
    }

    /** Whether a straight move meets it. */
    public boolean meets(Vec3 from, Vec3 move) {
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 3; axis++) {
            double low = region.min().get(axis) - from.get(axis);
            double high = region.max().get(axis) - from.get(axis);
            if (move.get(axis) != 0) {
                enter = Math.max(enter, Math.min(low / move.get(axis), high / move.get(axis)));
                leave = Math.min(leave, Math.max(low / move.get(axis), high / move.get(axis)));
            } else if (low > 0 || high < 0) {
                return false;
            }
        }
        return enter <= leave;
    }

    /** 1 or -1 for a move that crosses its middle along an axis, and else 0. */
    public int crossing(Vec3 from, Vec3 move, int axis, PeriodicBox box) {
        double before = box.nearest(axis, from.get(axis) - region.center().get(axis));
        if ((before < 0) == (before + move.get(axis) < 0)) {
            return 0;
        }
        Vec3 point = from.plus(move.times(-before / move.get(axis)));
        for (int other = 0; other < 3; other++) {
            double offset =
                    box.nearest(other, point.get(other) - region.center().get(other));
            if (other != axis && Math.abs(offset) > region.size().get(other) / 2) {
                return 0;
            }
        }
        return before < 0 ? 1 : -1;
    }
}
