package dev.scree.replay;

import java.util.Arrays;
import java.util.Optional;

/** The kinds of shape in a replay, with the numbers that Newton gives them. Round shapes lie along Z. */
public enum ShapeType {
    /** Sized by width and length; 0 is endless. */
    PLANE(1),
    /** Sized by its radius. */
    SPHERE(3),
    /** Sized by radius and half height, without the caps. */
    CAPSULE(4),
    /** Sized by its semi-axes. */
    ELLIPSOID(5),
    /** Sized by radius and half height. */
    CYLINDER(6),
    /** Sized by its half extents. */
    BOX(7),
    /** The size scales its vertices. */
    MESH(8),
    /** Sized by radius and half height. */
    CONE(9),
    /** The size scales its vertices. */
    CONVEX_MESH(10);

    private final int code;

    ShapeType(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }

    public boolean isMesh() {
        return this == MESH || this == CONVEX_MESH;
    }

    static Optional<ShapeType> of(int code) {
        return Arrays.stream(values()).filter(type -> type.code == code).findFirst();
    }
}
