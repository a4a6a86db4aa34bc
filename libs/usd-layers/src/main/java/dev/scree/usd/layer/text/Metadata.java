package dev.scree.usd.layer.text;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.Specifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The metadata that core USD and its own schemas declare, and how usda spells it. */
final class Metadata {
    /** Fields that usda knows by another name. */
    static final Map<String, String> KEYWORDS = Map.of(
            Fields.DOCUMENTATION,
            "doc",
            Fields.INHERITS,
            "inherits",
            Fields.VARIANT_SET_NAMES,
            "variantSets",
            Fields.VARIANT_SELECTION,
            "variants",
            Fields.LAYER_RELOCATES,
            Fields.RELOCATES);
    /** Fields whose value is a token without quotes. */
    static final Set<String> BARE_WORDS = Set.of(Fields.PERMISSION, "displayUnit", "symmetryFunction");
    /** Fields whose value is written <code>{"from": "to"}</code>. */
    static final Set<String> SUBSTITUTIONS = Set.of("prefixSubstitutions", "suffixSubstitutions");
    /** Fields that have statements of their own, and may not stand among the metadata. */
    static final Set<String> STATEMENTS = Set.of(
            Fields.DEFAULT,
            Fields.TIME_SAMPLES,
            Fields.SPLINE,
            Fields.CONNECTIONS,
            Fields.TARGETS,
            Fields.PRIM_ORDER,
            Fields.PROPERTY_ORDER);

    static final Map<String, ListOp.ItemType> LISTS = Map.of(
            Fields.API_SCHEMAS,
            ListOp.ItemType.TOKEN,
            Fields.REFERENCES,
            ListOp.ItemType.REFERENCE,
            Fields.PAYLOAD,
            ListOp.ItemType.PAYLOAD,
            Fields.INHERITS,
            ListOp.ItemType.PATH,
            Fields.SPECIALIZES,
            ListOp.ItemType.PATH,
            Fields.VARIANT_SET_NAMES,
            ListOp.ItemType.STRING,
            "clipSets",
            ListOp.ItemType.STRING,
            "inactiveIds",
            ListOp.ItemType.INT64);

    private static final String FIELDS_BY_TYPE =
            """
        bool active hasOwnedSubLayers hidden instanceable noLoadHint
        int elementSize framePrecision unauthoredValuesIndex
        int64 arraySizeConstraint
        float weight
        double endFrame endTimeCode framesPerSecond kilogramsPerUnit metersPerUnit startFrame startTimeCode
        double timeCodesPerSecond
        string comment displayGroup displayName documentation owner prefix renderSettingsPrimPath sessionOwner
        string suffix symmetricPeer
        string[] displayGroupOrder
        token bindMaterialAs colorManagementSystem colorSpace connectability constraintTargetIdentifier defaultPrim
        token faceIndexPrimvar faceOffsetPrimvar interpolation kind outputName renderType upAxis uvPrimvar
        token[] allowedTokens
        asset colorConfiguration
        asset[] payloadAssetDependencies
        dictionary assetInfo clips customData customLayerData expressionVariables fallbackPrimTypes limits
        dictionary sdrMetadata symmetryArguments uiHints variantSelection
        """;
    private static final Map<String, String> TYPES = new HashMap<>();

    static {
        FIELDS_BY_TYPE.lines().map(line -> List.of(line.split(" ", -1))).forEach(words -> words.subList(1, words.size())
                .forEach(field -> TYPES.put(field, words.get(0))));
    }

    private Metadata() {}

    /** The name of a field's type, or null if it has a syntax of its own or is not declared. */
    static @Nullable String typeOf(String field) {
        return TYPES.get(field);
    }

    static String fieldOf(String keyword, boolean onLayer) {
        return switch (keyword) {
            case "doc" -> Fields.DOCUMENTATION;
            case "inherits" -> Fields.INHERITS;
            case "variantSets" -> Fields.VARIANT_SET_NAMES;
            case "variants" -> Fields.VARIANT_SELECTION;
            case Fields.RELOCATES -> onLayer ? Fields.LAYER_RELOCATES : Fields.RELOCATES;
            default -> keyword;
        };
    }

    /** The word that starts an edit; an explicit list has none. */
    static String keyword(ListOp.Edit edit) {
        return switch (edit) {
            case EXPLICIT -> "";
            case DELETE -> "delete";
            case ADD -> "add";
            case PREPEND -> "prepend";
            case APPEND -> "append";
            case REORDER -> "reorder";
        };
    }

    static String keyword(Specifier specifier) {
        return switch (specifier) {
            case DEF -> "def";
            case OVER -> "over";
            case CLASS -> "class";
        };
    }
}
