package dev.scree.usd.stage;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.LayerOffset;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.UsdValues;
import java.util.stream.Stream;

/** Turns a layer's time codes into the stage's seconds. The offsets of stacks and nodes are kept in seconds. */
final class Timing {
    private static final double USUAL_RATE = 24;

    private Timing() {}

    static double codesPerSecond(PrimSpec root) {
        return Stream.of(Fields.TIME_CODES_PER_SECOND, Fields.FRAMES_PER_SECOND)
                .flatMapToDouble(field -> UsdValues.number(root.field(field)).stream())
                .filter(rate -> rate > 0 && Double.isFinite(rate))
                .findFirst()
                .orElse(USUAL_RATE);
    }

    /** From the layer that an arc names to the stack of the layer that authors it. */
    static LayerOffset through(LayerStack.Entry author, LayerOffset arc) {
        return new LayerOffset(
                author.timing()
                        .apply(arc.offset() / codesPerSecond(author.layer().root())),
                author.timing().scale() * arc.scale());
    }

    static double seconds(Opinion opinion, double code) {
        LayerStack.Entry entry = opinion.node().stack().entryOf(opinion.layer());
        double seconds =
                entry.timing().apply(code / codesPerSecond(entry.layer().root()));
        for (Node node = opinion.node();
                node != null;
                node = SpecializeArcs.place(node).parent()) {
            seconds = node.timing().apply(seconds);
        }
        return seconds;
    }
}
