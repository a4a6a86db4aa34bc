package dev.scree.export.urdf;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.MassProperties;
import dev.scree.files.XmlElement;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.Convex;
import dev.scree.geometry.Penetration;
import dev.scree.support.stock.BulletStock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Makes PyBullet arrive at a body's true inertia. Unless it is given a flag, it ignores the file's, and takes that of a
 * solid box around the link's colliders. So the link with the mass holds only tiny spheres that span the box which has
 * the true inertia. They collide with nothing in PyBullet, and for other programs they lie inside the real colliders.
 */
final class InertiaMarks {
    /** What PyBullet adds to each side of the box. */
    private static final double MARGIN_M = BulletStock.OWN_MARGIN_M;

    private static final double RADIUS_SHARE = 0.01;

    /** A mark that lies outside is drawn this far towards its axis, in turn, before the body goes without marks. */
    private static final double[] SIDEWAYS = {1, 0.75, 0.5, 0.25, 0};

    private static final List<Vec3> AXES = List.of(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z);

    private final List<Convex> solids;
    private final Vec3 reach;
    private final double radius;

    private InertiaMarks(Body body, MassProperties mass) {
        Pose toPrincipal = new Pose(mass.centerOfMassM(), mass.principalAxes().normalized()).inverse();
        solids = BodyOutline.ofColliders(body).parts().stream()
                .map(part -> part.placed(1, toPrincipal))
                .toList();
        Vec3 half = new Vec3(halfSide(mass, 0), halfSide(mass, 1), halfSide(mass, 2));
        radius = RADIUS_SHARE * (Math.min(half.x(), Math.min(half.y(), half.z())) - MARGIN_M);
        reach = half.minus(new Vec3(1, 1, 1).times(MARGIN_M + radius));
    }

    /**
     * The collision elements, or none if the box is thinner than the margin or reaches beyond the body, as a cup's does.
     *
     * @param principal the frame of the inertia within the link's
     */
    static List<XmlElement> of(Body body, Pose principal) {
        InertiaMarks marks = new InertiaMarks(body, body.mass().orElseThrow());
        if (!(marks.radius > 0)) {
            return List.of();
        }
        List<XmlElement> elements = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            List<Vec3> ends = marks.endsOf(axis);
            if (ends.isEmpty()) {
                return List.of();
            }
            for (Vec3 end : ends) {
                Pose pose = new Pose(principal.transform(end), principal.rotation());
                elements.add(UrdfElements.placed("collision", pose, UrdfElements.sphere(marks.radius))
                        .set("group", 0)
                        .set("mask", 0));
            }
        }
        return elements;
    }

    private static double halfSide(MassProperties mass, int axis) {
        Vec3 moments = mass.inertiaKgM2();
        return Math.sqrt(1.5 * (moments.x() + moments.y() + moments.z() - 2 * moments.get(axis)) / mass.massKg());
    }

    /** Two points within the body, on opposite faces of the box. Only the box's size counts, so it may sit off centre. */
    private List<Vec3> endsOf(int axis) {
        List<Vec3> ends = new ArrayList<>();
        for (int sign : new int[] {-1, 1}) {
            Vec3 out = AXES.get(axis).times(sign);
            Vec3 onFace = out.times(reach.get(axis)).plus(AXES.get(axis).times(shift(axis)));
            solids.stream()
                    .flatMap(solid -> markIn(solid, out, onFace).stream())
                    .findFirst()
                    .ifPresent(ends::add);
        }
        return ends.size() == 2 ? ends : List.of();
    }

    /** Tries the place on the face that lies towards the solid's tip, and then places nearer to the axis. */
    private Optional<Vec3> markIn(Convex solid, Vec3 out, Vec3 onFace) {
        Vec3 tip = solid.support(out);
        Vec3 scaled = tip.times(onFace.dot(out) / tip.dot(out));
        Vec3 aside = scaled.minus(out.times(scaled.dot(out)));
        for (double share : SIDEWAYS) {
            Vec3 wanted = onFace.plus(aside.times(share));
            Vec3 mark = new Vec3(clamp(wanted, 0), clamp(wanted, 1), clamp(wanted, 2));
            if (mark.isFinite()
                    && Penetration.of(solid, Pose.IDENTITY, Convex.point(mark), Pose.IDENTITY, out)
                                    .depth()
                            >= radius) {
                return Optional.of(mark);
            }
        }
        return Optional.empty();
    }

    private double clamp(Vec3 point, int axis) {
        return shift(axis) + Math.max(-reach.get(axis), Math.min(reach.get(axis), point.get(axis) - shift(axis)));
    }

    /** From the centre of mass to the middle of the body. */
    private double shift(int axis) {
        return (extent(AXES.get(axis)) - extent(AXES.get(axis).times(-1))) / 2;
    }

    private double extent(Vec3 direction) {
        return solids.stream()
                .mapToDouble(solid -> solid.reach(Pose.IDENTITY, direction))
                .max()
                .orElse(0);
    }
}
