package dev.scree.bulk.pour;

import dev.scree.api.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** How far pieces have moved since a moment. */
final class Drift {
    private final List<Piece> pieces;
    private final List<Vec3> starts;
    private final double[] farthest;

    Drift(List<Piece> pieces) {
        this.pieces = pieces;
        starts = pieces.stream().map(Piece::center).toList();
        farthest = new double[pieces.size()];
    }

    /** Call it after each frame: a piece that bounces may be back at its start in the last. */
    void update() {
        Arrays.setAll(farthest, index -> Math.max(farthest[index], of(index)));
    }

    /** The farthest that each piece has been from its start, over its thickness. */
    double[] farthest() {
        return farthest.clone();
    }

    private double of(int index) {
        Piece piece = pieces.get(index);
        return piece.center().minus(starts.get(index)).length() / piece.size.thicknessM();
    }

    /** The share of the loose pieces that have strayed more than this many of their thicknesses at any update. */
    double shareBeyond(double limit) {
        return IntStream.range(0, pieces.size())
                .filter(index -> pieces.get(index).state == Piece.State.LOOSE)
                .map(index -> farthest[index] > limit ? 1 : 0)
                .average()
                .orElse(0);
    }
}
