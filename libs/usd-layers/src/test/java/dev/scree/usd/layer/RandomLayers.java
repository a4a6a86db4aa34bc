package dev.scree.usd.layer;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded layers that use every kind of spec and value, and that OpenUSD accepts. */
final class RandomLayers {
    private static final List<String> TEXTS = List.of(
            "",
            "plain",
            "a \"quote\" and 'one'",
            "back\\slash\\",
            "line\nbreak\ttab\1",
            "é 砂 \uD83E\uDEA8",
            "# /* ) ] }",
            "\"\"\"");
    private static final List<String> ASSETS =
            List.of("./a.usda", "with space/é.usdc", "at@sign.usd", "three@@@ats.usd", "p.usdz[in/side.usdc]");
    private static final double[] ODD_NUMBERS = {
        Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 1e-30, 1e30, 0.1, 1e-5, 123456789
    };
    private static final int[] SIZES = {0, 1, 3, 15, 16, 17, 120};

    // OpenUSD prints a path expression in a dictionary without quotes, and cannot read that back itself.
    private static final List<ValueType> DICTIONARY_TYPES =
            List.copyOf(EnumSet.complementOf(EnumSet.of(ValueType.PATH_EXPRESSION)));

    private final Random random;
    private int names;

    private RandomLayers(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    static Layer layer(long seed, int rootPrims) {
        RandomLayers source = new RandomLayers(seed);
        Layer layer = new Layer();
        source.layerMetadata(layer.root());
        for (int i = 0; i < rootPrims; i++) {
            layer.root().add(source.prim(2));
        }
        return layer;
    }

    private void layerMetadata(PrimSpec root) {
        root.with(Fields.METERS_PER_UNIT, random.nextDouble()).with(Fields.UP_AXIS, new Token("Z"));
        maybe(root, Fields.COMMENT, () -> "a comment " + pick(TEXTS));
        maybe(root, Fields.CUSTOM_LAYER_DATA, () -> dictionary(2));
        maybe(
                root,
                Fields.SUB_LAYERS,
                () -> List.of(new SubLayer(pick(ASSETS), offset()), new SubLayer("b.usda", offset())));
        maybe(
                root,
                Fields.LAYER_RELOCATES,
                () -> List.of(new Relocate(primPath(), primPath()), new Relocate(primPath(), UsdPath.EMPTY)));
        maybe(root, Fields.PRIM_ORDER, () -> Texts.tokens(name(), name()));
    }

    private PrimSpec prim(int depth) {
        return fill(new PrimSpec(name(), pick(List.of(Specifier.values())), pick(List.of("", "Xform", "Mesh"))), depth);
    }

    private PrimSpec fill(PrimSpec prim, int depth) {
        primMetadata(prim);
        for (int i = random.nextInt(5); i > 0; i--) {
            prim.add(random.nextInt(5) == 0 ? relationship() : attribute());
        }
        for (int i = depth == 0 ? 0 : random.nextInt(3); i > 0; i--) {
            prim.add(prim(depth - 1));
        }
        if (depth > 0 && random.nextBoolean()) {
            Map<String, PrimSpec> variants = prim.editVariantSet(name());
            for (String name : List.of("1-a|b", name())) {
                variants.put(name, fill(new PrimSpec(name, Specifier.OVER, ""), depth - 1));
            }
        }
        return prim;
    }

    private void primMetadata(PrimSpec prim) {
        maybe(prim, Fields.ACTIVE, random::nextBoolean);
        maybe(prim, Fields.DOCUMENTATION, () -> "doc " + pick(TEXTS));
        maybe(prim, Fields.CUSTOM_DATA, () -> dictionary(1));
        maybe(prim, Fields.API_SCHEMAS, () -> listOp(ListOp.ItemType.TOKEN, this::name));
        maybe(prim, Fields.VARIANT_SET_NAMES, () -> listOp(ListOp.ItemType.STRING, this::name)
                .with(ListOp.Edit.PREPEND, List.of(name())));
        maybe(prim, Fields.VARIANT_SELECTION, () -> Map.of(name(), name()));
        maybe(prim, Fields.INHERITS, () -> listOp(ListOp.ItemType.PATH, this::primPath));
        maybe(
                prim,
                Fields.REFERENCES,
                () -> listOp(
                        ListOp.ItemType.REFERENCE,
                        () -> new Reference(
                                random.nextBoolean() ? "" : pick(ASSETS),
                                primPath(),
                                offset(),
                                random.nextBoolean() ? Map.of() : Map.of("n", 1))));
        maybe(
                prim,
                Fields.PAYLOAD,
                () -> listOp(
                        ListOp.ItemType.PAYLOAD,
                        () -> new Reference(name() + ".usd", UsdPath.EMPTY, offset(), Map.of())));
        maybe(prim, Fields.PROPERTY_ORDER, () -> Texts.tokens(name(), name()));
        maybe(prim, "inactiveIds", () -> listOp(ListOp.ItemType.INT64, random::nextLong));
        maybe(prim, "studioNote", () -> new Unregistered("[1, 2]"));
    }

    private PropertySpec relationship() {
        PropertySpec relationship = new PropertySpec("rel:" + name(), "", random.nextBoolean(), true);
        return relationship.with(
                Fields.TARGETS,
                listOp(
                        ListOp.ItemType.PATH,
                        () -> random.nextBoolean() ? primPath() : primPath().property("a:b")));
    }

    private PropertySpec attribute() {
        ValueType type = pick(List.of(ValueType.values()));
        boolean isArray = random.nextBoolean();
        PropertySpec attribute = new PropertySpec(
                name(), type.usdName() + (isArray ? "[]" : ""), random.nextBoolean(), random.nextBoolean());
        if (random.nextInt(6) > 0) {
            attribute.setField(
                    Fields.DEFAULT,
                    random.nextInt(10) > 0
                            ? value(type, isArray)
                            : pick(List.of(Marker.BLOCKED, Marker.ANIMATION_BLOCKED)));
        }
        maybe(
                attribute,
                Fields.TIME_SAMPLES,
                () -> new TimeSamples(
                        List.of(-1.5, random.nextDouble()), List.of(value(type, isArray), Marker.BLOCKED)));
        maybe(
                attribute,
                Fields.CONNECTIONS,
                () -> listOp(ListOp.ItemType.PATH, () -> primPath().property("outputs:x")));
        maybe(attribute, Fields.INTERPOLATION, () -> new Token("vertex"));
        maybe(attribute, Fields.PERMISSION, () -> new Token("private"));
        return attribute;
    }

    private Map<String, Object> dictionary(int depth) {
        Map<String, Object> entries = new TreeMap<>();
        for (int i = random.nextInt(3); i >= 0; i--) {
            entries.put(
                    name() + pick(TEXTS),
                    depth > 0 && random.nextInt(3) == 0
                            ? dictionary(depth - 1)
                            : value(pick(DICTIONARY_TYPES), random.nextBoolean()));
        }
        return entries;
    }

    private Object value(ValueType type, boolean isArray) {
        int size = isArray ? SIZES[random.nextInt(SIZES.length)] : 1;
        if (type.scalar() == ValueType.Scalar.TEXT) {
            List<String> choices = type == ValueType.ASSET
                    ? ASSETS
                    : type == ValueType.PATH_EXPRESSION ? List.of("/World//Rock*") : TEXTS;
            return isArray
                    ? new Texts(
                            type,
                            true,
                            Stream.generate(() -> pick(choices)).limit(size).toList())
                    : TypedValues.text(type, pick(choices));
        }
        // Each style takes another of the crate format's short cuts when OpenUSD writes it.
        // It prints time codes with six digits, so they get only short numbers.
        int style = random.nextInt(type == ValueType.TIMECODE ? 2 : 4);
        Object components = TypedValues.newComponents(type, size * type.width());
        for (int i = 0; i < size * type.width(); i++) {
            boolean offDiagonal = type.matrixRows() > 0 && i % type.width() % (type.matrixRows() + 1) != 0;
            if (components instanceof long[] longs) {
                longs[i] = whole(type, style);
            } else {
                TypedValues.setComponent(components, i, style == 0 && offDiagonal ? 0 : component(type, style));
            }
        }
        return isArray ? Numeric.of(type, true, components) : TypedValues.scalar(type, components);
    }

    private double component(ValueType type, int style) {
        return switch (type.scalar()) {
            case BOOL -> random.nextInt(2);
            case UCHAR -> random.nextInt(256);
            case INT -> (int) whole(type, style);
            case HALF -> Halves.toFloat(Halves.toBits((float) real(style)));
            default -> real(style);
        };
    }

    private long whole(ValueType type, int style) {
        long value = style == 0 ? random.nextInt(100) : random.nextLong() >> random.nextInt(Long.SIZE);
        return type == ValueType.UINT ? Integer.toUnsignedLong((int) value) : value;
    }

    private double real(int style) {
        return switch (style) {
            case 0 -> random.nextInt(200) - 100;
            case 1 -> 0.25 + random.nextInt(3);
            case 2 -> random.nextDouble() * 2 - 1;
            default -> ODD_NUMBERS[random.nextInt(ODD_NUMBERS.length)];
        };
    }

    private <T> ListOp<T> listOp(ListOp.ItemType type, Supplier<T> item) {
        ListOp<T> edits = ListOp.of(type, ListOp.Edit.EXPLICIT, List.of());
        for (int i = random.nextInt(4); i > 0; i--) {
            edits = edits.with(
                    pick(List.of(ListOp.Edit.values())),
                    Stream.generate(item).limit(1 + random.nextInt(2)).toList());
        }
        return edits;
    }

    private LayerOffset offset() {
        return random.nextBoolean() ? LayerOffset.IDENTITY : new LayerOffset(random.nextInt(9), 0.5);
    }

    private UsdPath primPath() {
        return UsdPath.ROOT.child(name()).child(name());
    }

    private String name() {
        return pick(List.of("a", "_B", "größe")) + names++;
    }

    private void maybe(Spec spec, String field, Supplier<Object> value) {
        if (random.nextInt(4) == 0) {
            spec.setField(field, value.get());
        }
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
