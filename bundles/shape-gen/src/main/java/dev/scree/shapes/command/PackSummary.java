package dev.scree.shapes.command;

import dev.scree.cli.Console;
import dev.scree.files.Numbers;
import dev.scree.files.TextTable;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints what people want from a generated pack's manifest. */
record PackSummary(Map<String, Object> manifest) {
    private static final double MM_PER_M = 1000;

    void print(Path asset, PrintWriter out) {
        out.println(at("preset") + ": " + at("grains") + " grains of " + at("shapes") + " shapes, "
                + Numbers.brief(number("totalMassKg")) + " kg, seed " + at("seed"));
        TextTable table = new TextTable();
        table.add("Diameter by count", grading("diameter", "byCount"));
        table.add("Sieve size by mass", grading("sieveSize", "byMass"));
        if (manifest.containsKey("sieveErrorPoints")) {
            table.add("Sieve curve", "met within " + Numbers.brief(number("sieveErrorPoints")) + " points");
        }
        table.add("At real scale", at("riskClass").toString().replace('_', ' '));
        table.add("", at("advice").toString());
        table.add(
                "Settings",
                "contact offset " + millimetres("contactOffsetM") + ", margin " + millimetres("collisionMarginM")
                        + ", step " + Numbers.brief(number("timeStepS")) + " s, unit scale "
                        + Numbers.brief(number("unitScale")) + ", in PyBullet " + Numbers.brief(number("urdfScale")));
        table.print(out, "  ");
        out.println("Wrote " + Console.printable(asset.toString())
                + ", with instances.csv, prototypes.csv and manifest.json");
        if (at("files") instanceof Map<?, ?> files && files.get("deformable") instanceof String layer) {
            out.println("Wrote " + Console.printable(asset.resolveSibling(layer).toString())
                    + ", which makes the grains deformable");
        }
    }

    private String grading(String size, String weight) {
        return Stream.of("d10", "d50", "d90")
                .map(name -> name + " " + millimetres(size, weight, name + "M"))
                .collect(Collectors.joining(", "));
    }

    private String millimetres(String... keys) {
        return Numbers.brief(MM_PER_M * number(keys)) + " mm";
    }

    private double number(String... keys) {
        return ((Number) at(keys)).doubleValue();
    }

    private Object at(String... keys) {
        Object value = manifest;
        for (String key : keys) {
            value = Objects.requireNonNull(((Map<?, ?>) value).get(key), key);
        }
        return value;
    }
}
