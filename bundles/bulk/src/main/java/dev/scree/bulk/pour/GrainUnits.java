package dev.scree.bulk.pour;

/**
 * The natural units of a pour.
 *
 * @param sizeM the diameter of a sphere of the grains' mean volume
 */
public record GrainUnits(double sizeM) {
    public static final double GRAVITY_MPS2 = 9.81;

    /** The time in which a grain falls half its size. */
    public double seconds() {
        return Math.sqrt(sizeM / GRAVITY_MPS2);
    }

    /** One size in that time. */
    public double speedMps() {
        return sizeM / seconds();
    }

    public double volumeM3() {
        return Math.PI / 6 * sizeM * sizeM * sizeM;
    }

    public static GrainUnits ofVolume(double meanVolumeM3) {
        return new GrainUnits(StrictMath.cbrt(6 / Math.PI * meanVolumeM3));
    }
}
