package dev.scree.bulk.command;

import dev.scree.api.InputException;
import dev.scree.api.bulk.Form;
import dev.scree.api.bulk.Mix;
import dev.scree.api.bulk.PourOptions;
import dev.scree.api.bulk.SettleRequest;
import dev.scree.cli.Ranges;
import dev.scree.files.CsvRow;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What {@code settle} pours into and what it keeps loose, as a mixin. Lengths are in m. */
final class FormArguments {
    private static final int USUAL_GRAINS = 1000;
    private static final int FEWEST_GRAINS = 20;
    private static final double SHORTEST_M = 1e-6;
    private static final double LONGEST_M = 1e4;
    private static final Pattern SIDES = Pattern.compile("([^xX×]+)(?:[xX×]([^xX×]+))?");

    @Option(names = "--heap", description = "A heap on a rough base (the default).")
    private boolean heap;

    @Option(names = "--grains", paramLabel = "N", description = "How many grains the heap has (default: 1000).")
    private @Nullable Integer grains;

    @Option(
            names = "--bed",
            paramLabel = "LxW",
            description = "A level bed without walls, of this length and width in m, as in 0.4x0.3.")
    private @Nullable String bed;

    @Option(names = "--tray", paramLabel = "LxW", description = "The same between four walls.")
    private @Nullable String tray;

    @Option(
            names = "--cylinder",
            paramLabel = "DIAMETER",
            description = "A filled cylinder of this inner diameter in m.")
    private @Nullable String cylinder;

    @Option(names = "--depth", paramLabel = "M", description = "How deep the bed, the tray or the cylinder is filled.")
    private @Nullable String depth;

    @Option(
            names = "--loose-depth",
            paramLabel = "M",
            description = "Freeze the grains that lie deeper than this under the surface.")
    private @Nullable String looseDepth;

    @Option(names = "--heightfield", description = "Bake the bed into one static mesh. Any size then costs the same.")
    private boolean heightfield;

    @Option(
            names = "--cell",
            paramLabel = "M",
            description = "The heightfield's resolution (default: a third of a grain, or 500,000 triangles).")
    private @Nullable String cell;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description =
                    "Refuse more loose grains than this, or five times as many in all (default: ${DEFAULT-VALUE}).")
    private int limit = SettleRequest.DEFAULT_LOOSE_LIMIT;

    /** Names the output folder. */
    String kind() {
        if (bed != null) {
            return heightfield ? "heightfield" : "bed";
        }
        return tray != null ? "tray" : cylinder != null ? "cylinder" : "heap";
    }

    SettleRequest request(Mix mix, PourOptions pour) {
        SettleRequest.Builder request = SettleRequest.builder(mix, form(), pour)
                .heightfield(heightfield)
                .looseLimit(Ranges.count("--limit", limit, 1, SettleRequest.MAX_LOOSE_LIMIT));
        refuseIf(heightfield && bed == null, "--heightfield needs a --bed.");
        refuseIf(
                cell != null && !heightfield,
                "--cell is the resolution of a --heightfield. Add that, or leave --cell out.");
        refuseIf(looseDepth != null && heightfield, "a --heightfield has no loose grains. Leave out --loose-depth.");
        if (looseDepth != null) {
            request.looseDepthM(length("--loose-depth", looseDepth));
        }
        if (cell != null) {
            request.cellM(length("--cell", cell));
        }
        return request.build();
    }

    private Form form() {
        long fills = Stream.of(bed, tray, cylinder).filter(Objects::nonNull).count();
        refuseIf(fills + (heap ? 1 : 0) > 1, "--heap, --bed, --tray and --cylinder each choose the form. Keep one.");
        if (fills == 0) {
            refuseIf(
                    depth != null || looseDepth != null,
                    "a heap has no depth. Add --bed, --tray or --cylinder, or size the heap with --grains.");
            return new Form.Heap(
                    grains == null ? USUAL_GRAINS : Ranges.count("--grains", grains, FEWEST_GRAINS, Integer.MAX_VALUE));
        }
        refuseIf(
                grains != null,
                "--grains sizes a heap. Here the count follows from the size and --depth, so leave it out.");
        if (depth == null) {
            throw new InputException("the depth is missing. Give it in m, as in --depth 0.05.");
        }
        double depthM = length("--depth", depth);
        if (cylinder != null) {
            return new Form.Cylinder(length("--cylinder", cylinder), depthM);
        }
        String option = bed != null ? "--bed" : "--tray";
        String text = bed != null ? bed : String.valueOf(tray);
        Matcher sides = SIDES.matcher(text);
        refuseIf(
                !sides.matches(),
                option + " cannot be \"" + text
                        + "\". Give a length and a width in m, as in 0.4x0.3, and the depth with --depth.");
        double lengthM = length(option, sides.group(1));
        double widthM = sides.group(2) == null ? lengthM : length(option, sides.group(2));
        return bed != null ? new Form.Bed(lengthM, widthM, depthM) : new Form.Tray(lengthM, widthM, depthM);
    }

    private static double length(String option, String text) {
        double lengthM = CsvRow.number(text.strip())
                .orElseThrow(() -> new InputException(
                        option + " cannot be \"" + text + "\". Give metres without a unit, as in 0.05."));
        return Ranges.number(option, lengthM, SHORTEST_M, LONGEST_M);
    }

    private static void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw new InputException(message);
        }
    }
}
