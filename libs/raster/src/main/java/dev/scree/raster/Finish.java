package dev.scree.raster;

import dev.scree.api.scene.Color;

/**
 * How a surface looks.
 *
 * @param roughness from 0 (a mirror) to 1 (matte)
 * @param clearcoat the strength of a glossy film, from 0 to 1
 * @param checkerM the side of faint squares, fixed in the world, that make motion visible; 0 for none
 */
public record Finish(Color color, double roughness, double clearcoat, double checkerM) {
    public static Finish of(Color color, double roughness) {
        return new Finish(color, roughness, 0, 0);
    }
}
