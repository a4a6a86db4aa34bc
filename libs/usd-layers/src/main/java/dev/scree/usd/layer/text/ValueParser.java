package dev.scree.usd.layer.text;

import dev.scree.usd.layer.Marker;
import dev.scree.usd.layer.Texts;
import dev.scree.usd.layer.TimeSamples;
import dev.scree.usd.layer.TypedValues;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Parses typed values, dictionaries and time samples. */
final class ValueParser {
    private final Scanner in;

    ValueParser(Scanner in) {
        this.in = in;
    }

    /** A type's name, with {@code []} for an array. */
    String typeName() {
        String name = in.word("a type");
        if (!in.take('[')) {
            return name;
        }
        in.expect(']');
        return (name + "[]").intern();
    }

    /** A value of an unknown type is passed over. */
    Object value(String typeName) {
        if (in.takeWord("None")) {
            return Marker.BLOCKED;
        }
        if (in.takeWord("AnimationBlock")) {
            return Marker.ANIMATION_BLOCKED;
        }
        ValueType type = ValueType.named(typeName);
        if (type == null || in.takeWord("edit")) {
            skipValue();
            return Marker.UNREAD;
        }
        boolean isArray = typeName.endsWith("]");
        if (type.scalar() != ValueType.Scalar.TEXT) {
            return isArray ? NumberParser.array(in, type) : NumberParser.scalar(in, type);
        }
        return isArray ? new Texts(type, true, bracketed(() -> text(type))) : TypedValues.text(type, text(type));
    }

    Map<String, Object> dictionary() {
        Map<String, Object> entries = new TreeMap<>();
        in.enter();
        for (in.expect('{'); !in.take('}'); in.endStatement('}')) {
            String typeName = typeName();
            String key = in.atString() ? in.string() : in.word("a key");
            in.expect('=');
            entries.put(key, typeName.equals("dictionary") ? dictionary() : value(typeName));
        }
        in.leave();
        return entries;
    }

    TimeSamples timeSamples(String typeName) {
        Map<Double, Object> samples = new TreeMap<>();
        for (in.expect('{'); !in.take('}'); in.endItem('}')) {
            double time = Decimals.read(in);
            in.expect(':');
            samples.put(time, value(typeName));
        }
        return new TimeSamples(List.copyOf(samples.keySet()), List.copyOf(samples.values()));
    }

    /** {@code None}, one item, or items in brackets. */
    <T> List<T> oneOrMany(Supplier<T> item) {
        if (in.takeWord("None")) {
            return List.of();
        }
        return in.peek() == '[' ? bracketed(item) : List.of(item.get());
    }

    <T> List<T> bracketed(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        for (in.expect('['); !in.take(']'); in.endItem(']')) {
            items.add(item.get());
        }
        return List.copyOf(items);
    }

    /** Passes over one value of any form. */
    void skipValue() {
        int opener = "([{".indexOf(in.peek());
        if (opener >= 0) {
            skipGroup(")]}".charAt(opener));
        } else if (in.atString()) {
            in.string();
        } else if (in.peek() == '@') {
            in.assetPath();
        } else if (in.peek() == '<') {
            in.path(UsdPath.ROOT);
        } else if (in.atWord()) {
            in.word("a value");
        } else {
            Decimals.read(in);
        }
    }

    private void skipGroup(char closer) {
        in.enter();
        in.moveTo(in.position() + 1);
        while (!in.take(closer)) {
            if (",;:=&".indexOf(in.peek()) >= 0) {
                in.moveTo(in.position() + 1);
            } else if (in.peek() == Scanner.END) {
                throw in.expected("'" + closer + "'");
            } else {
                skipValue();
            }
        }
        in.leave();
    }

    private String text(ValueType type) {
        if (type == ValueType.ASSET && !in.atString()) {
            return in.assetPath();
        }
        return in.atWordOnThisLine() ? in.word("a string") : in.string();
    }
}
