package dev.scree.usd.layer.crate;

import dev.scree.usd.layer.Specifier;
import java.util.List;

/** The constants of the format. */
final class Crate {
    static final String MAGIC = "PXR-USDC";
    static final int VERSION_AT = 8;
    static final int TABLE_OF_CONTENTS_AT = 16;
    static final int HEADER_BYTES = 88;
    static final int SECTION_NAME_BYTES = 16;
    /** Ends each field set. */
    static final int END_OF_FIELDS = -1;
    /** Shorter arrays are never compressed. */
    static final int SHORTEST_COMPRESSED_ARRAY = 16;

    /** In the order of their codes. */
    static final List<Specifier> SPECIFIERS = List.of(Specifier.DEF, Specifier.OVER, Specifier.CLASS);

    /** The tables of a file, in the order in which they are written. */
    enum Section {
        TOKENS,
        STRINGS,
        FIELDS,
        FIELDSETS,
        PATHS,
        SPECS
    }

    /** The minor version that brought each feature; the major version is 0. */
    static final class Since {
        static final int COMPRESSED_TABLES = 4;
        static final int ARRAYS_WITHOUT_RANK = 5;
        static final int LONG_ARRAY_SIZES = 7;
        static final int PAYLOAD_LISTS = 8;
        static final int TIME_CODES = 9;
        static final int PATH_EXPRESSIONS = 10;
        static final int RELOCATES = 11;
        static final int ARRAY_EDITS = 14;

        private Since() {}
    }

    /** The kinds of spec that carry content. */
    static final class SpecType {
        static final int ATTRIBUTE = 1;
        static final int PRIM = 6;
        static final int ROOT = 7;
        static final int RELATIONSHIP = 8;
        static final int VARIANT = 10;
        static final int VARIANT_SET = 11;

        private SpecType() {}
    }

    /** Fields that the model holds as structure. */
    static final class Field {
        static final String SPECIFIER = "specifier";
        static final String TYPE_NAME = "typeName";
        static final String CUSTOM = "custom";
        static final String VARIABILITY = "variability";
        static final String PRIM_CHILDREN = "primChildren";
        static final String PROPERTIES = "properties";
        static final String VARIANT_SET_CHILDREN = "variantSetChildren";
        static final String VARIANT_CHILDREN = "variantChildren";
        static final String TARGET_CHILDREN = "targetChildren";
        static final String CONNECTION_CHILDREN = "connectionChildren";
        static final String SUB_LAYER_OFFSETS = "subLayerOffsets";

        private Field() {}
    }

    /** The codes in the path table that say what follows an entry; a positive one is the distance to its sibling. */
    static final class Jump {
        static final int ONLY_SIBLING = 0;
        static final int ONLY_CHILD = -1;
        static final int NEITHER = -2;

        private Jump() {}
    }

    private Crate() {}
}
