package dev.scree.usd.layer.text;

import dev.scree.usd.layer.Marker;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.Texts;
import dev.scree.usd.layer.TypedValues;
import dev.scree.usd.layer.Unregistered;
import dev.scree.usd.layer.UsdIdentifiers;
import dev.scree.usd.layer.UsdValues;
import dev.scree.usd.layer.ValueType;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Prints typed values and dictionaries. */
final class ValuePrinter {
    private final TextOutput out;
    private final StringBuilder text;

    ValuePrinter(TextOutput out) {
        this.out = out;
        this.text = out.text;
    }

    void value(Object original) {
        Object value = TypedValues.widen(original);
        if (original instanceof Boolean flag) {
            text.append(flag);
        } else if (value instanceof Numeric numeric) {
            numeric(numeric);
        } else if (value instanceof Texts texts) {
            texts(texts);
        } else if (value instanceof Map<?, ?>) {
            dictionary(UsdValues.dictionary(value));
        } else if (value instanceof Unregistered unregistered) {
            text.append(unregistered.text());
        } else if (value instanceof Marker marker && marker != Marker.UNREAD) {
            text.append(marker == Marker.BLOCKED ? "None" : "AnimationBlock");
        } else {
            throw TypedValues.unwritable(value);
        }
    }

    private void dictionary(Map<String, Object> entries) {
        out.block('{', '}', () -> new TreeMap<>(entries).forEach((key, value) -> {
            out.line().append(TypedValues.typeName(value)).append(' ');
            (UsdIdentifiers.isIdentifier(key) ? text.append(key) : Escapes.quote(text, key)).append(" = ");
            value(value);
        }));
    }

    private void texts(Texts texts) {
        Consumer<String> quote = texts.type() == ValueType.ASSET
                ? path -> Escapes.quoteAsset(text, path)
                : item -> Escapes.quote(text, item);
        if (texts.isArray()) {
            out.list(texts.items(), quote);
        } else {
            quote.accept(texts.items().get(0));
        }
    }

    private void numeric(Numeric value) {
        ValueType type = value.type();
        Object components = value.components();
        text.append(value.isArray() ? "[" : "");
        for (int i = 0; i < value.size(); i++) {
            if (i > 0) {
                text.append(',').append(' ');
            }
            element(type, components, i * type.width());
            out.flushIfFull();
        }
        text.append(value.isArray() ? "]" : "");
    }

    private void element(ValueType type, Object components, int at) {
        int rows = type.matrixRows();
        if (type.width() == 1) {
            component(type, components, at);
        } else if (rows == 0) {
            tuple(type, components, at, type.width());
        } else {
            for (int row = 0; row < rows; row++) {
                text.append(row == 0 ? "(" : ", ");
                tuple(type, components, at + row * rows, rows);
            }
            text.append(')');
        }
    }

    private void tuple(ValueType type, Object components, int at, int length) {
        for (int i = 0; i < length; i++) {
            text.append(i == 0 ? "(" : ", ");
            component(type, components, at + i);
        }
        text.append(')');
    }

    private void component(ValueType type, Object components, int at) {
        switch (type.scalar()) {
            case HALF, FLOAT -> Decimals.append(text, ((float[]) components)[at], true);
            case DOUBLE -> Decimals.append(text, ((double[]) components)[at], false);
            case UINT, INT64 -> text.append(((long[]) components)[at]);
            case UINT64 -> text.append(Long.toUnsignedString(((long[]) components)[at]));
            default -> text.append(((int[]) components)[at]);
        }
    }
}
