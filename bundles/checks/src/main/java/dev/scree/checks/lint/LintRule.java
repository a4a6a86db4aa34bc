package dev.scree.checks.lint;

import java.util.function.Function;
import java.util.stream.Stream;

/** A lint rule: its name, and a search for the places where it is broken. */
record LintRule(String name, Function<LintedAsset, Stream<LintPlace>> places) {}
