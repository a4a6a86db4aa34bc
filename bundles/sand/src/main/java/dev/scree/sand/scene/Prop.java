package dev.scree.sand.scene;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandObstacle;
import dev.scree.sand.solver.Obstacle;
import org.jspecify.annotations.Nullable;

/**
 * An obstacle as a scene gives it. Its surface is of the material of the grain that touches it.
 *
 * @param pose at the start
 * @param size as {@link SandObstacle#sizeM()} has it
 * @param friction replaces the grain's own, if present
 */
public record Prop(
        String name, SandObstacle.Kind kind, Obstacle obstacle, Pose pose, Vec3 size, @Nullable Double friction) {}
