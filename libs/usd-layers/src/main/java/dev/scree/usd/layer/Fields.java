package dev.scree.usd.layer;

/**
 * Names of fields, as the crate format spells them, with the Java type of each. A damaged file may hold any type in any
 * field; the typed accessors of the specs treat that as absent.
 */
public final class Fields {
    /** Layer: {@link Token}. */
    public static final String DEFAULT_PRIM = "defaultPrim";
    /** Layer: {@link Token}. */
    public static final String UP_AXIS = "upAxis";
    /** Layer: {@code Double}. */
    public static final String METERS_PER_UNIT = "metersPerUnit";
    /** Layer: {@code Double}. */
    public static final String KILOGRAMS_PER_UNIT = "kilogramsPerUnit";
    /** Layer: {@code Double}. */
    public static final String TIME_CODES_PER_SECOND = "timeCodesPerSecond";
    /** Layer: {@code Double}. */
    public static final String FRAMES_PER_SECOND = "framesPerSecond";
    /** Layer: dictionary. */
    public static final String CUSTOM_LAYER_DATA = "customLayerData";
    /** Layer: dictionary. */
    public static final String EXPRESSION_VARIABLES = "expressionVariables";
    /** Layer: {@code List<SubLayer>}, strongest first. */
    public static final String SUB_LAYERS = "subLayers";
    /** Layer: {@code List<Relocate>}. */
    public static final String LAYER_RELOCATES = "layerRelocates";
    /** Prim: {@code List<Relocate>}. */
    public static final String RELOCATES = "relocates";
    /** Prim: {@code Boolean}. */
    public static final String ACTIVE = "active";
    /** Prim: {@code Boolean}. */
    public static final String INSTANCEABLE = "instanceable";
    /** Prim: {@link Token}. */
    public static final String KIND = "kind";
    /** Prim: {@code ListOp<String>}. */
    public static final String API_SCHEMAS = "apiSchemas";
    /** Prim: {@code ListOp<Reference>}. */
    public static final String REFERENCES = "references";
    /** Prim: {@code ListOp<Reference>}. */
    public static final String PAYLOAD = "payload";
    /** Prim: {@code ListOp<UsdPath>}. */
    public static final String INHERITS = "inheritPaths";
    /** Prim: {@code ListOp<UsdPath>}. */
    public static final String SPECIALIZES = "specializes";
    /** Prim: {@code ListOp<String>}. */
    public static final String VARIANT_SET_NAMES = "variantSetNames";
    /** Prim: a dictionary of {@code String}s, from variant set to variant. */
    public static final String VARIANT_SELECTION = "variantSelection";
    /** Prim: dictionary. */
    public static final String CLIPS = "clips";
    /** Prim or layer: {@link Texts}, from {@code reorder nameChildren} or {@code reorder rootPrims}. */
    public static final String PRIM_ORDER = "primOrder";
    /** Prim: {@link Texts}, from {@code reorder properties}. */
    public static final String PROPERTY_ORDER = "propertyOrder";
    /** Attribute: any value. */
    public static final String DEFAULT = "default";
    /** Attribute: {@link TimeSamples}. */
    public static final String TIME_SAMPLES = "timeSamples";
    /** Attribute: {@link Marker#UNREAD}. */
    public static final String SPLINE = "spline";
    /** Attribute: {@code ListOp<UsdPath>}. */
    public static final String CONNECTIONS = "connectionPaths";
    /** Attribute: {@link Token}. */
    public static final String INTERPOLATION = "interpolation";
    /** Relationship: {@code ListOp<UsdPath>}. */
    public static final String TARGETS = "targetPaths";
    /** Relationship: {@link Token}. */
    public static final String BIND_MATERIAL_AS = "bindMaterialAs";
    /** Prim or property: dictionary. */
    public static final String CUSTOM_DATA = "customData";
    /** Prim or property: {@link Token}. */
    public static final String PERMISSION = "permission";
    /** Any spec: {@code String}, from {@code doc}. */
    public static final String DOCUMENTATION = "documentation";
    /** Any spec: {@code String}, from a bare string among the metadata. */
    public static final String COMMENT = "comment";

    private Fields() {}
}
