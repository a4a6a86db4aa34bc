package dev.scree.shapes.pack;

import dev.scree.api.grain.Aspect;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.SieveCurve;
import dev.scree.api.grain.SizeLaw;
import dev.scree.files.Numbers;
import dev.scree.shapes.draw.Quantiles;
import dev.scree.shapes.draw.Streams;
import dev.scree.shapes.mesh.Prototype;
import java.util.Arrays;
import java.util.List;

/** Draws each grain's nominal diameter. */
final class GrainDiameters {
    private GrainDiameters() {}

    /** {@code shapes} has each grain's prototype. What the user should know goes to {@code pack}. */
    static double[] diametersM(GrainRequest request, List<Prototype> shapes, GrainPack.Builder pack) {
        SizeLaw law = request.preset().size();
        boolean fixed = request.fixed().contains(Aspect.SIZE);
        Streams streams = new Streams(request.seed());
        request.preset().sizeNote().ifPresent(pack::note);
        double[] diameters = new double[shapes.size()];
        if (law instanceof SizeLaw.LogNormal normal) {
            double[] shares = streams.stratified("size", 0, diameters.length);
            double sigma = fixed ? 0 : normal.sigmaPhi();
            Arrays.setAll(diameters, i -> normal.medianM() * StrictMath.pow(2, sigma * Quantiles.normal(shares[i])));
        } else if (law instanceof SizeLaw.Width width) {
            Arrays.setAll(diameters, i -> width.widthM() / shapes.get(i).axes().y());
            if (fixed) {
                pack.note(request.preset().name()
                        + " is sized by its width, which never varies. To fix its length too, fix the aspect shape.");
            }
        } else if (law instanceof SieveCurve curve && fixed) {
            Arrays.setAll(diameters, i -> curve.openingM(0.5) / shapes.get(i).sieveSize());
            pack.note("Size is fixed, so every grain has the sieve curve's median size.");
        } else if (law instanceof SieveCurve curve) {
            int[] order = Streams.shuffled(streams.of("size", 0), diameters.length);
            SieveFit fit = new SieveFit(
                    curve,
                    Arrays.stream(order)
                            .mapToDouble(
                                    grain -> StrictMath.pow(shapes.get(grain).sieveSize(), -3))
                            .toArray());
            for (int rank = 0; rank < order.length; rank++) {
                diameters[order[rank]] =
                        fit.sieveSizeM(rank) / shapes.get(order[rank]).sieveSize();
            }
            report(curve, fit, diameters.length, pack);
        }
        return diameters;
    }

    private static void report(SieveCurve curve, SieveFit fit, int grains, GrainPack.Builder pack) {
        double error = fit.error();
        pack.description("sieveErrorPoints", 100 * error).description("sieveGrainsNeeded", fit.grainsNeeded());
        if (error > SieveFit.TOLERANCE) {
            double needed = fit.grainsNeeded();
            pack.note("Too few grains for this sieve curve: " + grains + " miss it by " + Numbers.brief(100 * error)
                    + " points. It takes about " + Numbers.brief(needed) + " grains to be within "
                    + Numbers.brief(100 * SieveFit.TOLERANCE) + " points. "
                    + (needed <= GrainRequest.MAX_GRAINS
                            ? "Raise --copies."
                            : "That is more than a pack holds: leave out the finest sieves."));
        }
        SieveCurve.Sieve finest = curve.sieves().get(0);
        if (finest.passing() > 0) {
            pack.note(
                    Numbers.brief(100 * finest.passing()) + " % passes the finest sieve, and is taken to reach down to "
                            + Numbers.brief(1e3 * curve.openingM(0)) + " mm.");
        }
        SieveCurve.Sieve coarsest = curve.sieves().get(curve.sieves().size() - 1);
        if (coarsest.passing() < 1) {
            pack.note(Numbers.brief(100 - 100 * coarsest.passing())
                    + " % stays on the coarsest sieve, and is taken to reach up to "
                    + Numbers.brief(1e3 * curve.openingM(1)) + " mm.");
        }
    }
}
