package dev.scree.sand.scene;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandObstacle;
import dev.scree.files.JsonValue;
import dev.scree.files.Numbers;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Coordinates;
import dev.scree.sand.scene.Section.Dial;
import dev.scree.sand.solver.FreeBody;
import dev.scree.sand.solver.Obstacle;
import dev.scree.sand.wind.Up;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads how a tool stands and moves. */
final class ToolReader {
    private static final List<String> KEYS = List.of(
            "shape",
            "hollow",
            "position",
            "rotation",
            "friction",
            "velocity",
            "spin",
            "start",
            "stop",
            "waypoints",
            "mass",
            "free",
            "force",
            "torque");

    private static final int MOST_WAYPOINTS = 1000;
    private static final Dial SPIN = new Dial("spin", -1e5, 1e5, "Its spin in rad/s.");
    private static final Dial MASS = new Dial("mass", 1e-12, 1e9, "Its mass in kg.");
    private static final Dial FORCE = new Dial("force", -1e9, 1e9, "A force on it in N.");
    private static final Dial TORQUE = new Dial("torque", -1e9, 1e9, "A torque on it in N m.");

    private final Section section;
    private final ToolShape shape;
    private final Pose origin;
    private final double start;

    /** Where it starts, and its waypoints. */
    private final List<Pose> stops = new ArrayList<>();

    ToolReader(Section section, Up up, Function<String, ToolFiles.Loaded> files, List<String> notes) {
        this.section = section;
        section.json()
                .allowOnly(Stream.concat(KEYS.stream(), ToolShape.keysOf(section).stream())
                        .toArray(String[]::new));
        shape = ToolShape.read(section, up, files, notes);
        origin = new Pose(section.point("position"), rotation(section, shape.upright()));
        start = section.number("start", 0, Section.LONGEST_SECONDS, 0);
        stops.add(origin);
    }

    List<Pose> stops() {
        return stops;
    }

    Prop read(int kind) {
        Double friction = section.has("friction") ? section.dial(PropReader.FRICTION) : null;
        Obstacle.Leg steady = new Obstacle.Leg(
                start,
                section.number("stop", start, Section.LONGEST_SECONDS, Double.POSITIVE_INFINITY),
                given(PropReader.VELOCITY),
                given(SPIN));
        List<Obstacle.Leg> legs = new ArrayList<>();
        if (section.has("velocity") || section.has("spin")) {
            legs.add(steady);
        }
        section.json().find("waypoints").ifPresent(waypoints -> legs.addAll(legsTo(waypoints)));
        return new Prop(
                section.name(),
                SandObstacle.Kind.TOOL,
                new Obstacle(shape.surface(), kind, origin, List.copyOf(legs), body(steady), true),
                Bounds.of(Coordinates.toDoubles(shape.mesh().points())).size(),
                friction,
                new Prop.Shell(shape.mesh(), shape.hollow() ? Cage.of(shape.mesh()) : shape.mesh()));
    }

    private Vec3 given(Dial dial) {
        return section.has(dial.key()) ? section.vectorDial(dial, Vec3.ZERO) : Vec3.ZERO;
    }

    /** Degrees about the world's x, then y, then z. */
    private Quat rotation(Section place, Quat absent) {
        if (!place.has("rotation")) {
            return absent;
        }
        Vec3 radians = place.vector("rotation", 360).times(Math.PI / 180);
        return Quat.about(Vec3.UNIT_Z, radians.z())
                .times(Quat.about(Vec3.UNIT_Y, radians.y()))
                .times(Quat.about(Vec3.UNIT_X, radians.x()))
                .times(shape.upright());
    }

    private List<Obstacle.Leg> legsTo(JsonValue waypoints) {
        if (waypoints.items().size() > MOST_WAYPOINTS) {
            throw waypoints.refusal("there are more than the limit of " + MOST_WAYPOINTS, "Keep fewer");
        }
        List<Obstacle.Leg> legs = new ArrayList<>();
        double since = start;
        for (JsonValue waypoint : waypoints.items()) {
            waypoint.allowOnly("time", "position", "rotation");
            Section place = new Section(section.name(), waypoint, section.dials());
            refuseBoth(place, "position", "velocity");
            refuseBoth(place, "rotation", "spin");
            double time = waypoint.get("time").number(0, Section.LONGEST_SECONDS);
            Pose from = stops.get(stops.size() - 1);
            Pose to = new Pose(
                    place.has("position") ? place.point("position") : from.position(),
                    rotation(place, from.rotation()));
            if (time == since && to.equals(from)) {
                continue;
            }
            if (time <= since) {
                throw waypoint.get("time")
                        .refusal(
                                "the tool is elsewhere until " + Numbers.brief(since) + " s",
                                "Give times that rise from its start, when it is at its own position");
            }
            Vec3 turn = to.rotation().times(from.rotation().inverse()).toRotationVector();
            if (turn.length() > 0.999 * Math.PI) {
                throw waypoint.get("rotation").refusal("half a turn can go either way", "Add a waypoint between");
            }
            double rate = 1 / (time - since);
            legs.add(new Obstacle.Leg(
                    since, time, to.position().minus(from.position()).times(rate), turn.times(rate)));
            stops.add(to);
            since = time;
        }
        return legs;
    }

    private void refuseBoth(Section place, String key, String rate) {
        if (place.has(key) && section.has(rate)) {
            throw place.json().get(key).refusal("the tool has a " + rate + " too", "Keep one of the two");
        }
    }

    private @Nullable FreeBody body(Obstacle.Leg launch) {
        List<Integer> axes = section.json().find("free").map(ToolReader::axes).orElse(List.of());
        if (axes.isEmpty()) {
            section.number("mass", MASS.minimum(), MASS.maximum(), 1);
            for (String key : List.of("force", "torque")) {
                if (section.has(key)) {
                    throw section.json()
                            .get(key)
                            .refusal("no axis is free to answer it", "Add \"free\", such as \"z\"");
                }
            }
            return null;
        }
        return new FreeBody(shape.solid(section.dial(MASS)), axes, launch, given(FORCE), given(TORQUE));
    }

    private static List<Integer> axes(JsonValue free) {
        String text = free.text().toLowerCase(Locale.ROOT).strip();
        String words = text.equals("all") ? "xyz rx ry rz" : text;
        if (!words.matches("((r[xyz]|[xyz]+)([ ,]+|$))*+")) {
            throw free.refusal(
                    "\"" + free.text() + "\" names no axes",
                    "Write those that it moves along and turns about, such as \"z\" or \"xz ry\", or \"all\"");
        }
        return Pattern.compile("r?[xyz]")
                .matcher(words)
                .results()
                .map(axis -> List.of("x", "y", "z", "rx", "ry", "rz").indexOf(axis.group()))
                .distinct()
                .sorted()
                .toList();
    }
}
