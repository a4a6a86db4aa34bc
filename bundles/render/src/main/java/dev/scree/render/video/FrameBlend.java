package dev.scree.render.video;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.replay.ReplayVariant;
import java.util.function.IntFunction;

/** A time in a run, between two of its frames. */
record FrameBlend(int before, int after, double fraction) {
    static FrameBlend of(ReplayVariant run, double seconds) {
        double place = Math.max(0, Math.min(run.frames() - 1, seconds * run.fps()));
        return new FrameBlend((int) place, (int) Math.ceil(place), place - Math.floor(place));
    }

    Vec3 between(IntFunction<Vec3> atFrame) {
        return atFrame.apply(before)
                .times(1 - fraction)
                .plus(atFrame.apply(after).times(fraction));
    }

    Pose pose(ReplayVariant run, int body) {
        Quat from = run.pose(before, body).rotation();
        Quat step = from.inverse().times(run.pose(after, body).rotation());
        // A rotation and its negative are the same; take the short way round.
        double part = Math.copySign(fraction, step.w());
        Quat partial = new Quat(part * step.x(), part * step.y(), part * step.z(), 1 - fraction + part * step.w());
        return new Pose(
                between(frame -> run.poses().position(frame, body)),
                from.times(partial).normalized());
    }
}
