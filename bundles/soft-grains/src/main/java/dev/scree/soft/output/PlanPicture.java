package dev.scree.soft.output;

import dev.scree.api.math.Vec3;
import dev.scree.api.soft.Packing;
import dev.scree.geometry.Bounds;
import dev.scree.raster.Picture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Draws a packing in 2D: pale bodies, their edges and their nodes. */
final class PlanPicture {
    private static final int BORDER = 12;
    private static final double PALE = 0.3;
    private static final double EDGE_PIXELS = 1.5;

    private final Picture inside;
    private final double scale;

    private PlanPicture(Vec3 corner, int pixels) {
        scale = (pixels - 2 * BORDER) / Math.max(corner.x(), corner.y());
        inside = new Picture(
                (int) Math.max(1, Math.round(scale * corner.x())), (int) Math.max(1, Math.round(scale * corner.y())));
    }

    static Picture of(Packing packing, int pixels) {
        Vec3 corner = packing.box().cornerM();
        PlanPicture plan = new PlanPicture(corner, pixels);
        int repeats = packing.box().periodic() ? 1 : 0;
        for (ShownBody body : ShownBody.all(packing)) {
            for (int across = -repeats; across <= repeats; across++) {
                for (int up = -repeats; up <= repeats; up++) {
                    plan.draw(body, new Vec3(across * corner.x(), up * corner.y(), 0));
                }
            }
        }
        int wide = plan.inside.width();
        int high = plan.inside.height();
        int frame = packing.box().periodic() ? 1 : BORDER / 2;
        Picture picture = new Picture(wide + 2 * BORDER, high + 2 * BORDER);
        picture.fill(BORDER - frame, BORDER - frame, wide + 2 * frame, high + 2 * frame, Picture.FAINT_INK, 1);
        picture.paste(plan.inside, BORDER, BORDER);
        return picture;
    }

    private void draw(ShownBody body, Vec3 shift) {
        List<Vec3> pixels = body.points().stream()
                .map(shift::plus)
                .map(point -> new Vec3(scale * point.x(), inside.height() - scale * point.y(), 0))
                .toList();
        Bounds bounds = Bounds.of(pixels.stream());
        double reach = scale * body.radii().max().orElseThrow();
        if (bounds.max().x() < -reach
                || bounds.max().y() < -reach
                || bounds.min().x() > inside.width() + reach
                || bounds.min().y() > inside.height() + reach) {
            return;
        }
        for (int row = (int) Math.max(0, bounds.min().y());
                row < Math.min(inside.height(), bounds.max().y());
                row++) {
            fillRow(row, pixels, body);
        }
        List<Integer> edges = body.body().mesh().edges();
        for (int end = 0; end < edges.size(); end += 2) {
            stroke(pixels.get(edges.get(end)), pixels.get(edges.get(end + 1)), EDGE_PIXELS, body.color());
        }
        for (int node = 0; node < pixels.size(); node++) {
            stroke(pixels.get(node), pixels.get(node), 2 * scale * body.radius(node), body.color());
        }
    }

    /** Fills between the places where the outline crosses the row. */
    private void fillRow(int row, List<Vec3> pixels, ShownBody body) {
        List<Integer> segments = body.body().mesh().elements();
        List<Integer> crossings = new ArrayList<>();
        double y = row + 0.5;
        for (int end = 0; end < segments.size(); end += 2) {
            Vec3 a = pixels.get(segments.get(end));
            Vec3 b = pixels.get(segments.get(end + 1));
            if ((a.y() < y) != (b.y() < y)) {
                crossings.add((int) Math.round(a.x() + (b.x() - a.x()) * (y - a.y()) / (b.y() - a.y())));
            }
        }
        Collections.sort(crossings);
        for (int index = 0; index < crossings.size(); index += 2) {
            inside.fill(
                    crossings.get(index), row, crossings.get(index + 1) - crossings.get(index), 1, body.color(), PALE);
        }
    }

    private void stroke(Vec3 from, Vec3 to, double thickness, int color) {
        inside.line(thickness, color, from.x(), from.y(), to.x(), to.y());
    }
}
