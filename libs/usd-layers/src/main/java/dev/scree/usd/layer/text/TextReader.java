package dev.scree.usd.layer.text;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.LayerId;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.Marker;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.Texts;
import dev.scree.usd.layer.UsdIdentifiers;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.ValueType;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Predicate;

/** Parses a usda layer: its prims, variants and properties. */
public final class TextReader {
    private static final List<Specifier> SPECIFIERS = List.of(Specifier.values());
    private static final int FIRST_BYTE_OF_MARK = 0xEF;
    private static final int MARK_BYTES = 3;

    private final Scanner in;
    private final ValueParser values;
    private final MetadataParser metadata;

    private TextReader(Scanner in) {
        this.in = in;
        this.values = new ValueParser(in);
        this.metadata = new MetadataParser(in, values);
    }

    /** Large arrays keep {@code content} and are parsed from it when asked for. */
    public static Layer read(LayerId id, ByteBuffer content) {
        return new TextReader(new Scanner(id, content)).layer();
    }

    private Layer layer() {
        Layer layer = new Layer();
        // The header reads as a comment.
        in.moveTo(in.peek() == FIRST_BYTE_OF_MARK ? MARK_BYTES : 0);
        metadata.parse(layer.root(), UsdPath.ROOT);
        while (in.peek() != Scanner.END) {
            if (in.takeWord("reorder")) {
                if (!order(layer.root(), "rootPrims", Fields.PRIM_ORDER)) {
                    throw in.expected("rootPrims");
                }
                in.take(';');
            } else if (!child(layer.root(), UsdPath.ROOT)) {
                throw in.expected("def, over or class");
            }
        }
        return layer;
    }

    private boolean child(PrimSpec parent, UsdPath parentPath) {
        for (Specifier specifier : SPECIFIERS) {
            if (in.takeWord(Metadata.keyword(specifier))) {
                String typeName = in.atString() ? "" : primType();
                int start = in.position();
                String name = name("prim", UsdIdentifiers::isIdentifier);
                UsdPath path = parentPath.child(name);
                if (parent.child(name) != null) {
                    throw in.errorAt(start, "the prim " + path + " is declared twice");
                }
                parent.add(body(new PrimSpec(name, specifier, typeName), path));
                return true;
            }
        }
        return false;
    }

    private String primType() {
        String first = in.word("a prim's type or its name in quotes");
        if (in.peek() != '.') {
            return first;
        }
        StringJoiner dotted = new StringJoiner(".").add(first);
        while (in.take('.')) {
            dotted.add(in.word("a type"));
        }
        return dotted.toString();
    }

    /** @param path has no variant selections, since it only anchors relative paths */
    private PrimSpec body(PrimSpec prim, UsdPath path) {
        in.enter();
        metadata.parse(prim, path);
        in.expect('{');
        while (!in.take('}')) {
            if (in.takeWord("variantSet")) {
                variantSet(prim, path);
            } else if (!child(prim, path)) {
                statement(prim, path);
                in.endStatement('}');
            }
        }
        in.leave();
        return prim;
    }

    private void variantSet(PrimSpec prim, UsdPath path) {
        Map<String, PrimSpec> variants = prim.editVariantSet(name("variant set", UsdIdentifiers::isVariantName));
        in.expect('=');
        in.expect('{');
        while (!in.take('}')) {
            String name = name("variant", UsdIdentifiers::isVariantName);
            body(variants.computeIfAbsent(name, unused -> new PrimSpec(name, Specifier.OVER, "")), path);
        }
    }

    private String name(String kind, Predicate<String> isValid) {
        int start = in.position();
        String name = in.string();
        if (!isValid.test(name)) {
            throw in.errorAt(start, "\"" + name + "\" is not a valid name for a " + kind);
        }
        return name;
    }

    private boolean order(PrimSpec prim, String keyword, String field) {
        boolean found = in.takeWord(keyword);
        if (found) {
            in.expect('=');
            prim.setField(field, new Texts(ValueType.TOKEN, true, values.oneOrMany(in::string)));
        }
        return found;
    }

    private void statement(PrimSpec prim, UsdPath path) {
        if (!in.atWord()) {
            throw in.expected("a property, a prim or '}'");
        }
        ListOp.Edit edit = metadata.edit();
        if (edit == ListOp.Edit.REORDER
                && (order(prim, "nameChildren", Fields.PRIM_ORDER)
                        || order(prim, "properties", Fields.PROPERTY_ORDER))) {
            return;
        }
        boolean custom = in.takeWord("custom");
        boolean varying = in.takeWord("varying");
        boolean uniform = in.takeWord("uniform") || in.takeWord("config");
        if (in.takeWord("rel")) {
            relationship(declare(prim, "", custom, !varying), edit, path);
        } else {
            attribute(declare(prim, values.typeName(), custom, uniform), edit, path);
        }
    }

    /** A property may be named by several statements: one for its value, one for its time samples, and so on. */
    private PropertySpec declare(PrimSpec prim, String typeName, boolean custom, boolean uniform) {
        int start = in.position();
        String name = in.word("a property's name");
        PropertySpec property = prim.property(name);
        if (property == null) {
            if (!UsdIdentifiers.isPropertyName(name)) {
                throw in.errorAt(start, name + " is not a valid name for a property");
            }
            property = new PropertySpec(name, typeName, custom, uniform);
            prim.add(property);
        } else if (!property.typeName().equals(typeName)) {
            throw in.errorAt(start, "the property " + name + " is declared twice, with different types");
        }
        return property;
    }

    private void relationship(PropertySpec relationship, ListOp.Edit edit, UsdPath path) {
        if (in.take('.')) {
            // Older files give relationships a default or time samples, which mean nothing any more.
            in.word("default or timeSamples");
            in.expect('=');
            values.skipValue();
        } else if (in.peek() == '[') {
            values.skipValue();
        } else if (in.take('=')) {
            metadata.listEdit(relationship, Fields.TARGETS, ListOp.ItemType.PATH, edit, path);
        }
        metadata.parse(relationship, path);
    }

    private void attribute(PropertySpec attribute, ListOp.Edit edit, UsdPath path) {
        boolean dotted = in.take('.');
        if (dotted && in.takeWord("connect")) {
            in.expect('=');
            metadata.listEdit(attribute, Fields.CONNECTIONS, ListOp.ItemType.PATH, edit, path);
        } else if (edit != ListOp.Edit.EXPLICIT) {
            throw in.expected(".connect");
        } else if (dotted) {
            animation(attribute);
        } else {
            if (in.take('=')) {
                attribute.setField(Fields.DEFAULT, values.value(attribute.typeName()));
            }
            metadata.parse(attribute, path);
        }
    }

    private void animation(PropertySpec attribute) {
        if (in.takeWord(Fields.TIME_SAMPLES)) {
            in.expect('=');
            attribute.setField(Fields.TIME_SAMPLES, values.timeSamples(attribute.typeName()));
        } else if (in.takeWord(Fields.SPLINE)) {
            in.expect('=');
            values.skipValue();
            attribute.setField(Fields.SPLINE, Marker.UNREAD);
        } else {
            throw in.expected("connect, timeSamples or spline");
        }
    }
}
