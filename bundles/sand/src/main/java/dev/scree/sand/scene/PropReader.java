package dev.scree.sand.scene;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandObstacle;
import dev.scree.files.JsonValue;
import dev.scree.particles.PeriodicBox;
import dev.scree.sand.scene.Section.Dial;
import dev.scree.sand.solver.Obstacle;
import dev.scree.sand.solver.ObstacleSurface;
import dev.scree.sand.wind.Region;
import dev.scree.sand.wind.Up;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads planes, spheres, tools and the walls of the box. Each is a kind of surface of its own, after the materials. */
final class PropReader {
    private static final String AXES = "xyz";
    static final Dial FRICTION = new Dial("friction", 0, 10, "The friction between it and the grains.");
    static final Dial VELOCITY = new Dial("velocity", -Section.FASTEST, Section.FASTEST, "Its velocity in m/s.");

    private final List<Prop> props = new ArrayList<>();
    private final List<Region> toolWays = new ArrayList<>();
    private final int firstKind;
    private final Up up;
    /** The sandbox format has no defaults for an obstacle's keys. */
    private final boolean strict;

    PropReader(int firstKind, Up up, boolean strict) {
        this.firstKind = firstKind;
        this.up = up;
        this.strict = strict;
    }

    List<Prop> props() {
        return List.copyOf(props);
    }

    /** The boxes around the tools, where they start and at their waypoints. */
    List<Region> toolWays() {
        return toolWays;
    }

    void tool(ToolReader reader) {
        Prop tool = reader.read(firstKind + props.size());
        props.add(tool);
        reader.stops().forEach(pose -> toolWays.add(tool.regionAt(pose)));
    }

    void plane(Section section) {
        section.json().allowOnly("point", "normal", "length", "width", "friction", "velocity", "start", "stop");
        Vec3 normal = section.point("normal");
        if (!(normal.length() > 0)) {
            throw section.json()
                    .get("normal")
                    .refusal("the normal is zero", "Give the direction that the plane faces, such as [0, 1, 0]");
        }
        Pose pose = new Pose(section.point("point"), facing(normal.normalized()));
        if (strict || section.has("length") || section.has("width")) {
            Vec3 size = new Vec3(section.length("length"), section.length("width"), 0);
            add(section, SandObstacle.Kind.RECTANGLE, new ObstacleSurface.Box(size.times(0.5)), pose, size);
        } else {
            add(section, SandObstacle.Kind.PLANE, new ObstacleSurface.HalfSpace(), pose, Vec3.ZERO);
        }
    }

    void sphere(Section section) {
        section.json().allowOnly("origin", "radius", "friction", "velocity", "start", "stop");
        double radius = section.length("radius");
        add(
                section,
                SandObstacle.Kind.SPHERE,
                new ObstacleSurface.Capsule(radius, 0),
                new Pose(section.point("origin"), Quat.IDENTITY),
                new Vec3(2, 2, 2).times(radius));
    }

    /** Adds a wall on each face that is not periodic, and a lid only if asked. */
    PeriodicBox box(Section section) {
        section.json().allowOnly("min", "max", "periodic", "lid", "friction");
        Region box = section.corners();
        String periodic = periodicAxes(section);
        Double friction = section.has("friction") ? section.dial(FRICTION) : null;
        double[] periods = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            if (box.size().get(axis) == 0) {
                throw section.json().refusal("it has no room along " + AXES.charAt(axis), "Make max larger than min");
            }
            if (periodic.indexOf(AXES.charAt(axis)) >= 0) {
                periods[axis] = box.size().get(axis);
                continue;
            }
            wall(section, box, axis, 1, friction);
            if (axis != up.axis() || section.flag("lid")) {
                wall(section, box, axis, -1, friction);
            }
        }
        return new PeriodicBox(box.min(), Vec3.from(periods, 0));
    }

    private static String periodicAxes(Section section) {
        String letters =
                section.json().find("periodic").map(JsonValue::text).orElse("").toLowerCase(Locale.ROOT);
        if (!letters.matches("[xyz, ]*")) {
            throw section.json().get("periodic").refusal("it names no axes", "Write their letters, such as \"xy\"");
        }
        return letters;
    }

    private void wall(Section section, Region box, int axis, int inward, @Nullable Double friction) {
        Vec3 normal = List.of(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z).get(axis).times(inward);
        Pose pose = new Pose(box.center().minus(normal.times(box.size().get(axis) / 2)), facing(normal));
        Vec3 turned = pose.rotation().inverse().rotate(box.size());
        props.add(new Prop(
                section.name() + "." + AXES.charAt(axis) + (inward > 0 ? "-" : "+"),
                axis == up.axis() && inward > 0 ? SandObstacle.Kind.RECTANGLE : SandObstacle.Kind.WALL,
                Obstacle.fixed(new ObstacleSurface.HalfSpace(), firstKind + props.size(), pose),
                new Vec3(Math.abs(turned.x()), Math.abs(turned.y()), 0),
                friction,
                null));
    }

    private void add(Section section, SandObstacle.Kind kind, ObstacleSurface surface, Pose pose, Vec3 size) {
        Double friction = strict || section.has("friction") ? section.dial(FRICTION) : null;
        Vec3 velocity = section.has("velocity") ? section.vectorDial(VELOCITY, Vec3.ZERO) : Vec3.ZERO;
        double start = section.number("start", 0, Section.LONGEST_SECONDS, 0);
        double stop = section.number("stop", start, Section.LONGEST_SECONDS, Double.POSITIVE_INFINITY);
        props.add(new Prop(
                section.name(),
                kind,
                new Obstacle(
                        surface,
                        firstKind + props.size(),
                        pose,
                        section.has("velocity")
                                ? List.of(new Obstacle.Leg(start, stop, velocity, Vec3.ZERO))
                                : List.of(),
                        null,
                        false),
                size,
                friction,
                null));
    }

    /** Lays the XY plane level with X along x, then turns it the shortest way from up to the normal. */
    private Quat facing(Vec3 normal) {
        Quat level = up == Up.Y ? Quat.about(Vec3.UNIT_X, -Math.PI / 2) : Quat.IDENTITY;
        Vec3 axis = up.vector().cross(normal);
        double angle = Math.atan2(axis.length(), up.vector().dot(normal));
        return Quat.about(axis.length() > 0 ? axis : Vec3.UNIT_X, angle).times(level);
    }
}
