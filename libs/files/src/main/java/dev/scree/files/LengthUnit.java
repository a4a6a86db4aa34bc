package dev.scree.files;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The units of length that people write in tables, in the spellings of several languages. */
@SuppressWarnings("ImmutableEnumChecker") // A Pattern does not change.
public enum LengthUnit {
    NANOMETRE(1e9, "nm|nanomet\\p{L}*|нм", "纳米"),
    MICROMETRE(1e6, "[µμu]m|[µμ]|mi[ck]ro(?:n|m[eè]t)\\p{L}*|micras?|мкм|микро\\p{L}*", "微米|㎛|マイクロメートル"),
    MILLIMETRE(1e3, "mm|mill?[ií]m[eè]t\\p{L}*|мм|миллиметр\\p{L}*", "毫米|㎜|ミリ"),
    CENTIMETRE(1e2, "cm|[cz]ent[ií]m[eè]t\\p{L}*|см", "厘米|㎝"),
    INCH(
            1 / 0.0254,
            "inch(?:es)?|in(?=\\.| *[)\\]）]|$)|zoll|pouces?|pulg\\p{L}*|pol(?:egada|lic)\\p{L}*|дюйм\\p{L}*",
            "英寸|″|(?<=[(\\[\\d]|^)(?:\"|'')(?=[)\\]]|$)"),
    METRE(1, "[mм](?= *[)\\]）]|$)|met(?:er|re)s?", "(?<![毫微厘纳])米");

    private final double perMetre;
    private final Pattern spelling;

    /** @param signs found anywhere, where {@code words} must stand apart from Latin and Cyrillic letters */
    LengthUnit(double perMetre, String words, String signs) {
        this.perMetre = perMetre;
        spelling = Pattern.compile("(?<![a-zа-яµμ?\uFFFD])(?:" + words + ")(?![a-zа-я])|" + signs);
    }

    public double toMetres(double length) {
        return length / perMetre;
    }

    /** Those that a text names. */
    public static Set<LengthUnit> namedIn(String text) {
        String lower = text.toLowerCase(Locale.ROOT).strip();
        return Stream.of(values())
                .filter(unit -> unit.spelling.matcher(lower).find())
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(LengthUnit.class)));
    }

    /** The unit, if the text is nothing else. */
    public static Optional<LengthUnit> of(String text) {
        String lower =
                text.toLowerCase(Locale.ROOT).replaceAll("[()\\[\\]（）.]", "").strip();
        return Stream.of(values())
                .filter(unit -> unit.spelling.matcher(lower).matches())
                .findFirst();
    }
}
