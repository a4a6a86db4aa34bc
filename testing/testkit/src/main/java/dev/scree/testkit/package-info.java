/** JUnit 5 tests that any engine can inherit. */
@NullMarked
package dev.scree.testkit;

import org.jspecify.annotations.NullMarked;
