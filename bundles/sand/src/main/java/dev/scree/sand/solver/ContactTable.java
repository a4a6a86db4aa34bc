package dev.scree.sand.solver;

import java.util.function.BiFunction;

/** The law of all contacts, and its coefficients for each pair of kinds. */
public final class ContactTable {
    private final ContactLaw law;
    private final int kinds;
    private final Pairing[] pairings;
    private final boolean uniform;
    private final boolean rolls;
    private final double rupture;

    /** Asks for each pair once, with the lower kind first. */
    public ContactTable(ContactLaw law, int kinds, BiFunction<Integer, Integer, Pairing> pairing) {
        this.law = law;
        this.kinds = kinds;
        pairings = new Pairing[kinds * kinds];
        boolean same = true;
        boolean resists = false;
        double widest = 0;
        for (int one = 0; one < kinds; one++) {
            for (int other = one; other < kinds; other++) {
                Pairing made = pairing.apply(one, other);
                pairings[one * kinds + other] = made;
                pairings[other * kinds + one] = made;
                same &= made.equals(pairings[0]);
                resists |= made.rolling().resists();
                widest = Math.max(
                        widest, made.bridge() == null ? 0 : made.bridge().rupture());
            }
        }
        uniform = same;
        rolls = resists;
        rupture = widest;
    }

    public ContactLaw law() {
        return law;
    }

    public int kinds() {
        return kinds;
    }

    public Pairing between(int one, int other) {
        return pairings[one * kinds + other];
    }

    /** Whether all pairs are alike, so that no contact need look its own up. */
    boolean uniform() {
        return uniform;
    }

    boolean rolls() {
        return rolls;
    }

    /** The widest gap that a bridge spans, over the grains' radius; 0 when all is dry. */
    double rupture() {
        return rupture;
    }

    int springParts() {
        return rolls ? Springs.ALL_PARTS : Springs.SLIP_PARTS;
    }

    /** The widest gap between two surfaces that a list of pairs must hold. */
    double widestGap(double skin, double largestRadius) {
        return skin + 2 * rupture * largestRadius;
    }
}
