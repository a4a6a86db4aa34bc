package dev.scree.sand.engine;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.particles.PeriodicBox;
import dev.scree.sand.solver.ContactLaw;
import dev.scree.sand.solver.ContactTable;
import dev.scree.sand.solver.Devices;
import dev.scree.sand.solver.ForceModel;
import dev.scree.sand.solver.Solver;
import dev.scree.sand.solver.SphereArray;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A scene in the sphere solver. The solver needs no orientations, so they are turned here, once a frame. */
final class SphereSimulation implements Simulation {
    private final Scene scene;
    private final EngineSetup setup;
    private final SphereScene spheres;
    private final Softness softness;
    private final Solver solver;
    /** By grain id. */
    private final Quat[] rotations;

    private long nanos;
    private boolean closed;

    SphereSimulation(Scene scene, EngineSetup setup) {
        this.scene = scene;
        this.setup = setup;
        spheres = new SphereScene(scene);
        softness = Softness.of(spheres, scene.gravityMps2(), setup);
        List<Material> materials = spheres.materials.isEmpty() ? List.of(Material.standard()) : spheres.materials;
        ContactTable contacts = new ContactTable(
                ContactLaw.HERTZ_MINDLIN,
                materials.size(),
                (one, other) -> softness.pairing(materials.get(one).against(materials.get(other))));
        solver = new Solver(
                new ForceModel(
                        contacts,
                        spheres.obstacles,
                        scene.gravityMps2(),
                        null,
                        setup.frameSeconds() / softness.substeps()),
                PeriodicBox.OPEN,
                1,
                Devices.usual());
        spheres.grains.forEach(solver::add);
        rotations = spheres.bodies.stream()
                .map(body -> scene.bodies().get(body).pose().rotation())
                .toArray(Quat[]::new);
    }

    @Override
    public void advance(int frames) {
        requireOpen();
        long began = System.nanoTime();
        for (int frame = 0; frame < frames; frame++) {
            turnHalfAFrame();
            solver.advance(softness.substeps());
            turnHalfAFrame();
        }
        nanos += System.nanoTime() - began;
    }

    private void turnHalfAFrame() {
        SphereArray grains = solver.grains();
        for (int slot = 0; slot < grains.count(); slot++) {
            Vec3 spin = grains.spin(slot);
            if (spin.length() > 0) {
                int id = grains.id(slot);
                rotations[id] = Quat.about(spin, spin.length() * setup.frameSeconds() / 2)
                        .times(rotations[id])
                        .normalized();
            }
        }
    }

    @Override
    public void read(BodyStates states) {
        requireOpen();
        SphereArray grains = solver.grains();
        for (int slot = 0; slot < grains.count(); slot++) {
            int body = bodyIn(slot);
            if (scene.bodies().get(body).motion() != Body.Motion.STATIC) {
                Quat rotation = rotations[grains.id(slot)];
                put(states.centersM(), 3 * body, grains.position(slot));
                put(states.linearVelocitiesMps(), 3 * body, grains.velocity(slot));
                put(states.angularVelocitiesRadps(), 3 * body, grains.spin(slot));
                put(states.rotations(), 4 * body, new Vec3(rotation.x(), rotation.y(), rotation.z()));
                states.rotations()[4 * body + 3] = rotation.w();
            }
        }
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        requireOpen();
        int slot = slotOf(body).orElseThrow(() -> new IllegalArgumentException("body " + body + " cannot move"));
        solver.editGrains().setVelocity(slot, linearMps, angularRadps);
    }

    @Override
    public Optional<CookedBody> cooked(int body) {
        requireOpen();
        SphereArray grains = solver.grains();
        return slotOf(body).filter(slot -> Double.isFinite(grains.mass(slot))).map(slot -> CookedBody.builder(
                        grains.mass(slot), new Vec3(1, 1, 1).times(grains.inertia(slot)), 1)
                .build());
    }

    @Override
    public Map<String, Object> settingsUsed() {
        requireOpen();
        return new TreeMap<>(Map.of(
                "contactModel",
                "scree",
                SandEngine.OVERLAP,
                setup.settings().number(SandEngine.OVERLAP, SandEngine.USUAL_OVERLAP),
                "youngsModulusPa",
                softness.youngsModulus(),
                "substeps",
                softness.substeps()));
    }

    @Override
    public List<String> substitutions() {
        requireOpen();
        return List.copyOf(spheres.substitutions);
    }

    @Override
    public Duration nativeTime() {
        requireOpen();
        return Duration.ofNanos(nanos);
    }

    @Override
    public void close() {
        closed = true;
        solver.close();
    }

    private int bodyIn(int slot) {
        return spheres.bodies.get(solver.grains().id(slot));
    }

    private Optional<Integer> slotOf(int body) {
        return IntStream.range(0, solver.grains().count())
                .filter(slot -> bodyIn(slot) == body && scene.bodies().get(body).motion() != Body.Motion.STATIC)
                .boxed()
                .findFirst();
    }

    private static void put(double[] flat, int at, Vec3 value) {
        for (int axis = 0; axis < 3; axis++) {
            flat[at + axis] = value.get(axis);
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the simulation is closed");
        }
    }
}
