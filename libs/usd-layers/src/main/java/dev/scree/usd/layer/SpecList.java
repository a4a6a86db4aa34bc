package dev.scree.usd.layer;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Specs in authored order, found by name. Only long lists pay for an index. */
final class SpecList<T extends Spec> extends AbstractList<T> implements RandomAccess {
    private static final int LONGEST_SCAN = 16;

    private final List<T> specs = new ArrayList<>(4);
    private @Nullable Map<String, T> index;

    @Nullable
    T named(String name) {
        if (index != null) {
            return index.get(name);
        }
        for (int i = 0; i < specs.size(); i++) {
            if (specs.get(i).name().equals(name)) {
                return specs.get(i);
            }
        }
        return null;
    }

    void append(T spec) {
        if (named(spec.name()) != null) {
            throw new IllegalArgumentException("the name " + spec.name() + " is taken");
        }
        specs.add(spec);
        if (index != null) {
            index.put(spec.name(), spec);
        } else if (specs.size() > LONGEST_SCAN) {
            index = new HashMap<>();
            for (T each : specs) {
                index.put(each.name(), each);
            }
        }
    }

    @Override
    public T get(int position) {
        return specs.get(position);
    }

    @Override
    public int size() {
        return specs.size();
    }
}
