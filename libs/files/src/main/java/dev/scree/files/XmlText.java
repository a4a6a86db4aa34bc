package dev.scree.files;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Users' text within XML that is put together as a string. */
public final class XmlText {
    /** What XML 1.0 cannot hold even when escaped, and the other control characters. */
    private static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private XmlText() {}

    /** For the inside of double quotes. */
    public static String attribute(String text) {
        return writable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** A whole comment, a line for each sentence. Hyphens in a row are parted, since they would end it. */
    public static String comment(List<String> sentences) {
        return sentences.stream()
                .map(sentence -> "  " + writable(sentence).replaceAll("-(?=-)", "- ") + "\n")
                .collect(Collectors.joining("", "<!--\n", "-->\n"));
    }

    private static String writable(String text) {
        return UNWRITABLE.matcher(text).replaceAll(" ");
    }
}
