package dev.scree.studio.live;

/** Keeps simulated time from outrunning the clock, and measures how far it falls short. Times are in seconds. */
final class Pacer {
    /** A scene that fell behind makes up no more than this, so that it never races. */
    private static final double LONGEST_CATCH_UP = 0.1;

    private static final double MEASURING_TIME = 0.5;

    private double last;
    private double owed;
    private double measuredFrom;
    private double simulated;
    private double pace;

    /** Forgets the time in which the scene stood still. */
    void resume(double now) {
        last = now;
        measuredFrom = now;
        owed = 0;
        simulated = 0;
    }

    long stepsDue(double now, double stepSeconds) {
        owed = Math.min(owed + now - last, stepSeconds + LONGEST_CATCH_UP);
        last = now;
        return (long) (owed / stepSeconds);
    }

    void advanced(double now, double seconds) {
        owed -= seconds;
        simulated += seconds;
        if (now - measuredFrom >= MEASURING_TIME) {
            pace = simulated / (now - measuredFrom);
            measuredFrom = now;
            simulated = 0;
        }
    }

    double pace() {
        return pace;
    }
}
