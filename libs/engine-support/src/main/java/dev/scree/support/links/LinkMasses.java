package dev.scree.support.links;

import dev.scree.api.asset.AssetMender;
import dev.scree.api.asset.Finding;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.MassProperties;
import dev.scree.files.Numbers;
import dev.scree.geometry.Eigen;
import dev.scree.geometry.Meshes;
import dev.scree.geometry.Solid;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Gives each body its mass, and finds what is wrong with the stated one. */
final class LinkMasses {
    private static final double USUAL_DENSITY_KG_M3 = 1000;

    /** Of the whole, for a frame that moves by itself. */
    private static final double NEGLIGIBLE = 1e-7;

    private static final double STAND_IN_RADIUS_M = 0.1;
    private static final double POINT_RADIUS_M = 1e-3;

    /** An inertia below this for each kg is what rounding leaves of none. */
    private static final double NOISE_M2 = 1e-15;

    /** Leaves room for numbers that were rounded to four digits. */
    private static final double ROUNDING = 1e-3;

    private static final String INERTIA_FIX = "Correct the inertia of its <inertial>.";

    private final double frameKg;
    private final List<Finding> findings;
    private final Set<String> computed = new HashSet<>();

    LinkMasses(List<Link> links, List<Finding> findings) {
        this.findings = findings;
        double totalKg = links.stream().mapToDouble(Link::massKg).sum();
        frameKg = totalKg > 0 ? NEGLIGIBLE * totalKg : 1;
    }

    /** The bodies whose inertia is not the stated one. */
    Set<String> computed() {
        return computed;
    }

    /** How a link is held. */
    enum Hold {
        LOOSE,
        JOINTED,
        /** Welded to the world or to a heavier link, so that it may be a point. */
        CARRIED
    }

    /** The parts are in the link's frame. Only a loose body's unusable inertia gives way to that of its colliders. */
    MassProperties of(Link link, List<Collider> colliders, boolean drawn, Hold hold) {
        String offer = drawn || !colliders.isEmpty() ? AssetMender.OFFER : "";
        if (link.massKg() == 0) {
            return assumed(link, Meshes.filled(colliders), offer);
        }
        Solid stated = link.inertial().orElseThrow();
        Eigen principal = stated.inertia().eigen();
        Vec3 moments = principal.values();
        double largest = Math.max(moments.x(), Math.max(moments.y(), moments.z()));
        double least = Math.min(moments.x(), Math.min(moments.y(), moments.z()));
        String text = "(" + Numbers.brief(moments.x()) + ", " + Numbers.brief(moments.y()) + ", "
                + Numbers.brief(moments.z()) + ")";
        boolean none = moments.length() < NOISE_M2 * stated.mass();
        boolean negative = !none && least < -ROUNDING * largest;
        if (none) {
            add(
                    hold != Hold.CARRIED,
                    LinkTree.INERTIA,
                    link,
                    hold == Hold.CARRIED
                            ? "Its inertia is zero, so it is a point mass."
                            : "Its inertia is zero, which no body that moves can have. MuJoCo refuses it.",
                    INERTIA_FIX + (hold == Hold.CARRIED ? "" : offer));
        } else if (negative) {
            add(
                    true,
                    LinkTree.INERTIA,
                    link,
                    "A principal moment of its inertia " + text + " is negative. MuJoCo refuses it.",
                    INERTIA_FIX + offer);
        } else if (largest > (moments.x() + moments.y() + moments.z() - largest) * (1 + ROUNDING)) {
            add(
                    true,
                    LinkTree.INERTIA,
                    link,
                    "No solid has the inertia " + text
                            + ", since one moment exceeds the sum of the other two. MuJoCo refuses it.",
                    INERTIA_FIX + offer);
        }
        if (none || negative) {
            computed.add(link.name());
        }
        if ((none || negative) && hold == Hold.LOOSE) {
            return Meshes.filled(colliders)
                    .map(solid -> new Solid(
                                    stated.mass(),
                                    stated.center(),
                                    solid.withMass(stated.mass()).inertia())
                            .toMassProperties())
                    .orElseGet(() -> ball(stated.mass(), stated.center(), STAND_IN_RADIUS_M));
        }
        if (none) {
            return ball(stated.mass(), stated.center(), POINT_RADIUS_M);
        }
        // A moment that is not positive becomes that of a point.
        double point = Math.min(
                moments.length(),
                ball(stated.mass(), Vec3.ZERO, POINT_RADIUS_M).inertiaKgM2().x());
        double[] usable = IntStream.range(0, 3)
                .mapToDouble(moments::get)
                .map(moment -> moment > NEGLIGIBLE * largest ? moment : point)
                .toArray();
        return new MassProperties(stated.mass(), stated.center(), Vec3.from(usable, 0), principal.axes());
    }

    private MassProperties assumed(Link link, Optional<Solid> filled, String offer) {
        computed.add(link.name());
        MassProperties mass = filled.map(solid ->
                        solid.withMass(USUAL_DENSITY_KG_M3 * solid.mass()).toMassProperties())
                .orElseGet(() -> ball(frameKg, Vec3.ZERO, STAND_IN_RADIUS_M));
        String taken = "so it is taken to weigh " + Numbers.brief(mass.massKg()) + " kg"
                + (filled.isPresent() ? ", from its volume at " + Numbers.brief(USUAL_DENSITY_KG_M3) + " kg/m3." : ".");
        double stated = link.inertial().map(Solid::mass).orElse(0.0);
        add(
                stated < 0,
                link.inertial().isPresent() ? LinkTree.MASS_POSITIVE : LinkTree.MASS_GIVEN,
                link,
                (stated < 0
                                ? "Its mass is negative, "
                                : "It moves but has no mass, and each simulator has its own rule for that, ")
                        + taken,
                "Give it an <inertial> with a positive mass." + offer);
        return mass;
    }

    private static MassProperties ball(double massKg, Vec3 centerM, double radiusM) {
        return new MassProperties(
                massKg, centerM, new Vec3(1, 1, 1).times(0.4 * massKg * radiusM * radiusM), Quat.IDENTITY);
    }

    private void add(boolean grave, String rule, Link link, String cause, String fix) {
        findings.add(LinkTree.finding(grave, rule, link.name(), cause, fix)
                .effect(grave ? Finding.Effect.MASS : Finding.Effect.NONE)
                .build());
    }
}
