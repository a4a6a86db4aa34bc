package dev.scree.usd.layer;

/** Which names USD allows. */
public final class UsdIdentifiers {
    private UsdIdentifiers() {}

    /** Whether this can name a prim: a letter or underscore, then letters, digits and underscores, in any script. */
    public static boolean isIdentifier(String name) {
        return !name.isEmpty() && identifierEnd(name, 0) == name.length();
    }

    /** Whether this can name a property: identifiers joined by colons. */
    public static boolean isPropertyName(String name) {
        return !name.isEmpty() && propertyNameEnd(name, 0) == name.length();
    }

    /** Whether this can name a variant, which may also start with a digit or a dot and hold {@code |} and {@code -}. */
    public static boolean isVariantName(String name) {
        return !name.isEmpty()
                && name.codePoints()
                        .skip(name.startsWith(".") ? 1 : 0)
                        .allMatch(c -> isPart(c) || c == '|' || c == '-');
    }

    static int identifierEnd(String text, int start) {
        int at = start;
        while (at < text.length()) {
            int c = text.codePointAt(at);
            if (at == start ? c != '_' && !Character.isUnicodeIdentifierStart(c) : !isPart(c)) {
                break;
            }
            at += Character.charCount(c);
        }
        return at;
    }

    static int propertyNameEnd(String text, int start) {
        int end = identifierEnd(text, start);
        while (end > start && text.startsWith(":", end) && identifierEnd(text, end + 1) > end + 1) {
            end = identifierEnd(text, end + 1);
        }
        return end;
    }

    private static boolean isPart(int c) {
        return Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
    }
}
