package dev.scree.raster;

import dev.scree.api.math.Vec3;

/** A studio's light, which follows the viewer: a key light from the upper left, a fill from the right, and the sky. */
final class Lighting {
    /** The key light stands this far to the side, and farther as the view rises, so that it always models the forms. */
    private static final double KEY_ASIDE_DEGREES = 24;

    private static final double KEY_MOST_ASIDE_DEGREES = 72;
    private static final double KEY_ELEVATION_DEGREES = 50;
    private static final double KEY = 0.8;
    private static final double FILL = 0.1;
    private static final double SKY = 0.33;
    /** The part of the sky's light that the ground throws back on what faces down. */
    private static final double BOUNCE = 0.45;
    /** What a non-metal reflects head on. */
    private static final double REFLECTANCE = 0.045;

    private static final double FILM_ROUGHNESS = 0.22;
    /** The key light is a soft box and not a point, so no highlight is sharper than this. */
    private static final double SMOOTHEST = 0.2;

    private static final double HIGHLIGHT = 1.1;

    private final Vec3 toKeyInWorld;
    private final Vec3 toKey;
    private final Vec3 toFill = new Vec3(0.7, -0.1, 0.7).normalized();
    private final Vec3 halfway;
    private final Vec3 up;

    Lighting(Camera camera) {
        Vec3 right = camera.rotation().rotate(Vec3.UNIT_X);
        double azimuth = Math.toDegrees(Math.atan2(right.y(), right.x())) - 90;
        double elevation = Math.toDegrees(Math.atan2(
                camera.turn(Vec3.UNIT_Z).z(), -camera.turn(Vec3.UNIT_Z).y()));
        double aside = Math.min(KEY_MOST_ASIDE_DEGREES, KEY_ASIDE_DEGREES + elevation);
        toKeyInWorld =
                Camera.lookingFrom(azimuth - aside, KEY_ELEVATION_DEGREES).rotate(Vec3.UNIT_Z);
        toKey = camera.turn(toKeyInWorld);
        halfway = toKey.plus(Vec3.UNIT_Z).normalized();
        up = camera.turn(Vec3.UNIT_Z);
    }

    Vec3 toKeyInWorld() {
        return toKeyInWorld;
    }

    /** The light that takes the surface's colour. Normals are in the camera's axes; the last two run from 0 to 1. */
    double diffuse(Vec3 normal, double keyLight, double skyLight) {
        double sky = BOUNCE + (1 - BOUNCE) * (1 + normal.dot(up)) / 2;
        return KEY * Math.max(0, normal.dot(toKey)) * keyLight
                + (SKY * sky + FILL * Math.max(0, normal.dot(toFill))) * skyLight;
    }

    /** The white light that the surface and its film mirror. */
    double gloss(Vec3 normal, Finish finish, double keyLight, double skyLight) {
        double lobes = lobe(normal, finish.roughness())
                + (finish.clearcoat() > 0 ? finish.clearcoat() * lobe(normal, FILM_ROUGHNESS) : 0);
        double grazing = 1 - Math.max(0, normal.z());
        double fresnel = REFLECTANCE + (1 - REFLECTANCE) * grazing * grazing * grazing * grazing;
        double polish = Math.max(finish.clearcoat(), 1 - finish.roughness());
        return HIGHLIGHT * KEY * REFLECTANCE * lobes * Math.max(0, normal.dot(toKey)) * keyLight
                + SKY * fresnel * polish * skyLight / 2;
    }

    /** The GGX distribution of facets, scaled so that a matte surface gives a quarter. */
    private double lobe(Vec3 normal, double roughness) {
        double alpha = Math.max(SMOOTHEST, roughness) * Math.max(SMOOTHEST, roughness);
        double cosine = Math.max(0, normal.dot(halfway));
        double spread = cosine * cosine * (alpha * alpha - 1) + 1;
        return alpha * alpha / (4 * spread * spread);
    }
}
