package dev.scree.usd.layer.text;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Backslash escapes in strings, and the quoting of asset paths. */
final class Escapes {
    private static final String LETTERS = "abfnrtv";
    private static final String CONTROLS = "\7\b\f\n\r\t\13";
    private static final char DELETE = 0x7F;

    private Escapes() {}

    /** Escapes stand for bytes, so they are resolved before the text is read as UTF-8. */
    static String decode(byte[] escaped) {
        ByteArrayOutputStream plain = new ByteArrayOutputStream(escaped.length);
        ByteBuffer in = ByteBuffer.wrap(escaped);
        while (in.hasRemaining()) {
            int c = in.get();
            plain.write(c == '\\' && in.hasRemaining() ? escape(in) : c);
        }
        return plain.toString(StandardCharsets.UTF_8);
    }

    static StringBuilder quote(StringBuilder out, String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                out.append('\\').append(c);
            } else if (c >= ' ' && c != DELETE) {
                out.append(c);
            } else if (CONTROLS.indexOf(c) >= 0) {
                out.append('\\').append(LETTERS.charAt(CONTROLS.indexOf(c)));
            } else {
                out.append("\\x").append(HexFormat.of().toHexDigits((byte) c));
            }
        }
        return out.append('"');
    }

    static StringBuilder quoteAsset(StringBuilder out, String path) {
        if (path.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("an asset path cannot hold control characters");
        }
        String delimiter = path.contains("@") ? "@@@" : "@";
        return out.append(delimiter).append(path.replace("@@@", "\\@@@")).append(delimiter);
    }

    private static int escape(ByteBuffer in) {
        int c = in.get();
        if (c == 'x') {
            return digits(in, 16, 2, 0);
        }
        if (c >= '0' && c <= '7') {
            return digits(in, 8, 2, c - '0');
        }
        return LETTERS.indexOf(c) >= 0 ? CONTROLS.charAt(LETTERS.indexOf(c)) : c;
    }

    private static int digits(ByteBuffer in, int radix, int most, int start) {
        int value = start;
        for (int i = 0; i < most && in.hasRemaining() && Character.digit(in.get(in.position()), radix) >= 0; i++) {
            value = value * radix + Character.digit(in.get(), radix);
        }
        return value;
    }
}
