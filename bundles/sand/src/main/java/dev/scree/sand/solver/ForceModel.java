package dev.scree.sand.solver;

import dev.scree.api.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What moves the grains. It may be replaced between steps.
 *
 * @param medium absent for a vacuum
 */
public record ForceModel(
        ContactTable contacts, List<Obstacle> obstacles, Vec3 gravity, @Nullable Medium medium, double stepSeconds) {}
