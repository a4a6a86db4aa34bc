package dev.scree.support.mjcf;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Mimic;
import dev.scree.api.scene.Scene;
import dev.scree.support.joints.JointTree;
import dev.scree.support.joints.Kinematics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Places a link on its parent and writes the joint between them. */
final class JointWriter {
    /** Mimics and friction bear loads far above the weight of their links. */
    private static final double FIRM = 0.999;

    private final Scene scene;
    private final boolean standsAlone;
    private final MjcfElement tendons;
    private final DriveWriter drives;
    private final MujocoParameters parameters;
    private final double thicknessM;
    private final Set<String> substitutions;
    private final Map<Integer, MjcfCoordinate> coordinates = new TreeMap<>();
    private final Map<Integer, String> names = new HashMap<>();
    private final Map<Integer, Mimic> mimics = new TreeMap<>();
    private int count;

    JointWriter(
            Scene scene,
            boolean standsAlone,
            MjcfElement tendons,
            DriveWriter drives,
            MujocoParameters parameters,
            Set<String> substitutions) {
        this.scene = scene;
        this.standsAlone = standsAlone;
        this.tendons = tendons;
        this.drives = drives;
        this.parameters = parameters;
        this.substitutions = substitutions;
        thicknessM = parameters.thicknessM();
    }

    List<MjcfCoordinate> coordinates() {
        return List.copyOf(coordinates.values());
    }

    void free(MjcfElement link) {
        link.add("freejoint");
        count++;
    }

    void write(JointTree.Node node, MjcfElement parent, MjcfElement child) {
        Joint joint = node.inbound();
        Side a = new Side(parent, MjcfLink.inLink(scene, joint.bodyA(), joint.frameA()));
        Side b = new Side(child, MjcfLink.inLink(scene, joint.bodyB(), joint.frameB()));
        child.place(a.frame()
                .times(Kinematics.offset(scene.bodies(), joint))
                .times(b.frame().inverse()));
        if (joint.type() == Joint.Type.FIXED) {
            return;
        }
        String name = names.containsValue(joint.path()) ? joint.path() + "#" + count : joint.path();
        names.put(count, name);
        MjcfElement element =
                child.add("joint").set("name", name).vector("pos", b.frame().position());
        if (joint.swivels()) {
            element.set("type", "ball");
            writeSwingLimits(joint, a, b);
        } else {
            Coordinate fitted = drives.fitted(node.coordinate(), node.freedom().orElseThrow());
            double start = node.start(scene.bodies());
            writeAxis(
                    fitted,
                    name,
                    start,
                    element.vector("axis", b.frame().rotation().rotate(Vec3.UNIT_X)));
            fitted.drive().ifPresent(drive -> drives.write(name, drive, start));
            if (standsAlone && fitted.motorEffort() > 0) {
                drives.writeMotor(name, fitted.motorEffort());
            }
            coordinates.put(node.coordinate(), new MjcfCoordinate(count, fitted.name(), start));
            fitted.mimic().ifPresent(mimic -> mimics.put(node.coordinate(), mimic));
        }
        count++;
    }

    /** A ball between two free bodies. */
    void connect(Joint joint, MjcfElement linkA, MjcfElement linkB, MjcfElement equalities) {
        Side a = new Side(linkA, MjcfLink.inLink(scene, joint.bodyA(), joint.frameA()));
        Side b = new Side(linkB, MjcfLink.inLink(scene, joint.bodyB(), joint.frameB()));
        String name = "ball" + equalities.childCount();
        linkA.add("site").set("name", name + "a").vector("pos", a.frame().position());
        linkB.add("site").set("name", name + "b").vector("pos", b.frame().position());
        equalities.add("connect").set("site1", name + "a").set("site2", name + "b");
        writeSwingLimits(joint, a, b);
    }

    void writeMimics(MjcfElement equalities) {
        mimics.forEach((index, mimic) -> {
            MjcfCoordinate follower = Objects.requireNonNull(coordinates.get(index));
            MjcfCoordinate leader = coordinates.values().stream()
                    .filter(each -> each.name().equals(mimic.leader()))
                    .findFirst()
                    .orElseThrow();
            equalities
                    .add("joint")
                    .set("joint1", nameOf(follower))
                    .set("joint2", nameOf(leader))
                    .numbers(
                            "polycoef",
                            mimic.offset() + mimic.ratio() * leader.start() - follower.start(),
                            mimic.ratio(),
                            0,
                            0,
                            0)
                    .numbers("solimp", FIRM, FIRM);
        });
    }

    private String nameOf(MjcfCoordinate coordinate) {
        return Objects.requireNonNull(names.get(coordinate.joint()));
    }

    private void writeAxis(Coordinate coordinate, String name, double start, MjcfElement element) {
        element.set("type", coordinate.turns() ? "hinge" : "slide");
        if (coordinate.damping() > 0) {
            element.numbers("damping", coordinate.damping());
        }
        if (coordinate.armature() > 0) {
            element.numbers("armature", coordinate.armature());
        }
        if (coordinate.friction() > 0) {
            element.numbers("frictionloss", coordinate.friction())
                    .numbers("solreffriction", parameters.solref())
                    .numbers("solimpfriction", FIRM, FIRM);
        }
        if (standsAlone && Double.isFinite(coordinate.mostSpeed())) {
            substitutions.add("MuJoCo's joints have no speed limits.");
        }
        if (coordinate.isLimited() && coordinate.turns() && standsAlone) {
            limitInAnyUnit(element, name, coordinate.lower() - start, coordinate.upper() - start);
        } else if (coordinate.isLimited()) {
            limit(element, coordinate.lower() - start, coordinate.upper() - start);
        }
    }

    /** A model that includes this one decides the unit of all angles. The joint's range is in degrees, and a tendon's has no unit. */
    private void limitInAnyUnit(MjcfElement hinge, String name, double lowerRad, double upperRad) {
        if (lowerRad <= 0 && upperRad >= 0) {
            limit(hinge, Math.toDegrees(lowerRad), Math.toDegrees(upperRad));
        }
        MjcfElement tendon = tendons.add("fixed");
        limit(tendon, lowerRad, upperRad);
        tendon.add("joint").set("joint", name).set("coef", 1);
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

    /** One side of a joint: a link, and the joint's frame within it. */
    private record Side(MjcfElement link, Pose frame) {}
}
