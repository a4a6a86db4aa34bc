package dev.scree.usd.layer.crate;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Spec;
import dev.scree.usd.layer.SubLayer;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.ValueType;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Writes a layer as a crate file: values go out as they are met, and the tables follow. */
public final class CrateWriter {
    private final CrateOutput output;
    private final NameTables names = new NameTables();
    private final ValueWriter values;
    // Runs of (name, the two halves of the representation).
    private final RunTable fields = new RunTable();
    private final RunTable fieldSets = new RunTable();
    private final IndexList fieldKey = new IndexList();
    private final IndexList openFields = new IndexList();
    private final IndexList specPaths = new IndexList();
    private final IndexList specFields = new IndexList();
    private final IndexList specTypes = new IndexList();

    private CrateWriter(CrateOutput output) {
        this.output = output;
        this.values = new ValueWriter(output, names);
    }

    /** Creates the file, which must not exist. */
    public static void write(Layer layer, Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(
                file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.READ)) {
            new CrateWriter(new CrateOutput(channel)).layer(layer);
        }
    }

    private void layer(Layer layer) {
        output.append(new Bytes().bytes(new byte[Crate.HEADER_BYTES], Crate.HEADER_BYTES));

        prim(layer.root(), names.path(UsdPath.ROOT), Crate.SpecType.ROOT);
        Bytes contents = new Bytes().int64(Crate.Section.values().length);
        for (Crate.Section section : Crate.Section.values()) {
            Bytes table = table(section);
            padded(contents, section.name(), Crate.SECTION_NAME_BYTES)
                    .int64(output.append(table))
                    .int64(table.size());
        }
        Bytes header = padded(new Bytes(), Crate.MAGIC, Crate.VERSION_AT).int64((long) values.version() << Byte.SIZE);
        output.finish(header.int64(output.append(contents)));
    }

    /** Children come first, so that generated ones are made only once. */
    private void prim(PrimSpec prim, int path, int type) {
        List<String> childNames = new ArrayList<>();
        for (PrimSpec child : prim.children()) {
            childNames.add(child.name());
            prim(child, names.child(path, child.name()), Crate.SpecType.PRIM);
        }
        if (type == Crate.SpecType.PRIM) {
            field(Crate.Field.SPECIFIER, Rep.inlined(Rep.SPECIFIER, Crate.SPECIFIERS.indexOf(prim.specifier())));
        }
        typeName(prim.typeName());
        nameList(Crate.Field.PRIM_CHILDREN, childNames);
        nameList(Crate.Field.PROPERTIES, namesOf(prim.properties()));
        nameList(Crate.Field.VARIANT_SET_CHILDREN, prim.variantSets().keySet());
        ownFields(prim);
        endSpec(path, type);
        prim.properties().forEach(property -> property(property, names.property(path, property.name())));
        prim.variantSets().forEach((set, variants) -> {
            nameList(Crate.Field.VARIANT_CHILDREN, variants.keySet());
            endSpec(names.variant(path, set, ""), Crate.SpecType.VARIANT_SET);
            variants.forEach((name, variant) -> prim(variant, names.variant(path, set, name), Crate.SpecType.VARIANT));
        });
    }

    private void property(PropertySpec property, int path) {
        typeName(property.typeName());
        if (property.isCustom()) {
            field(Crate.Field.CUSTOM, Rep.inlined(ValueType.BOOL.crateCode(), 1));
        }
        if (property.isUniform()) {
            field(Crate.Field.VARIABILITY, Rep.inlined(Rep.VARIABILITY, 1));
        }
        ownFields(property);
        endSpec(path, property.isRelationship() ? Crate.SpecType.RELATIONSHIP : Crate.SpecType.ATTRIBUTE);
    }

    private void ownFields(Spec spec) {
        spec.forEachField((name, value) -> {
            if (name.equals(Fields.SUB_LAYERS) && value instanceof List<?> items) {
                List<SubLayer> subLayers =
                        items.stream().map(SubLayer.class::cast).toList();
                field(name, values.subLayerPaths(subLayers));
                field(Crate.Field.SUB_LAYER_OFFSETS, values.subLayerOffsets(subLayers));
            } else {
                field(name, values.write(name, value));
            }
        });
    }

    private void typeName(String typeName) {
        if (!typeName.isEmpty()) {
            field(Crate.Field.TYPE_NAME, Rep.inlined(ValueType.TOKEN.crateCode(), names.token(typeName)));
        }
    }

    private void nameList(String field, Collection<String> list) {
        if (!list.isEmpty()) {
            field(field, values.tokenVector(list));
        }
    }

    private void field(String name, long rep) {
        openFields.add(fields.intern(fieldKey.clear().add(names.token(name)).addLong(rep)));
    }

    private void endSpec(int path, int type) {
        specPaths.add(path);
        specFields.add(fieldSets.start(fieldSets.intern(openFields.add(Crate.END_OF_FIELDS))));
        specTypes.add(type);
        openFields.clear();
    }

    private Bytes table(Crate.Section section) {
        Bytes out = new Bytes();
        switch (section) {
            case TOKENS -> names.writeTokens(out);
            case STRINGS -> names.writeStrings(out);
            case FIELDS -> writeFields(out);
            case FIELDSETS ->
                IntegerCoding.writeTable(
                        fieldSets.pool().toArray(), out.int64(fieldSets.pool().size()));
            case PATHS -> names.writePaths(out);
            case SPECS -> {
                out.int64(specPaths.size());
                List.of(specPaths, specFields, specTypes)
                        .forEach(column -> IntegerCoding.writeTable(column.toArray(), out));
            }
        }
        return out;
    }

    private void writeFields(Bytes out) {
        int[] fieldNames = new int[fields.size()];
        Bytes reps = new Bytes();
        for (int i = 0; i < fieldNames.length; i++) {
            fieldNames[i] = fields.pool().get(fields.start(i));
            reps.int64(fields.pool().getLong(fields.start(i) + 1));
        }
        IntegerCoding.writeTable(fieldNames, out.int64(fieldNames.length));
        Lz4Blocks.write(reps.array(), reps.size(), out);
    }

    private static List<String> namesOf(List<? extends Spec> specs) {
        List<String> names = new ArrayList<>(specs.size());
        specs.forEach(spec -> names.add(spec.name()));
        return names;
    }

    private static Bytes padded(Bytes out, String text, int length) {
        return out.bytes(Arrays.copyOf(text.getBytes(StandardCharsets.US_ASCII), length), length);
    }
}
