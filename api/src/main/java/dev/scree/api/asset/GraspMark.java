package dev.scree.api.asset;

import dev.scree.api.math.Vec3;

/**
 * A line along which two jaws are meant to close on a body.
 *
 * @param body an index into the scene's bodies
 * @param fromM one end, in that body's frame
 * @param toM the other end
 */
public record GraspMark(String path, int body, Vec3 fromM, Vec3 toM) {}
