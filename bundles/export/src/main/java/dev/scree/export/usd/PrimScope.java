package dev.scree.export.usd;

import dev.scree.usd.author.Overrides;
import dev.scree.usd.author.Specs;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.UsdIdentifiers;
import dev.scree.usd.layer.UsdPath;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;

/** A prim that is being written, which gives its children names that USD allows and that differ. */
record PrimScope(PrimSpec spec, UsdPath path, Set<String> taken) {
    /** The name is the last part of a path. */
    PrimScope add(String wanted, String type) {
        return add(wanted, name -> new PrimSpec(name, Specifier.DEF, type));
    }

    PrimScope add(String wanted, Function<String, PrimSpec> make) {
        String plain = wanted.substring(wanted.lastIndexOf('/') + 1).replaceAll("\\W", "_");
        String stem = UsdIdentifiers.isIdentifier(plain) ? plain : "_" + plain;
        String name = stem;
        for (int number = 2; !taken.add(name); number = Math.max(number + 1, taken.size())) {
            name = stem + "_" + number;
        }
        PrimSpec child = make.apply(name);
        spec.add(child);
        return new PrimScope(child, path.child(name), new HashSet<>());
    }

    PrimScope apply(String schema) {
        new Overrides.Target(spec, null).apply(schema);
        return this;
    }

    PrimScope set(PropertySpec property) {
        spec.add(property);
        return this;
    }

    PrimScope set(String name, double value) {
        return set(Specs.number(name, value));
    }

    /** Leaves out a value that is 0 or endless. */
    PrimScope setIfAny(String schema, String name, double value) {
        return value == 0 || Double.isInfinite(value) ? this : apply(schema).set(name, value);
    }
}
