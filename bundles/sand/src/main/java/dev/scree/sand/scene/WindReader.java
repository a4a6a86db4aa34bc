package dev.scree.sand.scene;

import dev.scree.api.math.Vec3;
import dev.scree.files.JsonValue;
import dev.scree.particles.PeriodicBox;
import dev.scree.sand.scene.Section.Dial;
import dev.scree.sand.wind.Air;
import dev.scree.sand.wind.Breeze;
import dev.scree.sand.wind.Gusts;
import dev.scree.sand.wind.PolynomialWind;
import dev.scree.sand.wind.Region;
import dev.scree.sand.wind.SandSurface;
import dev.scree.sand.wind.Up;
import dev.scree.sand.wind.Vortex;
import dev.scree.sand.wind.Wind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reads winds. A wind's keys tell its kind.
 *
 * @param extent the box of the scene, or the one around its grains
 * @param diameter of a typical grain
 */
record WindReader(Up up, Region extent, PeriodicBox box, double diameter) {
    private static final double FASTEST_WIND = 300;
    private static final int MOST_COEFFICIENTS = 16;
    /** The roughness length of a bed of sand, in grain diameters. */
    private static final double BED_ROUGHNESS = 1.0 / 30;

    private static final Dial RADIUS =
            new Dial("radius", 1e-4, 1e4, "The radius of the vortex's core in m, at half its height.");
    private static final Dial MAGNITUDE = new Dial(
            "magnitude",
            -FASTEST_WIND,
            FASTEST_WIND,
            "The air's highest circling speed in m/s. Below 0, it turns clockwise.");
    private static final Dial INFLOW = new Dial(
            "inflow",
            0,
            5,
            "The air's speed towards the axis, over its circling speed. With too little, grains are flung out.");
    private static final Dial UPDRAFT =
            new Dial("updraft", 0, 5, "The air's upward speed at the foot of the axis, over the magnitude.");
    private static final Dial GUSTS = new Dial("gusts", 0, 1, "The speed of eddies, over the wind's.");
    private static final Dial VELOCITY =
            new Dial("velocity", -FASTEST_WIND, FASTEST_WIND, "The air's velocity in m/s.");
    private static final Dial AIR_DENSITY = new Dial("density", 0, 100, "The air's density in kg/m3.");
    private static final Dial VISCOSITY = new Dial("viscosity", 1e-7, 1e-2, "The air's viscosity in Pa s.");

    private static final List<String> CORNERS = List.of("top_left", "bottom_right", "min", "max");
    private static final List<String> VORTEX_KEYS =
            List.of("radius", "magnitude", "center", "inflow", "updraft", "gusts");
    private static final List<String> BREEZE_KEYS = List.of("velocity", "height", "roughness", "ground", "gusts");
    private static final List<String> POLYNOMIAL_KEYS =
            List.of("xcoefficients", "ycoefficients", "zcoefficients", "num_coefficients");

    Air air(Section section, List<Section> winds) {
        section.json().allowOnly("density", "viscosity", "calm");
        return new Air(
                section.dial(AIR_DENSITY, 1.2),
                section.dial(VISCOSITY, 1.8e-5),
                winds.stream().map(this::wind).toList(),
                box);
    }

    private Wind wind(Section section) {
        allow(
                section,
                Stream.of(VORTEX_KEYS, BREEZE_KEYS, POLYNOMIAL_KEYS)
                        .flatMap(List::stream)
                        .distinct()
                        .toList());
        if (section.has("radius") || section.has("magnitude") || section.has("center")) {
            return vortex(section);
        }
        return POLYNOMIAL_KEYS.stream().anyMatch(section::has) ? polynomial(section) : breeze(section);
    }

    private Wind vortex(Section section) {
        allow(section, VORTEX_KEYS);
        Region region = section.region();
        if (region.size().get(up.axis()) == 0) {
            throw section.json().refusal("its box has no height", "Move its corners apart");
        }
        JsonValue center = section.json().get("center");
        double[] level = center.items().stream()
                .mapToDouble(part -> part.number(-Section.FARTHEST, Section.FARTHEST))
                .toArray();
        if (level.length != 2) {
            throw center.refusal("it has " + level.length + " numbers", "Write the 2 level coordinates of the axis");
        }
        double radius = section.dial(RADIUS);
        return new Vortex(
                region,
                up,
                up.point(level[0], level[1], 0),
                radius,
                section.dial(MAGNITUDE),
                section.dial(INFLOW, 0.6),
                section.dial(UPDRAFT, 0.5),
                new Gusts(section.dial(GUSTS, 0.4), radius / 2));
    }

    private Wind breeze(Section section) {
        allow(section, BREEZE_KEYS);
        Vec3 velocity = section.vectorDial(VELOCITY, section.vector("velocity", FASTEST_WIND));
        Breeze.Layer layer = null;
        if (section.has("height") || section.has("roughness") || section.has("ground")) {
            double level = section.number(
                    "ground", -Section.FARTHEST, Section.FARTHEST, extent.min().get(up.axis()));
            layer = new Breeze.Layer(
                    new SandSurface(extent, up, box, level, diameter),
                    section.length("height"),
                    section.has("roughness") ? section.length("roughness") : BED_ROUGHNESS * diameter);
        }
        return new Breeze(
                regionOf(section),
                velocity,
                new Gusts(section.dial(GUSTS, 0), extent.size().length() / 8),
                layer);
    }

    private Wind polynomial(Section section) {
        allow(section, POLYNOMIAL_KEYS);
        int count = section.json().get("num_coefficients").count(0, MOST_COEFFICIENTS);
        List<List<Double>> axes = POLYNOMIAL_KEYS.subList(0, 3).stream()
                .map(key -> coefficients(section, key, count))
                .toList();
        return new PolynomialWind(regionOf(section), axes, extent);
    }

    private static List<Double> coefficients(Section section, String key, int count) {
        JsonValue list = section.json().get(key);
        List<JsonValue> items = list.items();
        if (items.size() < count) {
            throw list.refusal(
                    "it has " + items.size() + " numbers, but num_coefficients is " + count, "Make them agree");
        }
        List<Double> terms = new ArrayList<>();
        for (int power = 0; power < count; power++) {
            Dial term = new Dial(
                    key + "." + power,
                    -1e6,
                    1e6,
                    "The acceleration in m/s2 for each unit of the coordinate to the power " + power + ".");
            terms.add(section.dial(term, items.get(power).number(term.minimum(), term.maximum())));
        }
        return terms;
    }

    private static Region regionOf(Section section) {
        return section.hasRegion() ? section.region() : Region.EVERYWHERE;
    }

    private static void allow(Section section, List<String> keys) {
        section.json().allowOnly(Stream.concat(keys.stream(), CORNERS.stream()).toArray(String[]::new));
    }
}
