package dev.scree.bulk.pour;

import dev.scree.api.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Feeds grains gently to any engine. They wait in a stack, which sinks at a steady speed, and each is let go just above
 * what has landed. The stack enters the simulation a batch at a time, so that waiting grains cost little.
 *
 * <p>Lengths are in grain sizes and times in grain times.
 */
public final class Chute {
    /** How fast the stack sinks. With the stack's density, it sets the rate of the pour. */
    public static final double SPEED = 1.4;

    static final double FRAME = 0.21;

    /** A higher drop digs a crater in a heap, and packs a bed. */
    private static final double DROP = 1;

    /** A grain in flight cannot rise and fall this slowly for this long. */
    private static final double LANDED_SPEED = 0.6;

    private static final double LANDED_TIME = 1.5;

    /**
     * In a fill, grains this far under the level are no longer simulated. Iterative solvers do not converge on a deeper
     * stack: it loses its friction, sinks into itself, and packs too densely.
     */
    private static final double BURIED = 2.5;

    private static final double CREST_SINK = 0.1;
    private static final int SMALLEST_BATCH = 250;

    private final GrainUnits units;
    private final double depthM;
    private final double reachM;
    private final List<Piece> pieces;
    private final double floorM;
    private int admitted;
    private int released;
    private double seconds;
    private double crestM;
    private boolean full;

    /**
     * @param depthM the level at which the feed stops
     * @param reachM how far from the Z axis a grain is lost
     */
    Chute(List<Piece> stack, GrainUnits units, double depthM, double reachM) {
        this.units = units;
        this.depthM = depthM;
        this.reachM = reachM;
        pieces = stack.stream()
                .sorted(Comparator.comparingDouble(Piece::bottomM))
                .toList();
        floorM = -2 * units.sizeM();
    }

    /** The speed at which a grain that is let go meets the surface, with some to spare for a rough one. */
    double impactSpeedMps() {
        return Math.sqrt(SPEED * SPEED + 2 * (DROP + 1)) * units.speedMps();
    }

    /** The speed to give the stack before a frame, in which gravity adds to it. */
    double sinkMps() {
        return (SPEED - FRAME / 2) * units.speedMps();
    }

    int released() {
        return released;
    }

    /** Whether no further batch follows. */
    boolean isLastBatch() {
        return admitted == pieces.size() || isFull();
    }

    boolean isFull() {
        return full;
    }

    boolean isFeeding() {
        return released < admitted && !isFull();
    }

    /** The pieces that have been let go, and the next of the stack just above them. */
    List<Piece> withNextBatch() {
        bury();
        long loose = pieces.stream()
                .filter(piece -> piece.state == Piece.State.LOOSE)
                .count();
        int size = (int) Math.max(SMALLEST_BATCH, loose / 3);
        List<Piece> batch =
                pieces.subList(admitted, pieces.size() - admitted < 1.5 * size ? pieces.size() : admitted + size);
        double clearM = poured().mapToDouble(Piece::topM).max().orElse(DROP * units.sizeM() + units.sizeM());
        double liftM = clearM - batch.get(0).bottomM();
        batch.forEach(piece -> piece.lift(liftM));
        admitted += batch.size();
        return Stream.concat(poured(), batch.stream()).toList();
    }

    Stream<Piece> poured() {
        return pieces.stream().limit(admitted).filter(Piece::hasLeftTheChute);
    }

    long lost() {
        return pieces.stream().filter(piece -> piece.state == Piece.State.LOST).count();
    }

    /** Takes in a frame that has passed, and lets go of the grains that are now low enough. */
    void update() {
        seconds += FRAME * units.seconds();
        double landedTopM = units.sizeM() / 2;
        for (Piece piece : pieces.subList(0, admitted)) {
            if (piece.state != Piece.State.LOOSE) {
                continue;
            }
            Vec3 center = piece.center();
            if (center.z() < floorM || Math.hypot(center.x(), center.y()) > reachM) {
                piece.state = Piece.State.LOST;
            } else if (Math.abs(piece.velocityMps.z()) > LANDED_SPEED * units.speedMps()) {
                piece.hurriedAt = seconds;
            } else if (hasLanded(piece)) {
                landedTopM = Math.max(landedTopM, center.z() + piece.size.diameterM() / 2);
            }
        }
        // The stream keeps the very top astir, so the crest is remembered for a while.
        crestM = Math.max(landedTopM, crestM - CREST_SINK * FRAME * units.sizeM());
        full |= Double.isFinite(depthM) && levelM() >= depthM;
        if (isFeeding()) {
            pieces.subList(0, admitted).forEach(this::releaseIfLow);
        }
    }

    private void releaseIfLow(Piece piece) {
        if (piece.state != Piece.State.WAITING) {
            return;
        }
        boolean low = piece.center().z() - piece.size.diameterM() / 2 < crestM + DROP * units.sizeM();
        // A grain that has struck something must not be driven into it.
        boolean stopped = piece.velocityMps.z() > -LANDED_SPEED * units.speedMps();
        if (low || stopped) {
            piece.state = Piece.State.LOOSE;
            piece.hurriedAt = seconds;
            released++;
        }
    }

    private boolean hasLanded(Piece piece) {
        return piece.hasLeftTheChute() && seconds - piece.hurriedAt > LANDED_TIME * units.seconds();
    }

    /** Twice the height of the centre of what has landed, which is the depth of an even fill. */
    private double levelM() {
        double volume = 0;
        double moment = 0;
        for (Piece piece : pieces.subList(0, admitted)) {
            if (hasLanded(piece)) {
                volume += piece.size.volumeM3();
                moment += piece.size.volumeM3() * piece.center().z();
            }
        }
        return volume > 0 ? 2 * moment / volume : 0;
    }

    private void bury() {
        if (Double.isFinite(depthM)) {
            double underM = levelM() - BURIED * units.sizeM();
            poured().filter(piece -> piece.topM() < underM).forEach(piece -> piece.state = Piece.State.BURIED);
        }
    }
}
