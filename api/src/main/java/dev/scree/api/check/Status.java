package dev.scree.api.check;

import java.util.Locale;

/** A verdict. "Failed" and "could not check" never mix. */
public enum Status {
    PASS,
    /** The asset, or under conformance the engine, misbehaved. */
    FAIL,
    /** The check does not apply. */
    SKIP,
    /** The check could not be made. It says nothing about the asset. */
    ERROR;

    /** The name that users and files see, such as {@code pass}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
