/** The HTML report: one page that works offline. Its scripts are resources of this package, under {@code page/}. */
@NullMarked
package dev.scree.report.html;

import org.jspecify.annotations.NullMarked;
