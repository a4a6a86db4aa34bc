package dev.scree.sweep.plan;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** SHA-256 of content, in hexadecimal. */
public final class Digest {
    private static final Set<String> NOT_CONTENT = Set.of("toBuilder", "toString", "hashCode");

    private final MessageDigest sha = sha256();

    private Digest() {}

    /**
     * Of texts, numbers, collections and the API's values. A value is opened through all its accessors, so a field that
     * it gains counts with no change here. The order of a map or a set does not count.
     */
    public static String of(Object... values) {
        Digest digest = new Digest();
        digest.add(List.of(values));
        return digest.hex();
    }

    /** Of the bytes, after which the stream is closed. */
    static String ofStream(InputStream stream) throws IOException {
        Digest digest = new Digest();
        try (InputStream digesting = new DigestInputStream(stream, digest.sha)) {
            digesting.transferTo(OutputStream.nullOutputStream());
        }
        return digest.hex();
    }

    private void add(@Nullable Object value) {
        if (value instanceof Double number) {
            // Java's releases print some numbers differently.
            text(Double.toHexString(number));
        } else if (value instanceof Enum<?> constant) {
            text(constant.name());
        } else if (value instanceof Optional<?> optional) {
            add(optional.stream().toList());
        } else if (value instanceof OptionalDouble optional) {
            add(optional.stream().boxed().toList());
        } else if (value instanceof Map<?, ?> map) {
            add(map.entrySet().stream()
                    .map(member -> of(member.getKey(), member.getValue()))
                    .sorted()
                    .toList());
        } else if (value instanceof Set<?> set) {
            add(set.stream().map(member -> of(member)).sorted().toList());
        } else if (value instanceof List<?> list) {
            text("[" + list.size());
            list.forEach(this::add);
        } else if (value != null && value.getClass().getPackageName().startsWith("dev.scree.api")) {
            addAccessors(value);
        } else {
            text(String.valueOf(value));
        }
    }

    private void addAccessors(Object value) {
        text(value.getClass().getName());
        Map<String, Method> accessors = new TreeMap<>();
        if (value instanceof Record) {
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                accessors.put(component.getName(), component.getAccessor());
            }
        } else {
            for (Method method : value.getClass().getMethods()) {
                if (method.getDeclaringClass() == value.getClass()
                        && method.getParameterCount() == 0
                        && !Modifier.isStatic(method.getModifiers())
                        && !NOT_CONTENT.contains(method.getName())) {
                    accessors.put(method.getName(), method);
                }
            }
        }
        try {
            for (Method accessor : accessors.values()) {
                add(accessor.invoke(value));
            }
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("an accessor of the API cannot be called", impossible);
        }
    }

    /** Its length goes first, so that no two lists of texts give the same bytes. */
    private void text(String text) {
        sha.update((text.length() + ":" + text).getBytes(StandardCharsets.UTF_8));
    }

    private String hex() {
        return HexFormat.of().formatHex(sha.digest());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
