/** Reports for people and for CI: the terminal, JSON and JUnit XML, and what they share with the HTML page. */
@NullMarked
package dev.scree.report;

import org.jspecify.annotations.NullMarked;
