package dev.scree.api.sand;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;

/**
 * What a tool has beyond other obstacles, at one moment.
 *
 * @param look what to draw, in the tool's frame; a hollow one is a cage, through which its grains show
 * @param torqueNm the grains' mean torque about its position since the frame before
 * @param depthM how far its lowest point is below the surface that the sand would have if it were levelled
 */
public record SandTool(TriangleMesh look, Vec3 torqueNm, double depthM) {}
