package dev.scree.soft.body;

import dev.scree.api.math.Vec3;
import dev.scree.api.soft.BodyShape;
import dev.scree.geometry.Solid;
import dev.scree.geometry.SymmetricMatrix;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * The volume and moments of overlapping discs or spheres. For discs, Green's theorem turns each into an integral along the exposed arcs, which Gauss's rule gives to rounding. Spheres are summed from slices.
 */
final class Union {
    private static final double[] GAUSS_PLACES = {
        -0.906179845938664, -0.5384693101056831, 0, 0.5384693101056831, 0.906179845938664
    };
    private static final double[] GAUSS_WEIGHTS = {
        0.23692688505618908, 0.47862867049936647, 128.0 / 225, 0.47862867049936647, 0.23692688505618908
    };
    private static final double LONGEST_ARC = Math.PI / 8;
    private static final int SLABS = 96;
    /** Up to this many spheres, slabs also end at each pole, where the slices' area has a kink. */
    private static final int FEW_SPHERES = 100;

    private static final double TURN = 2 * Math.PI;

    private double volume;
    private Vec3 first = Vec3.ZERO;
    private SymmetricMatrix second = SymmetricMatrix.diagonal(Vec3.ZERO);

    private record Disc(double x, double y, double radius) {}

    private record Arc(double from, double to) {}

    /** Takes a place and its weight in an integral. */
    @FunctionalInterface
    private interface Sample {
        void add(double place, double weight);
    }

    Union(int dimensions, List<BodyShape.Node> members) {
        if (dimensions == 2) {
            addSlice(members, 0, 1);
            return;
        }
        double[] poles = members.stream()
                .flatMapToDouble(member -> DoubleStream.of(
                        member.centerM().z() - member.radiusM(),
                        member.centerM().z() + member.radiusM()))
                .sorted()
                .toArray();
        double height = poles[poles.length - 1] - poles[0];
        double[] cuts = members.size() <= FEW_SPHERES ? poles : new double[] {poles[0], poles[poles.length - 1]};
        for (int cut = 1; cut < cuts.length; cut++) {
            integrate(cuts[cut - 1], cuts[cut], height / SLABS, (z, thickness) -> addSlice(members, z, thickness));
        }
    }

    double volume() {
        return volume;
    }

    Vec3 center() {
        return first.times(1 / volume);
    }

    /** With its centre of mass moved to the origin. */
    Solid solid(double mass) {
        SymmetricMatrix spread =
                second.times(1 / volume).plus(SymmetricMatrix.outer(center()).times(-1));
        double trace = spread.xx() + spread.yy() + spread.zz();
        return new Solid(
                mass,
                Vec3.ZERO,
                SymmetricMatrix.diagonal(new Vec3(trace, trace, trace))
                        .plus(spread.times(-1))
                        .times(mass));
    }

    private void addSlice(List<BodyShape.Node> members, double z, double thickness) {
        List<Disc> discs = members.stream()
                .map(member -> {
                    double off = z - member.centerM().z();
                    return new Disc(
                            member.centerM().x(),
                            member.centerM().y(),
                            Math.sqrt(member.radiusM() * member.radiusM() - off * off));
                })
                .filter(disc -> disc.radius() > 0)
                .distinct()
                .toList();
        for (Disc disc : discs) {
            double from = 0;
            for (Arc covered : coveredArcs(disc, discs)) {
                integrate(
                        from,
                        covered.from(),
                        LONGEST_ARC,
                        (angle, weight) -> addSpoke(disc, angle, z, weight * thickness));
                from = Math.max(from, covered.to());
            }
        }
    }

    /** In the order of their starts, and ending with an empty one at a full turn. */
    private static List<Arc> coveredArcs(Disc disc, List<Disc> discs) {
        List<Arc> arcs = new ArrayList<>(List.of(new Arc(TURN, TURN)));
        for (Disc other : discs) {
            double dx = other.x() - disc.x();
            double dy = other.y() - disc.y();
            double distance = Math.sqrt(dx * dx + dy * dy);
            if (distance >= disc.radius() + other.radius() || distance <= disc.radius() - other.radius()) {
                continue;
            }
            if (distance <= other.radius() - disc.radius()) {
                return List.of();
            }
            double cosine = (distance * distance + disc.radius() * disc.radius() - other.radius() * other.radius())
                    / (2 * distance * disc.radius());
            double half = Math.acos(Math.max(-1, Math.min(1, cosine)));
            double from = (Math.atan2(dy, dx) - half + TURN) % TURN;
            arcs.add(new Arc(from, from + 2 * half));
            if (from + 2 * half > TURN) {
                arcs.add(new Arc(0, from + 2 * half - TURN));
            }
        }
        arcs.sort(Comparator.comparingDouble(Arc::from));
        return arcs;
    }

    /** The thin triangle from the slice's origin to a point of the boundary. */
    private void addSpoke(Disc disc, double angle, double z, double weight) {
        double dx = disc.radius() * Math.cos(angle);
        double dy = disc.radius() * Math.sin(angle);
        double x = disc.x() + dx;
        double y = disc.y() + dy;
        double area = weight * (x * dx + y * dy) / 2;
        Vec3 centroid = new Vec3(2 * x / 3, 2 * y / 3, z);
        volume += area;
        first = first.plus(centroid.times(area));
        second = second.plus(
                new SymmetricMatrix(x * x / 2, y * y / 2, z * z, x * y / 2, centroid.x() * z, centroid.y() * z)
                        .times(area));
    }

    private static void integrate(double from, double to, double longestPiece, Sample sample) {
        int pieces = (int) Math.ceil((to - from) / longestPiece);
        double half = (to - from) / pieces / 2;
        for (int piece = 0; piece < pieces; piece++) {
            for (int point = 0; point < GAUSS_PLACES.length; point++) {
                sample.add(from + half * (2 * piece + 1 + GAUSS_PLACES[point]), half * GAUSS_WEIGHTS[point]);
            }
        }
    }
}
