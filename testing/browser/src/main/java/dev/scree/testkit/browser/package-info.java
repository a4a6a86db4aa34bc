/** Tests Scree's pages: in a real Chromium, and with TypeScript's checker. */
@NullMarked
package dev.scree.testkit.browser;

import org.jspecify.annotations.NullMarked;
