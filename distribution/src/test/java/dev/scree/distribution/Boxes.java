package dev.scree.distribution;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Simulator;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;

/** A scene whose end is known in closed form. */
final class Boxes {
    static final double HALF_SIDE_M = 0.05;

    private Boxes() {}

    /** The height of a cube's centre half a second after it was let go, flat, one centimetre above the ground. */
    static double restingHeightM(Simulator simulator, Engine engine) {
        double inertia = 2.0 / 3 * HALF_SIDE_M * HALF_SIDE_M;
        Body ground = Body.builder("/ground", Body.Motion.STATIC)
                .collider(Collider.builder("/ground", new Shape.Plane()).build())
                .build();
        Body box = Body.builder("/box", Body.Motion.DYNAMIC)
                .pose(Pose.at(0, 0, HALF_SIDE_M + 0.01))
                .mass(new MassProperties(1, Vec3.ZERO, new Vec3(inertia, inertia, inertia), Quat.IDENTITY))
                .collider(Collider.builder("/box", new Shape.Box(new Vec3(HALF_SIDE_M, HALF_SIDE_M, HALF_SIDE_M)))
                        .build())
                .build();
        Scene scene = Scene.builder().body(box).body(ground).build();
        try (Simulation simulation = simulator.open(
                engine, scene, SimulationOptions.builder().frameSeconds(0.01).build())) {
            simulation.advance(50);
            BodyStates states = new BodyStates(scene);
            simulation.read(states);
            return states.center(0).z();
        }
    }
}
