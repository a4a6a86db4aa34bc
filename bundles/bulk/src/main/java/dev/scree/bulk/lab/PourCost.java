package dev.scree.bulk.lab;

import dev.scree.api.bulk.Estimate;
import dev.scree.api.engine.GrainCost;

/** Estimates a pour's time from how many grains move for how many grain times. */
record PourCost(long grains, double cpuSeconds) implements Estimate {
    /** In grain times. */
    private static final double COMING_TO_REST = 25;

    /** In grain sizes: how deep a fill moves while it is poured. */
    private static final double MOVING_DEPTH = 5;

    /** The usual number of reloads that last a whole second. */
    private static final double RELOADS = 2.5;

    /** A reload has shorter steps, more iterations and fuller hulls than a pour. */
    private static final double RELOAD_FACTOR = 2.5;

    static PourCost ofPour(GrainCost engine, Supply supply, PourRig rig) {
        double grainTimes = 0;
        if (rig instanceof HeapRig heap) {
            grainTimes = heap.grains() * (heap.feedTime() / 2 + COMING_TO_REST);
        } else if (rig instanceof FillRig fill) {
            double depth = fill.depthM() / fill.units().sizeM();
            double moving = Math.min(1, MOVING_DEPTH / depth);
            grainTimes = fill.grains()
                    * moving
                    * ((1 - moving / 2) * depth * FillRig.USUAL_PACKING / FillRig.RAIN + COMING_TO_REST);
        }
        return new PourCost(rig.grains(), grainTimes * rate(engine, supply));
    }

    static PourCost ofReloading(GrainCost engine, Supply supply, long looseGrains) {
        return new PourCost(
                0,
                RELOAD_FACTOR
                        * looseGrains
                        * (COMING_TO_REST + RELOADS / supply.units().seconds())
                        * rate(engine, supply));
    }

    /** The step follows the typical grain, which in a wide grading is far smaller than the mean. */
    private static double rate(GrainCost engine, Supply supply) {
        return (supply.collidesAsSpheres() ? engine.sphereSeconds() : engine.hullSeconds())
                * supply.units().sizeM()
                / supply.typicalM();
    }

    PourCost plus(PourCost other) {
        return new PourCost(grains + other.grains, cpuSeconds + other.cpuSeconds);
    }

    PourCost times(int count) {
        return new PourCost(grains * count, cpuSeconds * count);
    }
}
