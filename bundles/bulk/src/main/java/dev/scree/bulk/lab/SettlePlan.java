package dev.scree.bulk.lab;

import dev.scree.api.InputException;
import dev.scree.api.bulk.Form;
import dev.scree.api.bulk.SettleRequest;
import dev.scree.bulk.pour.GrainUnits;
import dev.scree.files.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The rig for a request, which is refused here if its grains do not fit it or are too many. */
final class SettlePlan {
    /** Frozen grains cost memory and loading time, but no steps. */
    private static final int ALL_PER_LOOSE = 5;

    /** In grain sizes: the largest patch that a heightfield is baked from. */
    private static final double PATCH_SIDE = 32;

    private static final double PATCH_DEPTH = 4;

    private final SettleRequest request;
    private final GrainUnits units;
    private final PourRig rig;

    SettlePlan(SettleRequest request, GrainUnits units) {
        this.request = request;
        this.units = units;
        rig = rigOf(request.form());
        if (rig instanceof FillRig fill) {
            requireAtLeast(
                    "narrow",
                    Math.min(fill.lengthM(), fill.widthM()),
                    request.form() instanceof Form.Bed ? 2 * FillRig.NARROWEST : FillRig.NARROWEST);
            requireAtLeast("shallow", fill.depthM(), FillRig.SHALLOWEST);
            request.looseDepthM().ifPresent(depth -> requireAtLeast("shallow for a loose layer", depth, 1));
        }
        if (request.heightfield() && request.form() instanceof Form.Bed bed) {
            Heightfield.cellM(bed, request.cellM(), units);
        } else {
            requireFewEnough();
        }
    }

    PourRig rig() {
        return rig;
    }

    /** About how many grains can move in the end. */
    long looseGrains() {
        if (request.heightfield()) {
            return 0;
        }
        return rig instanceof FillRig fill
                ? Math.round(rig.grains() * Math.min(1, request.looseDepthM().orElse(fill.depthM()) / fill.depthM()))
                : rig.grains();
    }

    private PourRig rigOf(Form form) {
        if (form instanceof Form.Bed bed) {
            double sideM = PATCH_SIDE * units.sizeM();
            return request.heightfield()
                    ? new FillRig(
                            units,
                            Math.min(bed.lengthM(), sideM),
                            Math.min(bed.widthM(), sideM),
                            Math.min(bed.depthM(), PATCH_DEPTH * units.sizeM()),
                            false)
                    : new FillRig(units, bed.lengthM(), bed.widthM(), bed.depthM(), false);
        }
        if (form instanceof Form.Tray tray) {
            return new FillRig(units, tray.lengthM(), tray.widthM(), tray.depthM(), false);
        }
        if (form instanceof Form.Cylinder cylinder) {
            return new FillRig(units, cylinder.diameterM(), cylinder.diameterM(), cylinder.depthM(), true);
        }
        return new HeapRig(units, ((Form.Heap) form).grains());
    }

    private void requireAtLeast(String fault, double lengthM, double sizes) {
        double leastM = sizes * units.sizeM();
        if (lengthM < leastM) {
            throw new InputException(Numbers.brief(lengthM) + " m is too " + fault + ": grains of "
                    + request.mix().name() + " are " + Numbers.brief(units.sizeM()) + " m across. Use at least "
                    + Numbers.brief(1.005 * leastM) + " m.");
        }
    }

    private void requireFewEnough() {
        long limit = request.looseLimit();
        boolean tooManyInAll = rig.grains() > ALL_PER_LOOSE * limit;
        if (!tooManyInAll && looseGrains() <= limit) {
            return;
        }
        List<String> ways = new ArrayList<>();
        if (rig instanceof FillRig fill) {
            double looseM = 0.99 * fill.depthM() * limit / rig.grains();
            if (!tooManyInAll && looseM >= 1.01 * units.sizeM()) {
                ways.add("freeze the lower layers with --loose-depth " + Numbers.brief(looseM));
            }
            ways.add(
                    request.form() instanceof Form.Bed
                            ? "bake the surface with --heightfield"
                            : "bake a --bed with --heightfield");
        }
        ways.add(rig instanceof HeapRig ? "lower --grains" : "make it smaller");
        long needed = Math.max(looseGrains(), rig.grains() / ALL_PER_LOOSE + 1);
        throw new InputException("this takes about " + count(rig.grains()) + " grains"
                + (looseGrains() < rig.grains() ? ", " + count(looseGrains()) + " of them loose" : "")
                + ", and the limit is " + count(limit) + " loose grains or " + count(ALL_PER_LOOSE * limit)
                + " in all. To make it cheaper, "
                + String.join(", or ", ways) + "."
                + (needed <= SettleRequest.MAX_LOOSE_LIMIT
                        ? " To run it anyway, give --limit " + needed
                                + "; --hull-points 16 or --spheres then save time."
                        : ""));
    }

    private static String count(long grains) {
        return String.format(Locale.ROOT, "%,d", grains);
    }
}
