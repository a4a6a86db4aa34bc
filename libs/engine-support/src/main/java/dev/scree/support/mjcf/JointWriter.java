package dev.scree.support.mjcf;

import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import java.util.Set;

/** Places a link on its parent and writes the joint between them. Either side of a joint may be the parent. */
final class JointWriter {
    /** How far a joint's frames may be apart at the start without remark, in body thicknesses and in rad. */
    private static final double MISFIT = 0.01;

    private final Scene scene;
    private final boolean standsAlone;
    private final MjcfElement tendons;
    private final double thicknessM;
    private final Set<String> substitutions;

    JointWriter(Scene scene, boolean standsAlone, MjcfElement tendons, double thicknessM, Set<String> substitutions) {
        this.scene = scene;
        this.standsAlone = standsAlone;
        this.tendons = tendons;
        this.thicknessM = thicknessM;
        this.substitutions = substitutions;
    }

    void write(Joint joint, int childBody, MjcfElement parent, MjcfElement child) {
        boolean childIsB = childBody == joint.bodyB();
        Side a = new Side(childIsB ? parent : child, inLink(joint.bodyA(), joint.frameA()));
        Side b = new Side(childIsB ? child : parent, inLink(joint.bodyB(), joint.frameB()));
        Pose authored = inWorld(joint.bodyA(), joint.frameA()).inverse().times(inWorld(joint.bodyB(), joint.frameB()));
        Pose allowed = nearestAllowed(joint, authored);
        noteMisfit(authored.inverse().times(allowed));
        Pose linkBInLinkA = a.frame().times(allowed).times(b.frame().inverse());
        child.place(childIsB ? linkBInLinkA : linkBInLinkA.inverse());
        Pose frame = (childIsB ? b : a).frame();
        if (joint.type() == Joint.Type.SPHERICAL) {
            child.add("joint").set("type", "ball").vector("pos", frame.position());
            writeSwingLimits(joint, a, b);
        } else if (joint.type() != Joint.Type.FIXED) {
            // With the axis reversed for a child that is side A, the coordinate is still that of B against A.
            Vec3 axis = frame.rotation().rotate(Vec3.UNIT_X).times(childIsB ? 1 : -1);
            writeAxis(
                    joint,
                    allowed,
                    child.add("joint").vector("pos", frame.position()).vector("axis", axis));
        }
    }

    private static Pose nearestAllowed(Joint joint, Pose offset) {
        return switch (joint.type()) {
            case FIXED -> Pose.IDENTITY;
            case REVOLUTE -> new Pose(Vec3.ZERO, Quat.about(Vec3.UNIT_X, turnAboutX(offset)));
            case PRISMATIC -> Pose.at(offset.position().x(), 0, 0);
            case SPHERICAL -> new Pose(Vec3.ZERO, offset.rotation());
            case OTHER ->
                throw new EngineException(EngineException.Kind.REFUSED, "MuJoCo has no joint like " + joint.path());
        };
    }

    private void noteMisfit(Pose misfit) {
        Quat turn = misfit.rotation();
        if (misfit.position().length() > MISFIT * thicknessM
                || 2 * new Vec3(turn.x(), turn.y(), turn.z()).length() > MISFIT) {
            substitutions.add(
                    "A joint's frames are apart at the start, so its bodies start where the joint holds them.");
        }
    }

    private static double turnAboutX(Pose pose) {
        return Math.IEEEremainder(
                2 * Math.atan2(pose.rotation().x(), pose.rotation().w()), 2 * Math.PI);
    }

    private void writeAxis(Joint joint, Pose start, MjcfElement element) {
        boolean turns = joint.type() == Joint.Type.REVOLUTE;
        double lower = joint.lowerLimit();
        double upper = joint.upperLimit();
        double coordinate = turns ? turnAboutX(start) : start.position().x();
        if (turns && Double.isFinite(lower + upper) && (coordinate < lower || coordinate > upper)) {
            double middle = (lower + upper) / 2;
            coordinate = middle + Math.IEEEremainder(coordinate - middle, 2 * Math.PI);
        }
        element.set("type", turns ? "hinge" : "slide");
        boolean limited = Double.isFinite(lower) || Double.isFinite(upper);
        if (turns && standsAlone) {
            if (limited) {
                limitInAnyUnit(element, lower - coordinate, upper - coordinate);
            }
            return;
        }
        element.numbers("ref", coordinate);
        if (limited) {
            limit(element, lower, upper);
        }
    }

    /** A model that includes this one decides the unit of all angles. The joint's range is in degrees, and a tendon's has no unit. */
    private void limitInAnyUnit(MjcfElement hinge, double lowerRad, double upperRad) {
        String name = "scree_hinge" + tendons.childCount();
        if (lowerRad <= 0 && upperRad >= 0) {
            limit(hinge, Math.toDegrees(lowerRad), Math.toDegrees(upperRad));
        }
        MjcfElement tendon = tendons.add("fixed");
        limit(tendon, lowerRad, upperRad);
        tendon.add("joint").set("joint", name).set("coef", 1);
        hinge.set("name", name);
    }

    /** MuJoCo wants a finite range that is not empty. */
    private static void limit(MjcfElement element, double lower, double upper) {
        double far = 1e9;
        element.set("limited", true)
                .numbers("range", Math.max(lower, -far), Math.min(Math.max(upper, lower + 1e-9), far));
    }

    /** MuJoCo's own limit on a ball joint also stops twist. A tendon between the tips of two axes limits only swing. */
    private void writeSwingLimits(Joint joint, Side a, Side b) {
        double aboutY = joint.swingLimitYRad();
        double aboutZ = joint.swingLimitZRad();
        double widest = Math.max(aboutY, aboutZ);
        double narrowest = Math.min(aboutY, aboutZ);
        if (widest < Math.PI) {
            limitAngle(a, Vec3.UNIT_X, b, Double.NEGATIVE_INFINITY, widest);
        }
        if (narrowest < widest && narrowest < Math.PI / 2) {
            limitAngle(
                    a,
                    aboutY < aboutZ ? Vec3.UNIT_Z : Vec3.UNIT_Y,
                    b,
                    Math.PI / 2 - narrowest,
                    Math.PI / 2 + narrowest);
        }
        if (narrowest < widest && narrowest < Math.PI) {
            substitutions.add(
                    "An elliptical swing limit is a cone at its wider angle, cut flat at its narrower one if that is under 90 degrees.");
        }
    }

    /** Keeps the angle between a direction in frame A and the X axis of frame B within a range. */
    private void limitAngle(Side a, Vec3 direction, Side b, double leastRad, double mostRad) {
        String name = "swing" + tendons.childCount();
        MjcfElement tendon = tendons.add("spatial");
        limit(tendon, leastRad < 0 ? Double.NEGATIVE_INFINITY : chordM(leastRad), chordM(mostRad));
        addSite(tendon, name + "a", a, direction);
        addSite(tendon, name + "b", b, Vec3.UNIT_X);
    }

    private double chordM(double angleRad) {
        return 2 * thicknessM * Math.sin(angleRad / 2);
    }

    private void addSite(MjcfElement tendon, String name, Side side, Vec3 direction) {
        side.link().add("site").set("name", name).vector("pos", side.frame().transform(direction.times(thicknessM)));
        tendon.add("site").set("site", name);
    }

    private Pose inLink(int body, Pose frame) {
        return body == Joint.WORLD
                ? frame
                : MjcfLink.frameOf(scene.bodies().get(body)).inverse().times(frame);
    }

    private Pose inWorld(int body, Pose frame) {
        return body == Joint.WORLD ? frame : scene.bodies().get(body).pose().times(frame);
    }

    /** One side of a joint: a link, and the joint's frame within it. */
    private record Side(MjcfElement link, Pose frame) {}
}
