package dev.scree.checks.simulate;

import dev.scree.api.engine.ContactLoads;
import dev.scree.api.engine.GranularGround;
import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Scene;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The joints, contact loads and sinkages of a run, as far as its engine tells them. Vectors are in the file's own axes. */
final class Readings {
    private final Scene scene;
    private final Quat toFile;
    private final List<Coordinate> coordinates;
    private final Optional<JointStates> joints;
    private final Optional<ContactLoads> contacts;
    private final double[] positions;
    private final double[] velocities;
    private final double[] efforts;
    private final double[] forces;
    private final Optional<GranularGround> sand;
    private final double[] reactions;

    Readings(Simulation simulation, Scene scene, Quat fileToScene, Optional<GranularGround> sand) {
        this.sand = sand;
        reactions = new double[4 * scene.bodies().size()];
        this.scene = scene;
        toFile = fileToScene.inverse();
        joints = simulation.feature(JointStates.class);
        contacts = simulation.feature(ContactLoads.class);
        coordinates = joints.isPresent() ? scene.coordinates() : List.of();
        positions = new double[coordinates.size()];
        velocities = new double[coordinates.size()];
        efforts = new double[coordinates.size()];
        forces = new double[3 * scene.bodies().size()];
    }

    void update() {
        joints.ifPresent(feature -> feature.read(positions, velocities, efforts));
        contacts.ifPresent(feature -> feature.read(forces));
        sand.ifPresent(feature -> feature.readReactions(reactions));
    }

    List<Map<String, Object>> joints() {
        return IntStream.range(0, coordinates.size())
                .mapToObj(at -> {
                    Map<String, Object> joint = new LinkedHashMap<>();
                    joint.put("path", coordinates.get(at).name());
                    joint.put("position", positions[at]);
                    joint.put("velocity", velocities[at]);
                    joint.put("effort", efforts[at]);
                    return joint;
                })
                .toList();
    }

    Optional<Vec3> contactForceN(int body) {
        return contacts.map(feature -> Vec3.from(forces, 3 * body));
    }

    /** Each reading under its path, a space and its key. */
    Map<String, Double> series(int[] bodies) {
        Map<String, Double> series = new LinkedHashMap<>();
        for (int at = 0; at < coordinates.size(); at++) {
            String name = coordinates.get(at).name();
            series.putAll(Map.of(
                    name + " position",
                    positions[at],
                    name + " velocity",
                    velocities[at],
                    name + " effort",
                    efforts[at]));
        }
        for (int body : bodies) {
            contactForceN(body).map(toFile::rotate).ifPresent(force -> IntStream.range(0, 3)
                    .forEach(axis -> series.put(
                            scene.bodies().get(body).path() + " contactForceN." + "xyz".charAt(axis),
                            force.get(axis))));
        }
        return series;
    }

    /** Empty without sand. */
    Map<String, Object> inSand(int body) {
        Vec3 force = toFile.rotate(Vec3.from(reactions, 4 * body));
        return sand.isEmpty()
                ? Map.of()
                : new TreeMap<>(Map.of(
                        "sinkageM",
                        reactions[4 * body + 3],
                        "terrainForceN",
                        List.of(force.x(), force.y(), force.z())));
    }

    /** The deepest sinkage and the sand's whole lift, and if asked, each body's share. */
    Map<String, Double> sandSeries(int[] bodies, boolean detailed) {
        Map<String, Double> series = new LinkedHashMap<>();
        sand.ifPresent(feature -> {
            feature.readReactions(reactions);
            for (int body : bodies) {
                series.merge("sinkage_m", reactions[4 * body + 3], Math::max);
                series.merge("terrain_lift_n", reactions[4 * body + 2], Double::sum);
                String path = scene.bodies().get(body).path();
                Vec3 force = toFile.rotate(Vec3.from(reactions, 4 * body));
                if (detailed) {
                    series.put(path + " sinkageM", reactions[4 * body + 3]);
                    IntStream.range(0, 3)
                            .forEach(
                                    axis -> series.put(path + " terrainForceN." + "xyz".charAt(axis), force.get(axis)));
                }
            }
        });
        return series;
    }
}
