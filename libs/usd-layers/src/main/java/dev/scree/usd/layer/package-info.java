/**
 * Internal: OpenUSD layers as stored, before composition. No compatibility promise.
 *
 * <p>Read with {@link dev.scree.usd.layer.LayerStore} and write with {@link dev.scree.usd.layer.LayerFormat}. {@link
 * dev.scree.usd.layer.Fields} gives the Java type of each metadata field. Values have these types, whatever the encoding:
 *
 * <table>
 * <caption>Values</caption>
 * <tr><th>USD<th>Java
 * <tr><td>bool, int, int64, float, double<td>{@code Boolean, Integer, Long, Float, Double}
 * <tr><td>other numbers, vectors, quaternions, matrices, and arrays of any of these or of the row above<td>{@link Numeric}
 * <tr><td>string, token, asset<td>{@code String}, {@link Token}, {@link AssetPath}
 * <tr><td>string[], token[], asset[], pathExpression<td>{@link Texts}
 * <tr><td>dictionary<td>{@code Map<String, Object>}, sorted by key
 * <tr><td>None<td>{@link Marker#BLOCKED}
 * </table>
 *
 * <p>{@link Values} converts them. Large arrays are decoded when asked for, so a damaged one throws its {@code
 * InputException} then.
 *
 * <h2>Limits</h2>
 *
 * <ul>
 * <li>Sizes and nesting are bounded by {@link Limits}.
 * <li>usdc versions 0.4 to 0.14 are read. Splines, array edits, values of unknown types and list edits of undeclared
 * metadata become {@link Marker#UNREAD}, and a layer that holds one cannot be written.
 * <li>The entries of a usdz must be stored, not compressed, as its specification says. Zip64 is not read.
 * <li>Text that is not UTF-8 is read with replacement characters. Path expressions are kept as text.
 * <li>The usda parser also takes a byte order mark, and line breaks in places where OpenUSD takes none.
 * </ul>
 */
@NullMarked
package dev.scree.usd.layer;

import org.jspecify.annotations.NullMarked;
