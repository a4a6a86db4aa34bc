package dev.scree.usd.layer.text;

import dev.scree.api.InputException;
import dev.scree.usd.layer.LayerId;
import dev.scree.usd.layer.Limits;
import dev.scree.usd.layer.UsdPath;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads the words, strings and punctuation of usda from its UTF-8 bytes. It always stands at the next token. */
final class Scanner {
    static final int END = -1;

    private static final int CACHED_WORDS = 1 << 12;
    private static final int LONGEST_CACHED_WORD = 64;
    private static final int LONGEST_EXCERPT = 30;
    private static final int FIRST_NON_ASCII = 0x80;

    private final LayerId id;
    private final ByteBuffer bytes;
    private final @Nullable String[] words;
    private int at;
    private int previousEnd;
    private boolean onNewLine;
    private int depth;

    Scanner(LayerId id, ByteBuffer bytes) {
        this(id, bytes, CACHED_WORDS);
    }

    private Scanner(LayerId id, ByteBuffer bytes, int cachedWords) {
        this.id = id;
        this.bytes = bytes;
        this.words = new String[cachedWords];
    }

    /** Another scanner on the same text, for reading one array later. */
    Scanner at(int position) {
        Scanner moved = new Scanner(id, bytes, 1);
        moved.at = position;
        return moved;
    }

    int position() {
        return at;
    }

    int peek() {
        return byteAt(at);
    }

    int byteAt(int position) {
        return position < bytes.limit() ? Byte.toUnsignedInt(bytes.get(position)) : END;
    }

    /** Ends the current token at a position, and skips the blanks and comments after it. */
    void moveTo(int position) {
        previousEnd = position;
        at = position;
        onNewLine = false;
        while (true) {
            int c = peek();
            if (c == ' ' || c == '\t') {
                at++;
            } else if (isLineEnd(c)) {
                at++;
                onNewLine = true;
            } else if (c == '#' || (c == '/' && byteAt(at + 1) == '/')) {
                at = lineEnd(at);
            } else if (c == '/' && byteAt(at + 1) == '*') {
                at = closing("*/", at + 2, true, "comment") + 2;
            } else {
                return;
            }
        }
    }

    boolean take(char punctuation) {
        boolean found = peek() == punctuation;
        if (found) {
            moveTo(at + 1);
        }
        return found;
    }

    void expect(char punctuation) {
        if (!take(punctuation)) {
            throw expected("'" + punctuation + "'");
        }
    }

    boolean takeWord(String word) {
        boolean found = startsWith(word, at) && !isWordPart(byteAt(at + word.length()));
        if (found) {
            moveTo(at + word.length());
        }
        return found;
    }

    /** Whether a name comes next on the same line. */
    boolean atWordOnThisLine() {
        return !onNewLine && atWord();
    }

    boolean atWord() {
        return isWordPart(peek()) && peek() != ':' && !isDigit(peek());
    }

    boolean atString() {
        return peek() == '"' || peek() == '\'';
    }

    /** A name, with its namespaces. */
    String word(String what) {
        if (!atWord()) {
            throw expected(what);
        }
        int end = at;
        while (isWordPart(byteAt(end))) {
            end++;
        }
        return token(at, end, end);
    }

    String string() {
        if (!atString()) {
            throw expected("a string in quotes");
        }
        String quote = peek() == '"' ? "\"" : "'";
        String delimiter = byteAt(at + 1) == peek() && byteAt(at + 2) == peek() ? quote.repeat(3) : quote;
        int start = at + delimiter.length();
        int end = start;
        boolean escaped = false;
        for (; !startsWith(delimiter, end); end++) {
            if (byteAt(end) == '\\') {
                escaped = true;
                end++;
            }
            if (byteAt(end) == END || (delimiter.length() == 1 && isLineEnd(byteAt(end)))) {
                throw error("a string has no closing quote");
            }
        }
        if (!escaped) {
            return token(start, end, end + delimiter.length());
        }
        moveTo(end + delimiter.length());
        return Escapes.decode(copy(start, end));
    }

    String assetPath() {
        if (peek() != '@') {
            throw expected("an asset path in @ signs");
        }
        if (!startsWith("@@@", at)) {
            int end = closing("@", at + 1, false, "asset path");
            return token(at + 1, end, end + 1);
        }
        int end = closing("@@@", at + 3, false, "asset path");
        while (byteAt(end - 1) == '\\') {
            end = closing("@@@", end + 3, false, "asset path");
        }
        for (int extra = 0; extra < 2 && byteAt(end + 3) == '@'; extra++) {
            end++;
        }
        return token(at + 3, end, end + 3).replace("\\@@@", "@@@");
    }

    /** A path in angle brackets; a relative one starts at the given prim. */
    UsdPath path(UsdPath anchor) {
        if (peek() != '<') {
            throw expected("a path in < and >");
        }
        int end = closing(">", at + 1, false, "path");
        UsdPath path;
        try {
            path = anchor.resolve(text(at + 1, end));
        } catch (IllegalArgumentException invalid) {
            throw error(String.valueOf(invalid.getMessage()));
        }
        if (!path.equals(path.withoutVariants())) {
            throw error("the path <" + path + "> holds a variant selection, which no arc or target may");
        }
        moveTo(end + 1);
        return path;
    }

    /** After an item of a list: takes the comma, unless the list ends here. */
    void endItem(char closer) {
        if (!take(',') && peek() != closer) {
            throw expected("',' or '" + closer + "'");
        }
    }

    /** After a statement: takes the semicolon, unless the line or the block ends here. */
    void endStatement(char closer) {
        if (!take(';') && !onNewLine && peek() != closer) {
            throw expected("a new line, ';' or '" + closer + "'");
        }
    }

    /** Counts one more level of nesting, until {@link #leave}. */
    void enter() {
        if (++depth > Limits.MAX_DEPTH) {
            throw id.error(
                    line(at),
                    "it is nested deeper than the limit of " + Limits.MAX_DEPTH + " levels",
                    "Flatten the hierarchy");
        }
    }

    void leave() {
        depth--;
    }

    /** The text from a position to the end of the last token. */
    String textSince(int start) {
        return new String(copy(start, previousEnd), StandardCharsets.UTF_8);
    }

    InputException expected(String what) {
        int end = at + 1;
        while (end < at + LONGEST_EXCERPT && isWordPart(peek()) && isWordPart(byteAt(end))) {
            end++;
        }
        return errorAt(
                peek() == END ? previousEnd : at,
                "expected " + what + " but found "
                        + (peek() == END ? "the end of the file" : "'" + text(at, end) + "'"));
    }

    InputException error(String cause) {
        return errorAt(at, cause);
    }

    InputException errorAt(int position, String cause) {
        return id.error(line(position), cause, "Correct the line, or export the file again");
    }

    /** Names repeat all through a file, so recent ones are shared instead of built again. */
    String text(int start, int end) {
        if (end - start > LONGEST_CACHED_WORD) {
            return new String(copy(start, end), StandardCharsets.UTF_8);
        }
        int hash = 0;
        for (int i = start; i < end; i++) {
            hash = 31 * hash + bytes.get(i);
        }
        int slot = hash & (words.length - 1);
        String word = words[slot];
        if (word == null || word.hashCode() != hash || word.length() != end - start || !startsWith(word, start)) {
            word = new String(copy(start, end), StandardCharsets.UTF_8);
            words[slot] = word;
        }
        return word;
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private String token(int start, int end, int next) {
        String text = text(start, end);
        moveTo(next);
        return text;
    }

    private boolean startsWith(String ascii, int position) {
        for (int i = 0; i < ascii.length(); i++) {
            if (byteAt(position + i) != ascii.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private int closing(String delimiter, int from, boolean multiline, String what) {
        int end = from;
        for (; !startsWith(delimiter, end); end++) {
            if (byteAt(end) == END || (!multiline && isLineEnd(byteAt(end)))) {
                throw error("the " + what + " has no closing " + delimiter);
            }
        }
        return end;
    }

    private int lineEnd(int from) {
        int end = from;
        while (byteAt(end) != END && !isLineEnd(byteAt(end))) {
            end++;
        }
        return end;
    }

    private String line(int position) {
        int line = 1;
        for (int i = 0; i < position; i++) {
            line += byteAt(i) == '\n' || (byteAt(i) == '\r' && byteAt(i + 1) != '\n') ? 1 : 0;
        }
        return "line " + line;
    }

    private byte[] copy(int start, int end) {
        byte[] copy = new byte[end - start];
        bytes.get(start, copy);
        return copy;
    }

    private static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r';
    }

    private static boolean isWordPart(int c) {
        return (c >= 'a' && c <= 'z')
                || (c >= 'A' && c <= 'Z')
                || isDigit(c)
                || c == '_'
                || c == ':'
                || c >= FIRST_NON_ASCII;
    }
}
