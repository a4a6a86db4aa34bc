package dev.scree.replay;

import java.util.List;

/**
 * Points that move without turning: sand, or the nodes of soft bodies.
 *
 * @param positions x, y and z of each particle in each frame
 * @param radiusM the mean radius
 * @param triangles three particle indices for each triangle of a skin; empty for loose particles
 */
public record Particles(Track positions, double radiusM, List<Integer> triangles) {
    /** The numbers that a particle has in a frame. */
    public static final int WIDTH = 3;

    public Particles {
        triangles = List.copyOf(triangles);
        if (triangles.size() % 3 != 0
                || triangles.stream().anyMatch(index -> index < 0 || index >= positions.items())) {
            throw new IllegalArgumentException("each triangle must name three of the particles");
        }
    }
}
