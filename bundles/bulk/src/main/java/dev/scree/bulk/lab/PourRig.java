package dev.scree.bulk.lab;

import dev.scree.api.Settings;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.bulk.pour.GrainUnits;
import java.util.List;
import java.util.SplittableRandom;

/** What grains are poured into, and how they are fed to it. */
sealed interface PourRig permits HeapRig, FillRig {
    GrainUnits units();

    /** How many grains to draw, those of a base and some to spare included. */
    long grainsToDraw();

    /** About how many grains there are in the end, those of a base aside. */
    long grains();

    /** Where each frozen grain of a base goes. */
    List<Vec3> baseSites();

    /** A grain that reaches farther from its centre is sieved out. */
    double largestRadiusM();

    /** The volume of grains that is fed in a second. */
    double feedM3ps();

    /** A random place over the rig for a grain of this radius. */
    Vec3 feedPoint(SplittableRandom random, double radiusM);

    /** Values for the suite that pours. */
    Settings pourSettings();

    /** Whether a grain that came to rest here is kept. */
    boolean holds(Vec3 center);

    /** Whether a point lies over it, at any height. */
    boolean covers(Vec3 point);

    /** The longest side of what it covers. */
    double extentM();

    /** The walls of the pour, if it has any. */
    List<Body> walls(RigWalls props);
}
