package dev.scree.usd.layer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The types that an attribute can hold. Roles such as {@code point3f} and {@code color3f} share one type. */
public enum ValueType {
    BOOL(1, "bool", Scalar.BOOL, 1),
    UCHAR(2, "uchar", Scalar.UCHAR, 1),
    INT(3, "int", Scalar.INT, 1),
    UINT(4, "uint", Scalar.UINT, 1),
    INT64(5, "int64", Scalar.INT64, 1),
    UINT64(6, "uint64", Scalar.UINT64, 1),
    HALF(7, "half", Scalar.HALF, 1),
    FLOAT(8, "float", Scalar.FLOAT, 1),
    DOUBLE(9, "double", Scalar.DOUBLE, 1),
    STRING(10, "string", Scalar.TEXT, 1),
    TOKEN(11, "token", Scalar.TEXT, 1),
    ASSET(12, "asset", Scalar.TEXT, 1),
    MATRIX2D(13, "matrix2d", Scalar.DOUBLE, 4),
    MATRIX3D(14, "matrix3d", Scalar.DOUBLE, 9),
    MATRIX4D(15, "matrix4d", Scalar.DOUBLE, 16),
    QUATD(16, "quatd", Scalar.DOUBLE, 4),
    QUATF(17, "quatf", Scalar.FLOAT, 4),
    QUATH(18, "quath", Scalar.HALF, 4),
    DOUBLE2(19, "double2", Scalar.DOUBLE, 2),
    FLOAT2(20, "float2", Scalar.FLOAT, 2),
    HALF2(21, "half2", Scalar.HALF, 2),
    INT2(22, "int2", Scalar.INT, 2),
    DOUBLE3(23, "double3", Scalar.DOUBLE, 3),
    FLOAT3(24, "float3", Scalar.FLOAT, 3),
    HALF3(25, "half3", Scalar.HALF, 3),
    INT3(26, "int3", Scalar.INT, 3),
    DOUBLE4(27, "double4", Scalar.DOUBLE, 4),
    FLOAT4(28, "float4", Scalar.FLOAT, 4),
    HALF4(29, "half4", Scalar.HALF, 4),
    INT4(30, "int4", Scalar.INT, 4),
    TIMECODE(56, "timecode", Scalar.DOUBLE, 1),
    PATH_EXPRESSION(57, "pathExpression", Scalar.TEXT, 1);

    private static final Map<String, ValueType> BY_NAME = names();

    private final int crateCode;
    private final String usdName;
    private final Scalar scalar;
    private final int width;

    ValueType(int crateCode, String usdName, Scalar scalar, int width) {
        this.crateCode = crateCode;
        this.usdName = usdName;
        this.scalar = scalar;
        this.width = width;
    }

    /** The kind of one component. */
    public enum Scalar {
        BOOL(1),
        UCHAR(1),
        INT(4),
        UINT(4),
        INT64(8),
        UINT64(8),
        HALF(2),
        FLOAT(4),
        DOUBLE(8),
        TEXT(4);

        private final int bytes;

        Scalar(int bytes) {
            this.bytes = bytes;
        }

        /** Its size in a crate file. */
        public int bytes() {
            return bytes;
        }
    }

    /** The type behind a name such as {@code point3f} or {@code int[]}, or null for an unknown one. */
    public static @Nullable ValueType named(String typeName) {
        return BY_NAME.get(typeName);
    }

    public int crateCode() {
        return crateCode;
    }

    public String usdName() {
        return usdName;
    }

    public Scalar scalar() {
        return scalar;
    }

    /** Components in one element: 3 for a float3, 16 for a matrix4d. */
    public int width() {
        return width;
    }

    public boolean isQuaternion() {
        return this == QUATD || this == QUATF || this == QUATH;
    }

    /** The rows of a matrix, and 0 for any other type. */
    public int matrixRows() {
        return switch (this) {
            case MATRIX2D -> 2;
            case MATRIX3D -> 3;
            case MATRIX4D -> 4;
            default -> 0;
        };
    }

    private static Map<String, ValueType> names() {
        Map<String, ValueType> names = new HashMap<>();
        for (ValueType type : values()) {
            names.put(type.usdName, type);
        }
        for (String precision : List.of("half", "float", "double")) {
            for (String role : List.of("point3", "normal3", "vector3", "color3", "color4", "texCoord2", "texCoord3")) {
                names.put(role + precision.charAt(0), names.get(precision + role.charAt(role.length() - 1)));
            }
        }
        names.put("frame4d", MATRIX4D);
        addLegacyNames(names);
        Map.copyOf(names).forEach((name, type) -> names.put(name + "[]", type));
        return names;
    }

    /** Names from before 2016, which OpenUSD still reads. */
    private static void addLegacyNames(Map<String, ValueType> names) {
        for (String scalar : List.of("int", "half", "float", "double")) {
            for (int width = 2; width <= 4; width++) {
                names.put("Vec" + width + scalar.charAt(0), names.get(scalar + width));
            }
        }
        for (String role : List.of("Point", "Normal", "Vector", "Color")) {
            names.put(role, DOUBLE3);
            names.put(role + "Float", FLOAT3);
        }
        names.putAll(Map.of(
                "Quath", QUATH, "Quatf", QUATF, "Quatd", QUATD, "PointIndex", INT, "EdgeIndex", INT, "FaceIndex", INT));
        names.putAll(Map.of(
                "Matrix2d",
                MATRIX2D,
                "Matrix3d",
                MATRIX3D,
                "Matrix4d",
                MATRIX4D,
                "Frame",
                MATRIX4D,
                "Transform",
                MATRIX4D));
    }
}
