package dev.scree.sand.solver;

import dev.scree.api.math.Vec3;
import dev.scree.geometry.Segments;
import org.jspecify.annotations.Nullable;

/** The shape of an obstacle, in its own frame. Round shapes lie along Z. */
public sealed interface ObstacleSurface
        permits ObstacleSurface.HalfSpace,
                ObstacleSurface.Box,
                ObstacleSurface.Capsule,
                ObstacleSurface.Frustum,
                MeshSurface {
    /** As the native solver numbers them. */
    enum Form {
        HALF_SPACE(0),
        BOX(1),
        CAPSULE(2),
        FRUSTUM(3),
        TUBE(4),
        MESH(5);

        final int code;

        Form(int code) {
            this.code = code;
        }
    }

    Form form();

    /** A box's half extents; or a round shape's radius at the bottom, its radius at the top and its half height. */
    Vec3 size();

    /** The height is negative within a solid. */
    Touch nearest(Vec3 point);

    /** How far it reaches from its origin along a unit vector. */
    double extent(Vec3 direction);

    /** A bound on how far it reaches in any direction. */
    default double reach() {
        return size().length();
    }

    /** In how many places one grain can touch it. */
    default int mostTouches() {
        return 1;
    }

    /** So many touches, of which those beyond a distance may be missing. */
    default @Nullable Touch[] touches(Vec3 point, double within) {
        return new Touch[] {nearest(point)};
    }

    /** One over the radius of curvature. */
    default double curvature() {
        return 0;
    }

    /** All that lies below z = 0. */
    record HalfSpace() implements ObstacleSurface {
        @Override
        public Form form() {
            return Form.HALF_SPACE;
        }

        @Override
        public Vec3 size() {
            return Vec3.ZERO;
        }

        @Override
        public Touch nearest(Vec3 point) {
            return new Touch(Vec3.UNIT_Z, point.z());
        }

        @Override
        public double extent(Vec3 direction) {
            return direction.equals(Vec3.UNIT_Z) ? 0 : Double.POSITIVE_INFINITY;
        }
    }

    /** With no thickness, it is a sheet with two sides. */
    record Box(Vec3 size) implements ObstacleSurface {
        @Override
        public Form form() {
            return Form.BOX;
        }

        @Override
        public Touch nearest(Vec3 point) {
            double[] away = new double[3];
            int widest = 0;
            for (int axis = 0; axis < 3; axis++) {
                away[axis] = Math.copySign(Math.max(0, beyond(point, axis)), point.get(axis));
                widest = beyond(point, axis) >= beyond(point, widest) ? axis : widest;
            }
            if (beyond(point, widest) > 0) {
                return Touch.along(Vec3.from(away, 0));
            }
            away[widest] = Math.copySign(1, point.get(widest));
            return new Touch(Vec3.from(away, 0), beyond(point, widest));
        }

        private double beyond(Vec3 point, int axis) {
            return Math.abs(point.get(axis)) - size.get(axis);
        }

        @Override
        public double extent(Vec3 direction) {
            return size.dot(new Vec3(Math.abs(direction.x()), Math.abs(direction.y()), Math.abs(direction.z())));
        }
    }

    /** With no height, it is a ball. */
    record Capsule(double radius, double halfHeight) implements ObstacleSurface {
        @Override
        public Form form() {
            return Form.CAPSULE;
        }

        @Override
        public Vec3 size() {
            return new Vec3(radius, radius, halfHeight);
        }

        @Override
        public Touch nearest(Vec3 point) {
            double onAxis = Math.max(-halfHeight, Math.min(halfHeight, point.z()));
            Touch touch = Touch.along(point.minus(new Vec3(0, 0, onAxis)));
            return new Touch(touch.normal(), touch.height() - radius);
        }

        @Override
        public double extent(Vec3 direction) {
            return radius + halfHeight * Math.abs(direction.z());
        }

        @Override
        public double reach() {
            return radius + halfHeight;
        }

        @Override
        public double curvature() {
            return halfHeight == 0 ? 1 / radius : 0;
        }
    }

    /** A cylinder or a cone. A hollow one is a sheet with two sides, open at both ends. */
    record Frustum(double bottomRadius, double topRadius, double halfHeight, boolean hollow)
            implements ObstacleSurface {
        @Override
        public Form form() {
            return hollow ? Form.TUBE : Form.FRUSTUM;
        }

        @Override
        public Vec3 size() {
            return new Vec3(bottomRadius, topRadius, halfHeight);
        }

        /** Works in the half plane through the axis and the point. */
        @Override
        public Touch nearest(Vec3 point) {
            double across = Math.sqrt(point.x() * point.x() + point.y() * point.y());
            Vec3 flat = new Vec3(across, 0, point.z());
            Vec3 bottom = new Vec3(bottomRadius, 0, -halfHeight).minus(flat);
            Vec3 top = new Vec3(topRadius, 0, halfHeight).minus(flat);
            Vec3 toward = Segments.nearestToOrigin(bottom, top);
            boolean inside = false;
            if (!hollow) {
                toward = Segments.shorter(toward, Segments.nearestToOrigin(new Vec3(-across, 0, bottom.z()), bottom));
                toward = Segments.shorter(toward, Segments.nearestToOrigin(new Vec3(-across, 0, top.z()), top));
                inside = Math.abs(point.z()) < halfHeight && bottom.cross(top).y() < 0;
            }
            Touch touch = Touch.along(toward.times(inside ? 1 : -1));
            double outward = touch.normal().x() / (across + Lanes.TINY);
            return new Touch(
                    new Vec3(
                            outward * point.x(),
                            outward * point.y(),
                            touch.normal().z()),
                    inside ? -touch.height() : touch.height());
        }

        @Override
        public double extent(Vec3 direction) {
            double across = Math.hypot(direction.x(), direction.y());
            double rise = halfHeight * direction.z();
            return Math.max(bottomRadius * across - rise, topRadius * across + rise);
        }

        @Override
        public double reach() {
            return Math.hypot(Math.max(bottomRadius, topRadius), halfHeight);
        }
    }
}
