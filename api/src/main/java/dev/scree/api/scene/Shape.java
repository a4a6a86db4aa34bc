package dev.scree.api.scene;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Vec3;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;

/** The geometry of a collider in its own frame, in m. Later releases may add kinds, each with a capability. */
public sealed interface Shape {
    /** The same shape with lengths multiplied by a positive factor. */
    Shape scaled(double factor);

    /** Centred on the origin. */
    record Sphere(double radiusM) implements Shape {
        public Sphere {
            Require.positive("a sphere's radius", radiusM);
        }

        @Override
        public Sphere scaled(double factor) {
            return new Sphere(radiusM * factor);
        }
    }

    /** Centred on the origin. */
    record Box(Vec3 halfExtentsM) implements Shape {
        public Box {
            for (int axis = 0; axis < 3; axis++) {
                Require.positive("a box's extent", halfExtentsM.get(axis));
            }
        }

        @Override
        public Box scaled(double factor) {
            return new Box(halfExtentsM.times(factor));
        }
    }

    /** Along Z, centred on the origin. The half height leaves out the caps. */
    record Capsule(double radiusM, double halfHeightM) implements Shape {
        public Capsule {
            Require.positive("a capsule's radius", radiusM);
            Require.positive("a capsule's height", halfHeightM);
        }

        @Override
        public Capsule scaled(double factor) {
            return new Capsule(radiusM * factor, halfHeightM * factor);
        }
    }

    /** Along Z, centred on the origin. */
    record Cylinder(double radiusM, double halfHeightM) implements Shape {
        public Cylinder {
            Require.positive("a cylinder's radius", radiusM);
            Require.positive("a cylinder's height", halfHeightM);
        }

        @Override
        public Cylinder scaled(double factor) {
            return new Cylinder(radiusM * factor, halfHeightM * factor);
        }
    }

    /** With its apex at z = +halfHeight and its base at z = -halfHeight. */
    record Cone(double radiusM, double halfHeightM) implements Shape {
        public Cone {
            Require.positive("a cone's radius", radiusM);
            Require.positive("a cone's height", halfHeightM);
        }

        @Override
        public Cone scaled(double factor) {
            return new Cone(radiusM * factor, halfHeightM * factor);
        }
    }

    /** The endless solid below z = 0. Only a static body can have one. */
    record Plane() implements Shape {
        @Override
        public Plane scaled(double factor) {
            return this;
        }
    }

    /** A surface that may be concave. On a dynamic body, the simulator replaces it with convex pieces. */
    record Mesh(TriangleMesh triangles) implements Shape {
        @Override
        public Mesh scaled(double factor) {
            return new Mesh(triangles.scaled(factor));
        }
    }

    /**
     * The convex hull of points that do not all lie in one plane. Scaled copies share their points, so a pack of many
     * grains stays small. Compared by identity.
     */
    final class Hull implements Shape {
        private static final double FLATTEST = 1e-7;

        private final double[] shared;
        private final double scale;

        /** Copies x, y and z of each point. */
        public Hull(double[] pointsM) {
            this(pointsM.clone(), 1);
            Require.that(shared.length % 3 == 0 && shared.length >= 12, "a hull needs at least 4 points");
            Require.that(Arrays.stream(shared).allMatch(Double::isFinite), "a hull's points must be finite");
            Require.that(hasVolume(), "a hull's points must not all lie in one plane");
        }

        private Hull(double[] shared, double scale) {
            this.shared = shared;
            this.scale = scale;
        }

        public int pointCount() {
            return shared.length / 3;
        }

        public Vec3 point(int index) {
            return Vec3.from(shared, 3 * index).times(scale);
        }

        /** A copy of x, y and z of each point. */
        public double[] pointsM() {
            double[] points = new double[shared.length];
            Arrays.setAll(points, i -> shared[i] * scale);
            return points;
        }

        @Override
        public Hull scaled(double factor) {
            Require.positive("a hull's scale", factor);
            return new Hull(shared, scale * factor);
        }

        /** Removes the direction of the farthest point three times; a solid has length left each time. */
        private boolean hasVolume() {
            Vec3[] rest = new Vec3[pointCount()];
            Arrays.setAll(rest, i -> point(i).minus(point(0)));
            double size = 0;
            for (int dimension = 0; dimension < 3; dimension++) {
                Vec3 farthest = Collections.max(Arrays.asList(rest), Comparator.comparingDouble(Vec3::length));
                size = Math.max(size, farthest.length());
                if (farthest.length() <= FLATTEST * size) {
                    return false;
                }
                Vec3 direction = farthest.normalized();
                Arrays.setAll(rest, i -> rest[i].minus(direction.times(rest[i].dot(direction))));
            }
            return true;
        }
    }
}
