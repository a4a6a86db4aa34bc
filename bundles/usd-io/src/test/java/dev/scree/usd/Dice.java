package dev.scree.usd;

import dev.scree.api.math.Quat;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Seeded choices, worded as usda. */
final class Dice {
    private final Random random;

    Dice(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    String pick(String... choices) {
        return choices[below(choices.length)];
    }

    String pick(List<String> choices) {
        return choices.get(below(choices.size()));
    }

    String maybe(double probability, Supplier<String> text) {
        return chance(probability) ? text.get() : "";
    }

    String number(double low, double high) {
        return Float.toString((float) random.nextDouble(low, high));
    }

    String vector(double low, double high) {
        return "(" + number(low, high) + ", " + number(low, high) + ", " + number(low, high) + ")";
    }

    String quaternion() {
        Quat turn = new Quat(random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalized();
        return "(" + turn.w() + ", " + turn.x() + ", " + turn.y() + ", " + turn.z() + ")";
    }

    static String quoted(List<String> names) {
        return names.stream().map(name -> '"' + name + '"').collect(Collectors.joining(", ", "[", "]"));
    }
}
