package dev.scree.shapes.pack;

import dev.scree.api.grain.Aspect;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.Mineral;
import dev.scree.api.scene.Color;
import dev.scree.shapes.draw.Quantiles;
import dev.scree.shapes.draw.Streams;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/** Draws each grain's mineral and its own tint of that mineral's colour. */
final class MineralColors {
    private static final double TINT = 0.12;
    /** In a white channel. It falls with the channel's root, so that black grains do not turn green or purple. */
    private static final double CHANNEL_NOISE = 0.02;

    private final List<Mineral> minerals;
    private final boolean fixed;
    private final Streams streams;
    private final double[] weights;
    private final double[] shares;

    MineralColors(GrainRequest request) {
        fixed = request.fixed().contains(Aspect.MINERAL);
        List<Mineral> all = request.preset().minerals();
        minerals = fixed ? List.of(Collections.max(all, Comparator.comparingDouble(Mineral::share))) : all;
        streams = new Streams(request.seed());
        weights = minerals.stream().mapToDouble(Mineral::share).toArray();
        shares = streams.stratified("mineral", 0, request.shapes() * request.copies());
    }

    Mineral mineral(int grain) {
        return minerals.get(Quantiles.pick(weights, shares[grain]));
    }

    Color color(int grain) {
        Color base = mineral(grain).color();
        if (fixed) {
            return base;
        }
        RandomGenerator random = streams.of("tint", grain);
        Color tinted = base.times(1 + Streams.between(random, -TINT, TINT));
        return new Color(noisy(tinted.red(), random), noisy(tinted.green(), random), noisy(tinted.blue(), random));
    }

    private static double noisy(double channel, RandomGenerator random) {
        return Math.min(
                1, Math.max(0, channel + Math.sqrt(channel) * Streams.between(random, -CHANNEL_NOISE, CHANNEL_NOISE)));
    }
}
