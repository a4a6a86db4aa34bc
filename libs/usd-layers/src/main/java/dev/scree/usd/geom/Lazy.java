package dev.scree.usd.geom;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out when first asked for. For use by one thread. */
final class Lazy<T> {
    private final Supplier<T> supplier;
    private @Nullable T value;

    Lazy(Supplier<T> supplier) {
        this.supplier = supplier;
    }

    T get() {
        if (value == null) {
            value = supplier.get();
        }
        return value;
    }

    boolean isKnown() {
        return value != null;
    }
}
